#pragma once

#include "core/lesson/work.h"

#include <QSet>

/// Telling one piece of work from another.
namespace framewise {

/// What work on this lesson is known by: a built-in lesson's id, or else a digest that stays the same when
/// only the lesson's words are corrected.
QString identityOf(const Lesson& lesson);

/// What work in this file is called: its name without the ending, or for a main file, its folder's.
QString workNameOf(const QString& file);

/// The lesson as Save would write it, without the work or the format's number.
QString ownText(const Lesson& lesson, const Versions& versions);

/// A short list, such as "gravity = 3; lines of code: 4; answers: 2". It is empty if nothing differs.
QString describeChanges(const Lesson& lesson, const Work& work, bool isLessonEdited);

/// All that has been written in a lesson and its drafts, at one time.
class Writing
{
public:
    Writing() = default;
    Writing(const Lesson& lesson, const Versions& versions);

    /// True if a typed draft has been discarded since `earlier`, or several lines have gone at once.
    bool hasLostMuchOf(const Writing& earlier) const;

private:
    const Language* m_language = nullptr;
    QSet<QString> m_lines;
    /// The drafts in which more than start values differs from the lesson.
    QList<DraftKey> m_typedDrafts;
};

/// Names the files in a game's folder that saving it has not taken. It is empty if there are none.
QString describeLeftOut(const Lesson& lesson);

/// True if `later` lacks a line that `after` added to `before`, or has one again that it removed.
bool undoesAnyLine(const QString& later, const QString& before, const QString& after);

} // namespace framewise
