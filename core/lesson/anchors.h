#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// A script's lines as anchors see them: spacing and comments do not count.
class AnchoredLines
{
public:
    explicit AnchoredLines(const QString& script);

    /// The lines, counted from 1, that an anchor names. `name =` names every line that starts so.
    QList<int> find(const QString& anchor) const;

private:
    QStringList m_lines;
};

/// By line of the script: its note. A variant's notes come before the lesson's.
QMap<int, QString> placeNotes(const Lesson& lesson, const QString& variant, const QString& script);

/// Applies a variant's edit. Throws a Failure if its anchor names no line, or several.
void applyReplacement(SourceText& script, const Replacement& replacement);

} // namespace framewise
