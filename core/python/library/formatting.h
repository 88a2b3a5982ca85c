#pragma once

#include "core/python/runtime/objects.h"

/// What `format`, `str.format` and the `%` of a str have in common.
namespace framewise::python {

/// A format specification, such as ">8.2f". A `char` is 0 where it was left out.
struct FormatSpec {
    std::string_view fill = " ";
    char align = 0;
    char sign = 0;
    bool dropsSignOfZero = false;
    bool isAlternate = false;
    Integer width = 0;
    char separator = 0;
    std::optional<Integer> precision;
    char type = 0;
};

/// Removes the digits that a text starts with, if there are any, and gives their value.
std::optional<Integer> takeDecimal(lua_State* lua, std::string_view& text);

std::string formatText(lua_State* lua, std::string_view text, const FormatSpec& spec);
/// Formats the int at an index. The precision is the least number of digits, as it is for `%`.
std::string formatWhole(lua_State* lua, int index, const FormatSpec& spec);
std::string formatFloat(lua_State* lua, double number, const FormatSpec& spec);

/// What `repr` and `format` give for a value whose class has no such method of its own.
std::string plainRepr(lua_State* lua, int index);
std::string plainFormat(lua_State* lua, int index, std::string_view specification);
/// Calls a method such as "__repr__" with the `arguments` on top of the stack, and pops them. It gives
/// nothing if the value only has the one that all objects have.
std::optional<std::string> textFromMethod(lua_State* lua, int index, const char* name, int arguments = 0);
/// Gives `str`, `repr` or `ascii` of a value, by the first letter of that function.
std::string convertedText(lua_State* lua, int index, char conversion);

/// Gives the class `object`, on top of the stack, `__repr__`, `__str__` and `__format__`.
void definePlainTextMethods(lua_State* lua);
/// Gives the class `str`, on top of the stack, `format`, `format_map` and `%`.
void defineTemplateMethods(lua_State* lua);

} // namespace framewise::python
