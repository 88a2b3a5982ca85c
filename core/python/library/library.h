#pragma once

#include "core/python/runtime/builtin.h"
#include "core/python/runtime/containers.h"

/// Python's built-in functions, the methods of its built-in classes, and the modules that are written in C++.
namespace framewise::python {

// Each of these is called with its class on top of the stack, and gives it its constructor and methods. The
// runtime itself does what a list, a tuple, a dict or a set needs for indexes, `len`, `in` and `for`.
void openStr(lua_State* lua);
void openInt(lua_State* lua);
void openFloat(lua_State* lua);
void openList(lua_State* lua);
void openTuple(lua_State* lua);
void openDict(lua_State* lua);
void openSet(lua_State* lua);

// Each of these is called with its module on top of the stack. The first two fill in `builtins`.
void openBuiltins(lua_State* lua);
void openTextBuiltins(lua_State* lua);
void openMath(lua_State* lua);
void openRandom(lua_State* lua);
void openTime(lua_State* lua);
void openOs(lua_State* lua);
void openNumpy(lua_State* lua);
void openPyplot(lua_State* lua);
void openScreen(lua_State* lua);

/// `str()`, `repr()` and `format()` of any value.
std::string strOf(lua_State* lua, int index);
std::string reprOf(lua_State* lua, int index);
std::string formatted(lua_State* lua, int index, std::string_view specification);
std::string floatRepr(double number);

/// Pushes a sign applied to two bools, ints of any size, or floats.
void pushArithmetic(lua_State* lua, Operator sign, int left, int right);
/// Pushes a whole number of any size, from its digits with an optional minus. False if they are not valid.
bool pushDigits(lua_State* lua, const std::string& digits, int base);
/// The digits of a bool or an int of any size, in lower case, after a minus if it is negative.
std::string digitsOf(lua_State* lua, int index, int base = 10);
/// Pushes `int(number)`, and returns 1.
int pushTruncated(lua_State* lua, double number);
/// Pushes a whole number that has 64 bits, and so may be too large for Lua to hold as a Python int.
void pushWide(lua_State* lua, Integer whole);
/// The nearest float to an int of any size. It is infinite if the int is too large.
double nearestFloat(lua_State* lua, int index);

/// For the array at an index: its items if it has one dimension, and otherwise nothing.
std::optional<Series> seriesOfArray(lua_State* lua, int index);
/// How many items or rows it has, and the index of the one that was set last.
Integer sizeOfArray(lua_State* lua, int index);
Integer latestOfArray(lua_State* lua, int index);
/// These do `array[key]` and `array[key] = value` for the arguments of the running function.
int readArray(lua_State* lua);
int storeInArray(lua_State* lua);
void pushItemOfArray(lua_State* lua, int index, Integer item);

} // namespace framewise::python
