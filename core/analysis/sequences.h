#pragma once

#include "core/analysis/samples.h"

/// How the first frames of a Python program treat its lists and arrays of numbers. One that a loop fills is a
/// variable, whose value is its latest item, and one of two or three items is a vector.
namespace framewise {

/// Leaves each such sequence only its latest item, that item's place, and a vector's items.
void abridgeSequences(State& state);
/// Turns the columns of abridged states into those of variables and vectors.
void judgeSequences(FirstFrames& frames);

} // namespace framewise
