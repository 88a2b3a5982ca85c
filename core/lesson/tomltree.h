#pragma once

#include <QVariant>
#include <toml++/toml.h>

namespace framewise {

/// TOML as Qt's maps, lists and scalars, and back as text that a person would have typed.

QVariant treeOf(const toml::node& node);

/// Writes a value as it follows a key's `=`. Only a value that has its lines to itself may be spread over
/// several.
QString valueText(const QVariant& value, bool maySpread);

QString keyText(const QString& key);

/// Where a key belongs among those of its table: the lower, the earlier.
qsizetype rankOfKey(const QString& key);

/// Whether a value is written under a heading, given its heading's keys, such as `steps.question`.
bool takesHeading(const QString& heading, const QVariant& value);

/// Writes a table or a list of tables under its heading or headings, each after a blank line. With an empty
/// heading, it writes a whole file.
QString sectionText(const QString& heading, const QVariant& value);

} // namespace framewise
