#pragma once

#include "core/lesson/lesson.h"
#include <QSet>

namespace framewise {

/// A script's lines as anchors see them: spacing and comments do not count.
class AnchoredLines
{
public:
    explicit AnchoredLines(const QString& script);

    /// The lines, counted from 1, that an anchor names. `name =` names every line that starts so.
    QList<int> find(const QString& anchor) const;

    /// The lines of a passage: an anchor's first line, or `first -> last`. Empty if it names none.
    QList<int> passage(const QString& text) const;

private:
    QStringList m_lines;
    QList<qsizetype> m_indents;
};

/// What names a line of the script: `name =` for a start value, and otherwise its text. Empty for a line with
/// no code.
QString anchorOf(int line, const QString& script);

/// Returns the note for each line of the script that has one. A variant's notes take the place of the
/// lesson's.
QMap<int, QString> placeNotes(const Lesson& lesson, const QString& variant, const QString& script);

/// Returns the lines of algebra for each line of the script that has some.
QMap<int, QStringList> placeAlgebra(const Lesson& lesson, const QString& script);

/// All the lines of these passages.
QSet<int> linesOfPassages(const QStringList& passages, const QString& script);

/// Applies a variant's edit. Throws a Failure if its anchor names no line, or several.
void applyReplacement(SourceText& script, const Replacement& replacement);

} // namespace framewise
