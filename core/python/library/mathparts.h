#pragma once

#include "core/python/library/library.h"

/// The parts of the module `math` that are more than a call of the C library.
namespace framewise::python {

/// Gives the module on top of the stack `gcd`, `factorial` and the other functions of whole numbers.
void defineWholeMath(lua_State* lua);

// CPython has its own algorithms for these, whose last bits differ from the C library's.

/// The length of a vector, as `math.hypot` gives it.
double vectorLength(std::span<const double> components);
/// These give a NaN at a pole, and an infinity if the result is too large.
double lanczosGamma(double x);
double lanczosLogGamma(double x);

} // namespace framewise::python
