#pragma once

#include "core/script/problem.h"

namespace framewise {

class Machine;

/// Rewords a run-time error for a beginner, from the names that the machine held when it failed.
Problem diagnose(Machine& machine, const Problem& problem);

} // namespace framewise
