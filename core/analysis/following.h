#pragma once

#include "core/explanation/explanation.h"
#include "core/lesson/stage.h"

namespace framewise {

/// The statements to step through, counted from 1. With a crowd, that leaves out each pass of a loop
/// that touches other bodies but not the one being followed.
std::vector<int> stopsIn(const Explanation& explanation, const std::optional<Crowd>& crowd,
                         const Member& followed);

} // namespace framewise
