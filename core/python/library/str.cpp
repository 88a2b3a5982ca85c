#include "core/python/library/basics.h"
#include "core/python/library/formatting.h"
#include "core/python/library/unicode.h"

namespace framewise::python {
namespace {

int newStr(lua_State* lua)
{
    return pushStr(lua, lua_isnil(lua, 2) ? "" : strOf(lua, 2));
}

std::string_view characterAtOffset(std::string_view text, std::size_t offset)
{
    text.remove_prefix(offset);
    return text.substr(0, offsetOfCharacter(text, 1));
}

int pushStrSlice(lua_State* lua, std::string_view text, const Steps& steps)
{
    if (steps.count == 0)
        return pushStr(lua, "");
    const Integer stride = steps.count > 1 ? std::abs(steps.step) : 1;
    std::string_view rest =
        text.substr(offsetOfCharacter(text, std::min(steps.first, steps.at(steps.count - 1))));
    if (steps.step == 1)
        return pushStr(lua, rest.substr(0, offsetOfCharacter(rest, steps.count)));
    charge(lua, steps.count);
    // For a slice that goes backwards, each character's bytes are reversed, and then all of them.
    std::string picked;
    for (Integer i = 0; i < steps.count; ++i, rest.remove_prefix(offsetOfCharacter(rest, stride))) {
        const std::string_view character = characterAtOffset(rest, 0);
        if (steps.step > 0)
            picked += character;
        else
            picked.append(character.rbegin(), character.rend());
    }
    if (steps.step < 0)
        std::ranges::reverse(picked);
    return pushStr(lua, picked);
}

/// Counting is many times quicker than other work on text, and a loop over indexes does it on each pass.
Integer lengthOfStr(lua_State* lua)
{
    const std::string_view text = checkStr(lua, 1);
    chargeText(lua, text.size() / 32);
    return characterCount(text);
}

int itemOfStr(lua_State* lua)
{
    const std::string_view text = checkStr(lua, 1);
    const Integer length = lengthOfStr(lua);
    const Kind kind = kindOf(lua, 2);
    if (kind == Kind::Slice)
        return pushStrSlice(lua, text, stepsOfSlice(lua, 2, length));
    if (!isWhole(kind) && !hasSpecial(lua, 2, "__index__"))
        raiseError(lua, "TypeError", "string indices must be integers, not '" + typeName(lua, 2) + '\'');
    const Integer index = checkIndex(lua, 2, length, "string");
    return pushStr(lua, length == std::ssize(text) ? text.substr(index, 1)
                                                   : characterAtOffset(text, offsetOfCharacter(text, index)));
}

/// Its upvalues are the str and the offset that it has reached.
int nextCharacterOfStr(lua_State* lua)
{
    const std::string_view text = checkStr(lua, lua_upvalueindex(1));
    const Integer offset = lua_tointeger(lua, lua_upvalueindex(2));
    if (offset == std::ssize(text))
        return pushNoItem(lua);
    const std::string_view character = characterAtOffset(text, offset);
    lua_pushinteger(lua, offset + std::ssize(character));
    lua_replace(lua, lua_upvalueindex(2));
    return pushStr(lua, character);
}

int iterateStr(lua_State* lua)
{
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, nextCharacterOfStr, 2);
    return wrapSource(lua);
}

int addStrs(lua_State* lua)
{
    const Kind kind = kindOf(lua, 2);
    if (kind == Kind::Str) {
        lua_concat(lua, 2);
        return 1;
    }
    if (kind >= Kind::Object && hasSpecial(lua, 2, "__radd__"))
        return pushNotImplemented(lua);
    raiseError(lua, "TypeError", "can only concatenate str (not \"" + typeName(lua, 2) + "\") to str");
}

int repeatStr(lua_State* lua)
{
    const Kind kind = kindOf(lua, 2);
    if (!isWhole(kind) && !hasSpecial(lua, 2, "__index__")) {
        if (kind >= Kind::Object && hasSpecial(lua, 2, "__rmul__"))
            return pushNotImplemented(lua);
        raiseError(lua, "TypeError",
                   "can't multiply sequence by non-int of type '" + typeName(lua, 2) + '\'');
    }
    std::string text;
    appendRepeated(lua, text, checkStr(lua, 1), checkInt(lua, 2));
    return pushStr(lua, text);
}

int joinStrs(lua_State* lua)
{
    const std::string_view separator = checkStr(lua, 1);
    std::string text;
    Integer count = 0;
    forEachItem(lua, 2, [&] {
        if (kindOf(lua, -1) != Kind::Str) {
            raiseError(lua, "TypeError",
                       "sequence item " + std::to_string(count) + ": expected str instance, " +
                           typeName(lua, -1) + " found");
        }
        charge(lua, 2);
        appendText(lua, text, count++ > 0 ? separator : "");
        appendText(lua, text, checkStr(lua, -1));
    });
    return pushStr(lua, text);
}

template <char align>
int justifyStr(lua_State* lua)
{
    const std::string_view text = scannedStr(lua, 1);
    const Integer width = checkInt(lua, 2);
    const std::string_view fill = lua_isnil(lua, 3) ? " " : scannedStr(lua, 3);
    if (characterCount(fill) != 1)
        raiseError(lua, "TypeError", "The fill character must be exactly one character long");
    const Integer spare = std::max<Integer>(width - characterCount(text), 0);
    // Unlike `format`, `center` puts the odd character on the left if the width is odd.
    const Integer before = align == '<' ? 0 : align == '>' ? spare : (spare + (width & 1)) / 2;
    std::string padded;
    appendRepeated(lua, padded, fill, before);
    appendRepeated(lua, padded.append(text), fill, spare - before);
    return pushStr(lua, padded);
}

int zeroFillStr(lua_State* lua)
{
    const std::string_view text = scannedStr(lua, 1);
    const std::size_t signs = text.starts_with('+') || text.starts_with('-') ? 1 : 0;
    std::string padded(text.substr(0, signs));
    appendRepeated(lua, padded, "0", checkInt(lua, 2) - characterCount(text));
    return pushStr(lua, padded.append(text.substr(signs)));
}

int expandStrTabs(lua_State* lua)
{
    const Integer tab = lua_isnil(lua, 2) ? 8 : checkInt(lua, 2);
    std::string text;
    Integer column = 0;
    for (const char byte : scannedStr(lua, 1)) {
        if (byte != '\t')
            text += byte;
        else if (tab > 0)
            appendRepeated(lua, text, " ", tab - column % tab);
        column =
            byte == '\t' || byte == '\n' || byte == '\r' ? 0 : column + (continuesCharacter(byte) ? 0 : 1);
    }
    return pushStr(lua, text);
}

int translateStr(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Dict)
        refuse(lua, "str.translate(" + typeName(lua, 2) + ')');
    std::string text;
    for (std::string_view rest = checkStr(lua, 1); !rest.empty(); lua_settop(lua, 2)) {
        charge(lua, 5);
        pushInt(lua, takeCharacter(rest));
        Mapping(lua, 2).push(3);
        if (kindOf(lua, -1) == Kind::Str)
            appendText(lua, text, checkStr(lua, -1));
        else if (!isNone(lua, -1))
            text += characterOfCode(lua, -1, "ValueError", "translate()");
    }
    return pushStr(lua, text);
}

