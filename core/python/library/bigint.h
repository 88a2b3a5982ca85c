#pragma once

#include "core/python/library/library.h"

namespace framewise::python {

/// True if Lua itself can hold this as a Python int.
inline bool isNarrow(Integer whole)
{
    constexpr Integer bound = Integer{1} << 62;
    return whole >= -bound && whole < bound;
}

/// The value of a bool or of an int that Lua holds, and otherwise nothing.
inline std::optional<Integer> narrowAt(lua_State* lua, int index)
{
    if (lua_isinteger(lua, index))
        return lua_tointeger(lua, index);
    return lua_isboolean(lua, index) ? std::optional<Integer>(lua_toboolean(lua, index)) : std::nullopt;
}

// These take bools and ints of any size, and leave it to the caller to rule out a division by zero.

/// -1, 0 or 1, as the first is less than the second, equal to it or greater.
int compareWholes(lua_State* lua, int left, int right);
/// Pushes the result of any sign but a comparison. An exponent or a shift must not be negative.
void pushBigOperation(lua_State* lua, Operator sign, int left, int right);
/// Pushes `pow(base, exponent, modulus)`.
void pushModularPower(lua_State* lua, int base, int exponent, int modulus);
/// How many bits it has, without its sign.
int bitLength(lua_State* lua, int index);

} // namespace framewise::python
