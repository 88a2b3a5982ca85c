#pragma once

#include "core/session/author.h"
#include "core/session/noticeboard.h"
#include "core/session/snapshot.h"

namespace framewise {

/// Everything that a window shows and does, with no window. Each part knows only those above it.
struct Model {
    explicit Model(Clock& clock) : scheduler(clock, transactor) {}

    Snapshot snapshot() const;
    /// Puts the whole snapshot in place of what the model has, in one transaction. The undo history stays.
    void restore(const Snapshot& snapshot);
    /// Shows a recipe of a lesson, outside its walkthrough.
    void open(const LessonPointer& lesson, const Recipe& recipe, int frame = 0)
    {
        restore({lesson, {.versions = {{recipe.variant, {}}, recipe}, .frame = frame}});
    }

    /// The drafts in the lesson's other language, which wait for the user to go back to it.
    SavedDrafts twinDrafts;

    Transactor transactor;
    Scheduler scheduler;
    Notices notices{transactor};
    Playhead playhead{transactor, scheduler, notices};
    const Session& session = playhead.session();
    Edits edits{transactor, playhead, scheduler.clock()};
    Gamepad gamepad{transactor, session};
    Stepper stepper{transactor, playhead, edits, gamepad, notices};
    Player player{transactor, playhead, stepper, edits, notices, scheduler.clock()};
    ViewState view{transactor, playhead};
    Guide guide{transactor, playhead, edits, player, view, notices, scheduler};
    Author author{transactor, playhead, edits, view, guide, notices, scheduler};
    NoticeBoard noticeBoard{transactor, session, stepper, guide, notices};
};

/// A model for making one picture or document. No time passes in it, and all work is over at once.
struct StillModel : private ManualClock, Model {
    StillModel() : Model(static_cast<Clock&>(*this)) {}
};

} // namespace framewise
