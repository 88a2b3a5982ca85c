#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

#include <QDeadlineTimer>

namespace framewise {

// Two runs are compared at the same time, whatever their rates, and within a frame at the same statement.

/// Takes `other` as far in time as `run` is in this frame. False if the deadline came first.
bool catchUp(Run& other, const Run& run, int frame, QDeadlineTimer deadline = QDeadlineTimer::Forever);

/// The frame of `other` that starts and ends when this one of `run` does; nothing if it has none.
std::optional<int> sameFrameIn(const Run& other, const Run& run, int frame);

/// Another run at one moment of the run on screen.
struct Counterpart {
    /// It has a fraction where that moment falls between two of the other run's frames.
    double frame = 0;
    State state;
    /// With a fraction: the state after the later frame.
    std::optional<State> next;
};

/// At the end of a frame. Nothing if `other` has not got that far.
std::optional<Counterpart> counterpartAt(Run& other, const Run& run, int frame);
/// After one of a frame's statements, counted from 1. Nothing unless `other` has the same frame.
std::optional<Counterpart> counterpartAt(Run& other, const Run& run, const Explanation& explanation,
                                         int statement);

} // namespace framewise
