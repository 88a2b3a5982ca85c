#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

#include <QDeadlineTimer>

namespace framewise {

// Two runs are compared at the same time, whatever their rates, and within a frame at the same statement.

/// Takes `other` as far in time as `run` is in this frame. Returns false if the deadline came first.
bool catchUp(Run& other, const Run& run, int frame, QDeadlineTimer deadline = QDeadlineTimer::Forever);

/// The frame of `other` that starts and ends when this one of `run` does; nothing if it has none.
std::optional<int> sameFrameIn(const Run& other, const Run& run, int frame);

/// Another run at one moment of the run on screen.
struct Counterpart {
    /// The other run's frame. It has a fraction where the moment falls between two of that run's frames.
    double frame = 0;
    State state;
    /// The state after the later of those two frames. It is set only when `frame` has a fraction.
    std::optional<State> next;
};

/// Finds `other` at the moment when this frame of `run` ends. Returns nothing if it has not got that far.
std::optional<Counterpart> counterpartAt(Run& other, const Run& run, int frame);
/// Finds `other` after one of a frame's statements, counted from 1. Returns nothing unless `other` has a
/// frame that starts and ends at the same times.
std::optional<Counterpart> counterpartAt(Run& other, const Run& run, const Explanation& explanation,
                                         int statement);

} // namespace framewise