int makeTranslation(lua_State* lua)
{
    pushDict(lua);
    const Mapping table(lua, 4);
    if (lua_isnil(lua, 2)) {
        if (kindOf(lua, 1) != Kind::Dict)
            raiseError(lua, "TypeError", "if you give only one argument to maketrans it must be a dict");
        for (Integer place = 0; Mapping(lua, 1).pushEntry(place); lua_settop(lua, 4)) {
            charge(lua, 5);
            if (kindOf(lua, 5) == Kind::Str) {
                std::string_view key = scannedStr(lua, 5);
                if (characterCount(key) != 1)
                    raiseError(lua, "ValueError", "string keys in translate table must be of length 1");
                pushInt(lua, takeCharacter(key));
                lua_replace(lua, 5);
            }
            table.set(5);
        }
        return 1;
    }
    std::string_view replacements = checkStr(lua, 2);
    if (characterCount(checkStr(lua, 1)) != characterCount(replacements))
        raiseError(lua, "ValueError", "the first two maketrans arguments must have equal length");
    const std::string keys = std::string(checkStr(lua, 1)).append(lua_isnil(lua, 3) ? "" : checkStr(lua, 3));
    for (std::string_view rest = keys; !rest.empty(); lua_settop(lua, 4)) {
        charge(lua, 5);
        pushInt(lua, takeCharacter(rest));
        if (replacements.empty())
            pushNone(lua);
        else
            pushInt(lua, takeCharacter(replacements));
        table.set(5);
    }
    return 1;
}

} // namespace

void openStr(lua_State* lua)
{
    static const Builtins methods{
        {"__new__(cls, object=)", newStr, "str"},
        {"__len__(self)", [](lua_State* state) { return pushInt(state, lengthOfStr(state)); }},
        {"__getitem__(self, key)", itemOfStr},
        {"__iter__(self)", iterateStr},
        {"__add__(self, other)", addStrs},
        {"__mul__(self, times)", repeatStr},
        {"__rmul__(self, times)", repeatStr},
        {"join(self, iterable)", joinStrs},
        {"ljust(self, width, fillchar=)", justifyStr<'<'>},
        {"rjust(self, width, fillchar=)", justifyStr<'>'>},
        {"center(self, width, fillchar=)", justifyStr<'^'>},
        {"zfill(self, width)", zeroFillStr},
        {"expandtabs(self, tabsize=)", expandStrTabs},
        {"translate(self, table)", translateStr},
        {"encode(self, encoding=, errors=)", [](lua_State* state) -> int { refuse(state, "bytes"); }},
    };
    define(lua, methods);
    defineLetterMethods(lua);
    defineSearchMethods(lua);
    defineTemplateMethods(lua);
    static const Builtin maker("maketrans(x, y=, z=)", makeTranslation);
    maker.push(lua);
    setAttribute(lua, -2, "maketrans");
}

} // namespace framewise::python
