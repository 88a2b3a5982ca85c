#include "core/python/library/formatting.h"
#include "core/python/library/library.h"
#include "core/python/library/unicode.h"

#include <QScopedValueRollback>

namespace framewise::python {
namespace {

std::string escapeOfCharacter(char32_t character)
{
    const int digits = character < 0x100 ? 2 : character < 0x10000 ? 4 : 8;
    std::string escape = digits == 2 ? "\\x" : digits == 4 ? "\\u" : "\\U";
    return escape.append(QByteArray::number(uint{character}, 16).rightJustified(digits, '0').toStdString());
}

std::string reprOfStr(std::string_view text)
{
    const char quote = text.find('\'') != text.npos && text.find('"') == text.npos ? '"' : '\'';
    std::string result{quote};
    while (!text.empty()) {
        const char first = text.front();
        const char32_t character = takeCharacter(text);
        if (first == quote || first == '\\')
            result += {'\\', first};
        else if (first == '\n' || first == '\r' || first == '\t')
            result += first == '\n' ? "\\n" : first == '\r' ? "\\r" : "\\t";
        else
            result +=
                isPrintableCharacter(character) ? encodedCharacter(character) : escapeOfCharacter(character);
    }
    return result + quote;
}

/// An attribute such as `__name__`, or an empty text if the value has no such str.
std::string textAttribute(lua_State* lua, int index, const char* name)
{
    if (!tryAttribute(lua, index, name))
        return {};
    std::string text(kindOf(lua, -1) == Kind::Str ? checkStr(lua, -1) : "");
    lua_pop(lua, 1);
    return text;
}

std::string qualifiedNameOf(lua_State* lua, int index)
{
    const std::string name = textAttribute(lua, index, "__qualname__");
    return name.empty() ? textAttribute(lua, index, "__name__") : name;
}

std::string nameWithModule(lua_State* lua, int type)
{
    const std::string home = textAttribute(lua, type, "__module__");
    return (home.empty() || home == "builtins" ? "" : home + '.') + qualifiedNameOf(lua, type);
}

/// A container whose `repr` is under way, with the one that it was met in.
struct OpenContainer {
    const void* address;
    const OpenContainer* outer;
};

/// The items of a list, a tuple, a set or a dict, with commas between them.
std::string reprOfItems(lua_State* lua, int index, Kind kind)
{
    // The chain must pass through a program's own `__repr__`. No frame can end in one, so the chain is always
    // empty at a checkpoint.
    thread_local const OpenContainer* innermost = nullptr;
    constexpr int deepest = 100;
    const OpenContainer self{lua_topointer(lua, index), innermost};
    int depth = 0;
    for (const OpenContainer* open = innermost; open; open = open->outer, ++depth) {
        if (open->address == self.address)
            return "...";
    }
    if (depth > deepest || !lua_checkstack(lua, LUA_MINSTACK))
        raiseError(lua, "RecursionError",
                   "maximum recursion depth exceeded while getting the repr of an object");
    const QScopedValueRollback<const OpenContainer*> opened(innermost, &self);

    std::string text;
    const char* comma = "";
    const auto add = [&](const char* before, int item) {
        charge(lua, 10);
        text += before;
        appendText(lua, text, reprOf(lua, item));
    };
    if (kind == Kind::List || kind == Kind::Tuple) {
        const Sequence items(lua, index);
        for (Integer i = 0; i < items.size(); ++i, lua_pop(lua, 1)) {
            items.push(i);
            add(std::exchange(comma, ", "), -1);
        }
        return kind == Kind::Tuple && items.size() == 1 ? text + ',' : text;
    }
    for (Integer place = 0; Mapping(lua, index).pushEntry(place); lua_pop(lua, 2)) {
        add(std::exchange(comma, ", "), -2);
        if (kind == Kind::Dict)
            add(": ", -1);
    }
    return text;
}

std::string reprOfSet(lua_State* lua, int index)
{
    const std::string name = typeName(lua, index);
    if (Mapping(lua, index).size() == 0)
        return name + "()";
    const std::string items = '{' + reprOfItems(lua, index, Kind::Set) + '}';
    return name == "set" ? items : name + '(' + items + ')';
}

std::string reprOfRange(const Range& range)
{
    return "range(" + std::to_string(range.steps.first) + ", " + std::to_string(range.stop) +
           (range.steps.step == 1 ? "" : ", " + std::to_string(range.steps.step)) + ')';
}

std::string reprOfSlice(lua_State* lua, int index)
{
    for (int part = 1; part <= 3; ++part) {
        if (lua_getiuservalue(lua, index, part) == LUA_TNIL) {
            lua_pop(lua, 1);
            pushNone(lua);
        }
    }
    packTuple(lua, 3);
    std::string text = "slice" + reprOf(lua, -1);
    lua_pop(lua, 1);
    return text;
}

std::string reprOfMethod(lua_State* lua, int index)
{
    lua_rawgeti(lua, index, functionKey);
    lua_rawgeti(lua, index, selfKey);
    const Builtin* builtin = Builtin::at(lua, -2);
    std::string text = builtin
                           ? "<built-in method " + builtin->name() + " of " + typeName(lua, -1) + " object>"
                           : "<bound method " + qualifiedNameOf(lua, -2) + " of " + reprOf(lua, -1) + '>';
    lua_pop(lua, 2);
    return text;
}

/// CPython adds an address, which would differ from run to run.
std::string reprOfObject(lua_State* lua, int index)
{
    pushClassOf(lua, index);
    std::string text = '<' + nameWithModule(lua, lua_gettop(lua)) + " object>";
    lua_pop(lua, 1);
    return text;
}

const Builtins& plainTextMethods()
{
    static const Builtins methods{
        {"__repr__(self)", [](lua_State* lua) { return pushStr(lua, plainRepr(lua, 1)); }},
        {"__str__(self)",
         [](lua_State* lua) {
             return pushStr(lua, convertedText(lua, 1, kindOf(lua, 1) == Kind::Str ? 's' : 'r'));
         }},
        {"__format__(self, format_spec)",
         [](lua_State* lua) { return pushStr(lua, plainFormat(lua, 1, checkStr(lua, 2))); }},
    };
    return methods;
}

} // namespace

std::optional<std::string> textFromMethod(lua_State* lua, int index, const char* name, int arguments)
{
    const int top = lua_gettop(lua) - arguments;
    std::optional<std::string> text;
    index = lua_absindex(lua, index);
    if (kindOf(lua, index) > Kind::Function && pushSpecial(lua, index, name)) {
        const Builtin* method = Builtin::at(lua, -1);
        lua_pop(lua, 1);
        if (std::ranges::none_of(plainTextMethods(),
                                 [method](const Builtin& each) { return &each == method; })) {
            callSpecial(lua, index, name, arguments);
            if (kindOf(lua, -1) != Kind::Str) {
                raiseError(lua, "TypeError",
                           std::string(name) + " returned non-string (type " + typeName(lua, -1) + ')');
            }
            text = scannedStr(lua, -1);
        }
    }
    lua_settop(lua, top);
    return text;
}

std::string plainRepr(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    switch (const Kind kind = kindOf(lua, index)) {
    case Kind::Missing:
    case Kind::None: return "None";
    case Kind::NotImplemented: return "NotImplemented";
    case Kind::Bool: return lua_toboolean(lua, index) ? "True" : "False";
    case Kind::Int: return std::to_string(lua_tointeger(lua, index));
    case Kind::BigInt: return digitsOf(lua, index);
    case Kind::Float: return floatRepr(lua_tonumber(lua, index));
    case Kind::Str: return reprOfStr(scannedStr(lua, index));
    case Kind::List: return '[' + reprOfItems(lua, index, kind) + ']';
    case Kind::Tuple: return '(' + reprOfItems(lua, index, kind) + ')';
    case Kind::Dict: return '{' + reprOfItems(lua, index, kind) + '}';
    case Kind::Set: return reprOfSet(lua, index);
    case Kind::Range: return reprOfRange(dataAt<Range>(lua, index));
    case Kind::Slice: return reprOfSlice(lua, index);
    case Kind::Class: return "<class '" + nameWithModule(lua, index) + "'>";
    case Kind::Module: return "<module '" + textAttribute(lua, index, "__name__") + "'>";
    case Kind::Method: return reprOfMethod(lua, index);
    case Kind::Function:
        if (const Builtin* builtin = Builtin::at(lua, index))
            return "<built-in function " + builtin->name() + '>';
        return "<function " + qualifiedNameOf(lua, index) + '>';
    default: return reprOfObject(lua, index);
    }
}

std::string reprOf(lua_State* lua, int index)
{
    std::optional<std::string> own = textFromMethod(lua, index, "__repr__");
    return own ? std::move(*own) : plainRepr(lua, index);
}

std::string strOf(lua_State* lua, int index)
{
    if (lua_type(lua, index) == LUA_TSTRING)
        return std::string(scannedStr(lua, index));
    std::optional<std::string> own = textFromMethod(lua, index, "__str__");
    return own ? std::move(*own) : reprOf(lua, index);
}

std::string convertedText(lua_State* lua, int index, char conversion)
{
    if (conversion != 'a')
        return conversion == 's' ? strOf(lua, index) : reprOf(lua, index);
    const std::string repr = reprOf(lua, index);
    std::string ascii;
    for (std::string_view rest = repr; !rest.empty();) {
        const char32_t character = takeCharacter(rest);
        ascii += character < 0x80 ? encodedCharacter(character) : escapeOfCharacter(character);
    }
    return ascii;
}

void definePlainTextMethods(lua_State* lua)
{
    define(lua, plainTextMethods());
}

} // namespace framewise::python
