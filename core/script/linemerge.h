#pragma once

#include <QSet>
#include <QStringList>

namespace framewise {

class Program;

struct MergedLines {
    QStringList lines;
    /// For each line, its number in the student's code, or 0 if it is one of the fixed lines.
    QList<int> sources;
    /// The student's lines that were left out, or before which a fixed line was missing.
    QList<int> putBack;
};

/// Lays the fixed lines of the given code over a student's. What the student has written between them stays
/// where the given code had `freeLines`, and at the top level if it is whole statements. Neither code has
/// comments.
MergedLines mergeLines(const Program& given, const QSet<int>& freeLines, const QString& changed);

} // namespace framewise
