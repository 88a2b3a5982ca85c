#include "core/python/library/unicode.h"

#include <QChar>

#include <algorithm>
#include <bit>

namespace framewise::python {
namespace {

/// This is more than a str can hold, since a long list can be printed without becoming one.
constexpr std::uint64_t longestBuiltText = limits::recordedBytes;

} // namespace

Integer characterCount(std::string_view text)
{
    return static_cast<Integer>(text.size()) - std::ranges::count_if(text, continuesCharacter);
}

std::size_t offsetOfCharacter(std::string_view text, Integer index)
{
    // Each character has at least one byte, so ASCII is crossed in a single stride.
    std::size_t offset = 0;
    while (index > 0 && offset < text.size()) {
        const std::string_view stride =
            text.substr(offset, static_cast<std::size_t>(std::min<Integer>(index, std::ssize(text))));
        index -= characterCount(stride);
        offset += stride.size();
    }
    while (offset < text.size() && continuesCharacter(text[offset]))
        ++offset;
    return offset;
}

char32_t takeCharacter(std::string_view& text)
{
    const auto first = static_cast<unsigned char>(text.front());
    char32_t character = first & (0xFFU >> std::countl_one(first));
    for (text.remove_prefix(1); !text.empty() && continuesCharacter(text.front()); text.remove_prefix(1))
        character = character << 6 | (static_cast<unsigned char>(text.front()) & 0x3FU);
    return character;
}

char32_t takeLastCharacter(std::string_view& text)
{
    std::size_t start = text.size() - 1;
    while (start > 0 && continuesCharacter(text[start]))
        --start;
    std::string_view last = text.substr(start);
    text.remove_suffix(last.size());
    return takeCharacter(last);
}

std::string encodedCharacter(char32_t character)
{
    if (character < 0x80)
        return {static_cast<char>(character)};
    // Qt would replace half of a surrogate pair, which a str may hold.
    const std::size_t size = character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    std::string bytes(size, '\0');
    for (std::size_t i = size - 1; i > 0; --i, character >>= 6)
        bytes[i] = static_cast<char>(0x80U | (character & 0x3FU));
    bytes[0] = static_cast<char>(0xFF00U >> size | character);
    return bytes;
}

std::string characterOfCode(lua_State* lua, int index, const char* errorType, const char* function)
{
    const Integer code = checkInt(lua, index);
    if (code < 0 || code > QChar::LastValidCodePoint)
        raiseError(lua, errorType, std::string(function) + " arg not in range(0x110000)");
    return encodedCharacter(static_cast<char32_t>(code));
}

bool isSpaceCharacter(char32_t character)
{
    return QChar::isSpace(character) || (character >= 0x1C && character <= 0x1F);
}

bool isPrintableCharacter(char32_t character)
{
    if (character < 0x80)
        return character >= ' ' && character != 0x7F;
    return QChar::isPrint(character) && !QChar::isSpace(character);
}

void chargeText(lua_State* lua, std::uint64_t bytes)
{
    constexpr std::uint64_t bytesInAStep = 8;
    if (bytes > longestBuiltText)
        raiseError(lua, "MemoryError", "");
    if (bytes >= bytesInAStep)
        charge(lua, static_cast<Integer>(bytes / bytesInAStep));
}

std::string_view scannedStr(lua_State* lua, int index)
{
    const std::string_view text = checkStr(lua, index);
    chargeText(lua, text.size());
    return text;
}

void appendText(lua_State* lua, std::string& text, std::string_view more)
{
    appendRepeated(lua, text, more, 1);
}

void appendRepeated(lua_State* lua, std::string& text, std::string_view more, Integer times)
{
    if (times <= 0 || more.empty())
        return;
    const std::uint64_t bytes = std::min<std::uint64_t>(times, longestBuiltText + 1) * more.size();
    chargeText(lua, text.size() + bytes > longestBuiltText ? text.size() + bytes : bytes);
    for (; times > 0; --times)
        text += more;
}

} // namespace framewise::python
