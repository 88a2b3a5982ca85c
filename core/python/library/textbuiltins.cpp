#include "core/python/library/basics.h"
#include "core/python/library/formatting.h"
#include "core/python/library/unicode.h"
#include "core/run/host/host.h"

namespace framewise::python {
namespace {

void writeOutputLines(lua_State* lua, std::string_view text)
{
    Host* host = hostOf(lua);
    if (!host || !host->journal())
        return;
    while (!text.empty()) {
        const std::size_t end = text.find('\n');
        host->write(text.substr(0, end), end != text.npos);
        text.remove_prefix(end == text.npos ? text.size() : end + 1);
    }
}

std::string_view printOption(lua_State* lua, int index, const char* name, std::string_view usual)
{
    if (!isGiven(lua, index))
        return usual;
    if (kindOf(lua, index) != Kind::Str)
        raiseError(lua, "TypeError",
                   std::string(name) + " must be None or a string, not " + typeName(lua, index));
    return checkStr(lua, index);
}

int printValues(lua_State* lua)
{
    constexpr int file = 3;
    constexpr int first = 5;
    const int last = lua_gettop(lua);
    const std::string_view separator = printOption(lua, 1, "sep", " ");
    const std::string_view ending = printOption(lua, 2, "end", "\n");
    const bool hasFile = isGiven(lua, file);
    std::string pending;
    const auto write = [&](std::string_view text) {
        if (!hasFile)
            return appendText(lua, pending, text);
        pushAttribute(lua, file, "write");
        pushStr(lua, text);
        callFunction(lua, 1);
        lua_pop(lua, 1);
    };
    for (int i = first; i <= last; ++i) {
        charge(lua, 20);
        if (i > first)
            write(separator);
        // A program's own `__str__` may print too, or fail.
        if (kindOf(lua, i) > Kind::Function)
            writeOutputLines(lua, std::exchange(pending, {}));
        write(strOf(lua, i));
    }
    write(ending);
    writeOutputLines(lua, pending);
    return pushNone(lua);
}

int codeOfCharacter(lua_State* lua)
{
    if (kindOf(lua, 1) != Kind::Str)
        raiseError(lua, "TypeError", "ord() expected string of length 1, but " + typeName(lua, 1) + " found");
    std::string_view text = scannedStr(lua, 1);
    if (const Integer length = characterCount(text); length != 1) {
        raiseError(lua, "TypeError",
                   "ord() expected a character, but string of length " + std::to_string(length) + " found");
    }
    return pushInt(lua, takeCharacter(text));
}

template <char type>
int wholeInBase(lua_State* lua)
{
    pushAsIndex(lua, 1);
    return pushStr(lua, formatWhole(lua, -1, {.isAlternate = true, .type = type}));
}

} // namespace

void openTextBuiltins(lua_State* lua)
{
    static const Builtins functions{
        {"print(*args, sep=, end=, file=, flush=)", printValues},
        {"repr(obj)", [](lua_State* state) { return pushStr(state, reprOf(state, 1)); }},
        {"ascii(obj)", [](lua_State* state) { return pushStr(state, convertedText(state, 1, 'a')); }},
        {"format(value, format_spec=)",
         [](lua_State* state) {
             return pushStr(state, formatted(state, 1, lua_isnil(state, 2) ? "" : checkStr(state, 2)));
         }},
        {"chr(i)",
         [](lua_State* state) { return pushStr(state, characterOfCode(state, 1, "ValueError", "chr()")); },
         "chr"},
        {"ord(c)", codeOfCharacter, "ord"},
        {"bin(number)", wholeInBase<'b'>, "bin"},
        {"oct(number)", wholeInBase<'o'>, "oct"},
        {"hex(number)", wholeInBase<'x'>, "hex"},
        {"input(prompt=)", [](lua_State* state) -> int { refuse(state, "input()"); }},
        {"open(*args, **options)", [](lua_State* state) -> int { refuse(state, "open()"); }},
    };
    define(lua, functions);
    pushType(lua, "object");
    definePlainTextMethods(lua);
    lua_pop(lua, 1);
}

} // namespace framewise::python
