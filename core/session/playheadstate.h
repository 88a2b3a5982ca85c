#pragma once

#include "core/analysis/nonfinite.h"
#include "core/session/binding.h"
#include "core/session/forecast.h"
#include "core/session/moment.h"

namespace framewise {

/// Where the playhead stands. Only `Playhead` changes it, and `Session` shows it.
struct PlayheadState {
    enum class Activity : std::uint8_t { Resting, Replaying, Searching };

    Moment moment;
    Binding binding;
    Activity activity = Activity::Resting;
    /// While replaying: where to.
    Cursor target;
    /// The last frame that has been played.
    int horizon = 0;
    std::optional<Cursor> ceiling;
    bool playing = false;
    /// From 0 to 1, while it is busy.
    double progress = 0;
    /// The events that the cursor has passed on its latest way forward.
    std::vector<Event> heard;
    /// The first, once the run has been played that far.
    std::optional<NonFinite> nonFinite;
    /// For the run on screen, and the pinned one.
    std::array<Forecast, 2> forecasts;
};

} // namespace framewise
