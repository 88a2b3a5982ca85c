#pragma once

#include "core/session/author.h"
#include "core/session/noticeboard.h"

namespace framewise {

/// Everything that a window shows and does, with no window. Each part knows only those above it.
struct Model {
    explicit Model(Clock& clock) : scheduler(clock) {}

    Scheduler scheduler;
    Notices notices;
    Playhead playhead{scheduler};
    const Session& session = playhead.session();
    Edits edits{playhead, scheduler.clock()};
    Gamepad gamepad{session};
    Stepper stepper{playhead, edits, gamepad, notices};
    Player player{playhead, stepper, edits, notices, scheduler.clock()};
    ViewState view{playhead};
    Guide guide{playhead, edits, player, view, notices, scheduler};
    Author author{playhead, edits, view, guide, notices, scheduler.clock()};
    NoticeBoard noticeBoard{session, stepper, guide, notices};
};

/// A model for making one picture or document. No time passes in it, and all work is over at once.
struct StillModel : private ManualClock, Model {
    StillModel() : Model(static_cast<Clock&>(*this)) {}
};

} // namespace framewise
