#pragma once

#include "core/analysis/search.h"
#include "core/session/guide.h"

#include <QJsonObject>

namespace framewise {

/// The whole of a model, as data, but for its undo history. Opening a file, reloading it, changing the
/// language and exporting all restore one, and saving writes its work.
struct Snapshot {
    /// Makes a snapshot of work that comes from a file. It stands at the step that the work was saved at, if
    /// any.
    static Snapshot of(const LessonPointer& lesson, const Work& work);

    LessonPointer lesson;
    Work work;

    // A lesson file does not hold the members below.
    /// If no cursor is given, it is the step's, or else the end of the work's frame.
    std::optional<Cursor> cursor;
    int horizon = 0;
    std::optional<Subject> subject;
    std::optional<Recipe> pinned;
    /// What the panes show while the work's own code has a mistake.
    std::optional<Recipe> earlier;
    Guide::Position guide;
    ViewState::Settings settings;
    LinesByFile breakpoints;
    bool isAuthoring = false;

    /// The work as a file should have it.
    Work savedWork() const;

    /// The same place in the lesson's other language. Throws a Failure.
    Snapshot inTwin() const;

    /// What a kept copy notes beside its file, so that a reload returns to the same statement, phase and
    /// pinned run, and goes on editing the code or the lesson.
    QJsonObject place() const;
    /// Goes back to a `place` that was noted for the same lesson and work. What no longer fits is left as it
    /// is.
    void returnTo(const QJsonObject& place);
};

} // namespace framewise
