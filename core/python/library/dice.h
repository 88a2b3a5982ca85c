#pragma once

#include "core/python/library/library.h"
#include "core/python/library/twister.h"

namespace framewise::python {

/// The state of a `random.Random`. Each method uses up as many random bits as CPython's does.
struct Dice : Twister {
    /// The state of the object whose method is running.
    static Dice& of(lua_State* lua);

    /// At most 64 of them.
    std::uint64_t bits(int count);
    /// From 0 up to but not including a bound, which must be positive.
    Integer below(Integer bound);

    /// `gauss` makes two numbers at a time.
    std::optional<double> spareGauss;
};

/// The methods of `Random` that return a float.
const Builtins& distributionMethods();

} // namespace framewise::python
