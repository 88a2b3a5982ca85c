#include "core/python/library/basics.h"

namespace framewise::python {

namespace {

// Each iterator here is a source that keeps its state in its upvalues.
constexpr int firstUpvalue = lua_upvalueindex(1);
constexpr int secondUpvalue = lua_upvalueindex(2);
constexpr int thirdUpvalue = lua_upvalueindex(3);

/// Makes an iterator from the values on the stack, which become the upvalues of its source.
int wrapStack(lua_State* lua, lua_CFunction next)
{
    lua_pushcclosure(lua, next, lua_gettop(lua));
    return wrapSource(lua);
}

/// Replaces the arguments from an index on by one Lua array of their sources.
void gatherSources(lua_State* lua, int first)
{
    const int last = lua_gettop(lua);
    lua_createtable(lua, last - first + 1, 0);
    for (int argument = first; argument <= last; ++argument) {
        pushSource(lua, argument);
        lua_rawseti(lua, -2, argument - first + 1);
    }
    lua_insert(lua, first);
    lua_settop(lua, first);
}

int countOfSources(lua_State* lua)
{
    return static_cast<int>(lua_rawlen(lua, secondUpvalue));
}

/// Pushes the next item of each gathered source from one on, until one has none. It returns how many it
/// pushed.
int pushNextOfEach(lua_State* lua, int first = 0, int most = std::numeric_limits<int>::max())
{
    const int count = std::min(countOfSources(lua) - first, most);
    luaL_checkstack(lua, count + LUA_MINSTACK, nullptr);
    for (int done = 0; done < count; ++done) {
        lua_rawgeti(lua, secondUpvalue, first + done + 1);
        if (!pushNext(lua, lua_gettop(lua)))
            return done;
        lua_replace(lua, -2);
    }
    return count;
}

[[noreturn]] void raiseUnevenZip(lua_State* lua, int earlier, const std::string& how)
{
    raiseError(lua, "ValueError",
               "zip() argument " + std::to_string(earlier + 1) + " is " + how + " than argument" +
                   (earlier == 1 ? " 1" : "s 1-" + std::to_string(earlier)));
}

int nextZipped(lua_State* lua)
{
    const int count = countOfSources(lua);
    const int found = pushNextOfEach(lua);
    if (found == count && count > 0)
        return packTuple(lua, count);
    if (!lua_isnil(lua, firstUpvalue) && isTrue(lua, firstUpvalue)) {
        if (found > 0)
            raiseUnevenZip(lua, found, "shorter");
        for (int other = 1; other < count; ++other) {
            if (pushNextOfEach(lua, other, 1) > 0)
                raiseUnevenZip(lua, other, "longer");
        }
    }
    return pushNoItem(lua);
}

int zipIterables(lua_State* lua)
{
    gatherSources(lua, 2);
    return wrapStack(lua, nextZipped);
}

int nextMapped(lua_State* lua)
{
    lua_pushvalue(lua, firstUpvalue);
    if (pushNextOfEach(lua) < countOfSources(lua))
        return pushNoItem(lua);
    callFunction(lua, countOfSources(lua));
    return 1;
}

int mapIterables(lua_State* lua)
{
    if (lua_gettop(lua) < 2)
        raiseError(lua, "TypeError", "map() must have at least two arguments.");
    gatherSources(lua, 2);
    return wrapStack(lua, nextMapped);
}

int nextFiltered(lua_State* lua)
{
    for (lua_settop(lua, 0); pushNext(lua, secondUpvalue); lua_settop(lua, 0)) {
        if (!isNone(lua, firstUpvalue))
            pushResultFor(lua, firstUpvalue, 1);
        if (isTrue(lua, lua_gettop(lua))) {
            lua_settop(lua, 1);
            return 1;
        }
    }
    return pushNoItem(lua);
}

int filterIterable(lua_State* lua)
{
    pushSource(lua, 2);
    lua_replace(lua, 2);
    return wrapStack(lua, nextFiltered);
}

int nextEnumerated(lua_State* lua)
{
    lua_pushvalue(lua, secondUpvalue);
    if (!pushNext(lua, firstUpvalue))
        return pushNoItem(lua);
    if (lua_isinteger(lua, secondUpvalue))
        pushWide(lua, lua_tointeger(lua, secondUpvalue) + 1);
    else
        pushArithmetic(lua, Operator::Add, secondUpvalue, thirdUpvalue);
    lua_replace(lua, secondUpvalue);
    return packTuple(lua, 2);
}

int enumerateIterable(lua_State* lua)
{
    if (lua_isnil(lua, 2))
        pushInt(lua, 0);
    else
        pushAsIndex(lua, 2);
    lua_replace(lua, 2);
    pushSource(lua, 1);
    lua_replace(lua, 1);
    pushInt(lua, 1);
    return wrapStack(lua, nextEnumerated);
}

int nextBackwards(lua_State* lua)
{
    const Integer index = lua_tointeger(lua, secondUpvalue) - 1;
    const bool isThere = index >= 0 && index < lengthOf(lua, firstUpvalue);
    lua_pushinteger(lua, isThere ? index : 0);
    lua_replace(lua, secondUpvalue);
    if (!isThere)
        return pushNoItem(lua);
    pushItem(lua, firstUpvalue, secondUpvalue);
    return 1;
}

int reverseSequence(lua_State* lua)
{
    if (callSpecial(lua, 1, "__reversed__"))
        return 1;
    const Kind kind = kindOf(lua, 1);
    // Finding a string's last character again and again would take time in proportion to its length.
    if (kind == Kind::Str || kind == Kind::Class)
        pushListOf(lua, 1);
    else if (kind != Kind::Range && kind != Kind::Array && !hasSpecial(lua, 1, "__getitem__"))
        raiseError(lua, "TypeError", "'" + typeName(lua, 1) + "' object is not reversible");
    return pushBackwards(lua, lua_gettop(lua));
}

} // namespace

int pushBackwards(lua_State* lua, int sequence)
{
    lua_pushvalue(lua, sequence);
    pushInt(lua, lengthOf(lua, -1));
    lua_pushcclosure(lua, nextBackwards, 2);
    return wrapSource(lua);
}

void defineIterators(lua_State* lua)
{
    static const Builtins functions{{"enumerate(iterable, start=)", enumerateIterable},
                                    {"zip(*iterables, strict=)", zipIterables},
                                    {"map(function, *iterables)", mapIterables},
                                    {"filter(function, iterable)", filterIterable},
                                    {"reversed(sequence)", reverseSequence}};
    define(lua, functions);
}

} // namespace framewise::python
