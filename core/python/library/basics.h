#pragma once

#include "core/python/library/library.h"

/// What the numbers, the containers and the built-in functions share among themselves.
namespace framewise::python {

/// The nearest float to a number. It raises an OverflowError for an int that is too large.
double asFloat(lua_State* lua, int index);
/// Pushes the int that a value stands for where only an int will do, or raises a TypeError.
void pushAsIndex(lua_State* lua, int index);
/// Pushes `round(number, digits)` for a bool, an int or a float. The digits may be nil or None.
int pushRounded(lua_State* lua, int number, int digits);
/// `%` and `//` of floats.
double floatModulo(double left, double right);
double floatFloorQuotient(double left, double right);
[[noreturn]] void raiseUnsupported(lua_State* lua, const char* sign, int left, int right);

/// Applies a comparison to two things that C++ can compare.
template <typename Type>
bool compares(Operator sign, Type left, Type right)
{
    switch (sign) {
    case Operator::Less: return left < right;
    case Operator::LessOrEqual: return left <= right;
    case Operator::Greater: return left > right;
    case Operator::GreaterOrEqual: return left >= right;
    case Operator::Equal: return left == right;
    default: return left != right;
    }
}

/// How a container finds an item: a value that is not equal to itself is still found.
inline bool isSameOrEqual(lua_State* lua, int left, int right)
{
    return isSame(lua, left, right) || isEqual(lua, left, right);
}

/// Pushes what the function at an index returns for the argument at another.
inline void pushResultFor(lua_State* lua, int function, int argument)
{
    argument = lua_absindex(lua, argument);
    lua_pushvalue(lua, function);
    lua_pushvalue(lua, argument);
    callFunction(lua, 1);
}

inline bool hasSpecial(lua_State* lua, int index, const char* name)
{
    const bool has = pushSpecial(lua, index, name);
    lua_pop(lua, has ? 1 : 0);
    return has;
}

/// Makes the new value beneath the class on top of the stack an instance of that class, which is popped.
inline void adoptClass(lua_State* lua)
{
    lua_rawgeti(lua, -1, metatableKey);
    lua_setmetatable(lua, -3);
    lua_pop(lua, 1);
}

/// What a source returns when it has no more items.
inline int pushNoItem(lua_State* lua)
{
    lua_pushnil(lua);
    return 1;
}

/// Sorts a list in place. The key function may be nil or None.
void sortList(lua_State* lua, int list, int key, bool isReversed);
/// The `clear` method of a dict or a set.
int clearMapping(lua_State* lua);
void pushFrozenSetType(lua_State* lua);
/// Gives the class on top of the stack the comparisons and operators of a set.
void defineSetOperators(lua_State* lua);
/// Gives the module on top of the stack `enumerate`, `zip`, `map`, `filter` and `reversed`.
void defineIterators(lua_State* lua);
/// Pushes an iterator that goes through a sequence from its end. It returns 1.
int pushBackwards(lua_State* lua, int sequence);

} // namespace framewise::python
