#pragma once

#include "core/lesson/lesson.h"
#include <QSet>

namespace framewise {

/// A script's lines as anchors see them: spacing and comments do not count.
class AnchoredLines
{
public:
    AnchoredLines(const QString& script, const Language& language);

    /// The lines, counted from 1, that an anchor names. `name =` names every line that starts so.
    QList<int> find(const QString& anchor) const;

    /// The lines of a passage: an anchor's first line, or `first -> last`. Empty if it names none.
    QList<int> passage(const QString& text) const;

    /// The first line after this one that an anchor names; 0 if there is none. For `end`, that is the end of
    /// a block that is indented no deeper than `deepest`, which in Python is the block's last line.
    int nextAfter(int line, const QString& anchor, qsizetype deepest) const;

private:
    const Language* m_language;
    QStringList m_lines;
    QList<qsizetype> m_indents;
    /// The line on which each block ends, with the indentation of its head, in order.
    QList<std::pair<int, qsizetype>> m_blockEnds;
};

/// What names a line of the script: `name =` for a start value, and otherwise its text. Empty for a line with
/// no code.
QString anchorOf(int line, const QString& script, const Language& language);

/// Returns the note for each line of the script that has one. A variant's notes take the place of the
/// lesson's.
QMap<int, QString> placeNotes(const Lesson& lesson, const QString& variant, const QString& script);

/// Returns the lines of algebra for each line of the script that has some.
QMap<int, QStringList> placeAlgebra(const Lesson& lesson, const QString& script);

/// All the lines of these passages.
QSet<int> linesOfPassages(const QStringList& passages, const QString& script, const Language& language);

/// Applies a variant's edit. Throws a Failure if its anchor names no line, or several.
void applyReplacement(SourceText& script, const Replacement& replacement, const Language& language);

} // namespace framewise
