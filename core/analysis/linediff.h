#pragma once

#include <QStringList>

namespace framewise {

struct DifferingLine {
    /// True for a line of the new text; false for one that only the old text has.
    bool added = false;
    /// The line's number in the text that has it, counted from 1.
    int line = 0;
    QString text;
};

/// The lines that are not common to both scripts, in order. Indentation and blank lines do not count.
QList<DifferingLine> differingLines(const QString& oldScript, const QString& newScript);

/// True if `later` has undone the change from `before` to `after`, or lacks one of its lines, as when an
/// editor saves an older copy.
bool lacksChange(const QString& later, const QString& before, const QString& after);

} // namespace framewise
