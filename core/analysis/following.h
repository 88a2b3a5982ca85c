#pragma once

#include "core/explanation/explanation.h"
#include "core/run/subject.h"

namespace framewise {

/// The statements to step through, counted from 1. Given the path of a list's member, that leaves out each
/// pass of a loop that touches other members but not that one.
std::vector<int> stopsIn(const Explanation& explanation, const Path& member);

/// The subject for whichever table has this slot of a list at the cursor, so that other runs can find it too.
Subject memberInSlot(Run& run, Subject subject, const State& state, int frame);

} // namespace framewise
