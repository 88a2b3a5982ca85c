#pragma once

#include <QStringList>

#include <vector>

namespace framewise {

/// Returns the file's comments in order. Both functions here throw a Failure if the text is not TOML.
QStringList commentsIn(const QString& text);

/// The text without a top-level table, however that is written. Its comments stay.
QString withoutTable(QString text, std::string_view name);

} // namespace framewise
