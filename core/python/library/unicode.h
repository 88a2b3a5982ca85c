#pragma once

#include "core/python/runtime/objects.h"

/// Python counts a str in characters, which are Unicode's code points, and Lua holds it as UTF-8.
namespace framewise::python {

inline bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}
Integer characterCount(std::string_view text);
/// The byte at which the character with this index starts, or the text's size if it has too few.
std::size_t offsetOfCharacter(std::string_view text, Integer index);

/// These remove a character from a text that is not empty.
char32_t takeCharacter(std::string_view& text);
char32_t takeLastCharacter(std::string_view& text);
std::string encodedCharacter(char32_t character);
/// The character that the int at an index stands for. If there is none, this raises the given error.
std::string characterOfCode(lua_State* lua, int index, const char* errorType, const char* function);

bool isSpaceCharacter(char32_t character);
bool isPrintableCharacter(char32_t character);

/// Charges for going through so many bytes of text, and raises a MemoryError if no text may be that long.
void chargeText(lua_State* lua, std::uint64_t bytes);
/// Reads an argument as `checkStr` does, and charges for going through it.
std::string_view scannedStr(lua_State* lua, int index);
/// These add to a text, and do `chargeText` before they allocate.
void appendText(lua_State* lua, std::string& text, std::string_view more);
void appendRepeated(lua_State* lua, std::string& text, std::string_view more, Integer times);

/// Gives the class `str`, on top of the stack, its methods about kinds of character and their case.
void defineLetterMethods(lua_State* lua);
/// The same for the methods that search a str, or split it.
void defineSearchMethods(lua_State* lua);

} // namespace framewise::python
