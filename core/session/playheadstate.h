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
    /// The cursor that a replay is on its way to.
    Cursor target;
    /// The last frame that has been played.
    int horizon = 0;
    std::optional<Cursor> ceiling;
    bool playing = false;
    /// How far the replay or the search under way has got, from 0 to 1.
    double progress = 0;
    /// The events that the cursor has passed on its latest way forward.
    std::vector<Event> heard;
    /// The run's first NaN or infinity, once the run has been played that far.
    std::optional<NonFinite> nonFinite;
    /// The forecasts for the run on screen and for the pinned one.
    std::array<Forecast, 2> forecasts;
};

} // namespace framewise
