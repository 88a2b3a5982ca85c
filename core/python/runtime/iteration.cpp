// Going through values. A source is a Lua function, and an iterator has one as its first user value.
#include "core/python/library/basics.h"
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

/// What a source's closure holds.
enum SourceUpvalue : std::uint8_t { iterableUpvalue = 1, placeUpvalue, sizeUpvalue };

Integer upvalueNumber(lua_State* lua, SourceUpvalue which)
{
    return lua_tointeger(lua, lua_upvalueindex(which));
}

void moveTo(lua_State* lua, Integer place)
{
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(placeUpvalue));
}

/// A source that has ended stays so, even if its list grows.
int endSource(lua_State* lua)
{
    moveTo(lua, wholeBound);
    return pushNoItem(lua);
}

int nextOfSequence(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(iterableUpvalue));
    const Sequence items(lua, -1);
    const Integer place = upvalueNumber(lua, placeUpvalue);
    if (place >= items.size())
        return endSource(lua);
    moveTo(lua, place + 1);
    items.push(place);
    return 1;
}

int nextOfList(lua_State* lua)
{
    const Integer place = upvalueNumber(lua, placeUpvalue);
    moveTo(lua, place + 1);
    if (lua_rawgeti(lua, lua_upvalueindex(iterableUpvalue), place) != LUA_TNIL)
        return 1;
    moveTo(lua, place);
    return nextOfSequence(lua);
}

int nextOfRange(lua_State* lua)
{
    const Steps& steps = dataAt<Range>(lua, lua_upvalueindex(iterableUpvalue)).steps;
    const Integer place = upvalueNumber(lua, placeUpvalue);
    if (place >= steps.count)
        return pushNoItem(lua);
    moveTo(lua, place + 1);
    return pushInt(lua, steps.at(place));
}

int nextOfMapping(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(iterableUpvalue));
    const Mapping entries(lua, -1);
    Integer place = upvalueNumber(lua, placeUpvalue);
    if (place != wholeBound && entries.size() != upvalueNumber(lua, sizeUpvalue))
        raiseError(lua, "RuntimeError",
                   kindOf(lua, -1) == Kind::Set ? "Set changed size during iteration"
                                                : "dictionary changed size during iteration");
    if (!entries.pushEntry(place))
        return endSource(lua);
    moveTo(lua, place);
    lua_pop(lua, 1);
    return 1;
}

int nextByMethod(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(iterableUpvalue));
    pushAttribute(lua, -1, "__next__");
    return tryCall(lua, 0, "StopIteration") ? 1 : pushNoItem(lua);
}

int nextByIndex(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(iterableUpvalue));
    pushAttribute(lua, -1, "__getitem__");
    lua_pushvalue(lua, lua_upvalueindex(placeUpvalue));
    moveTo(lua, upvalueNumber(lua, placeUpvalue) + 1);
    return tryCall(lua, 1, "IndexError") ? 1 : pushNoItem(lua);
}

void pushSourceOver(lua_State* lua, int iterable, lua_CFunction next)
{
    lua_pushvalue(lua, iterable);
    lua_pushinteger(lua, 0);
    lua_pushinteger(lua, next == &nextOfMapping ? Mapping(lua, iterable).size() : 0);
    lua_pushcclosure(lua, next, sizeUpvalue);
}

void pushPlainSource(lua_State* lua, int iterable, Kind kind)
{
    pushSourceOver(lua, iterable,
                   kind == Kind::Range   ? &nextOfRange
                   : kind == Kind::List  ? &nextOfList
                   : kind == Kind::Tuple ? &nextOfSequence
                                         : &nextOfMapping);
}

const Builtins& plainIteration()
{
    static const Builtins methods{{"__iter__(self)", [](lua_State* lua) {
                                       pushPlainSource(lua, 1, kindOf(lua, 1));
                                       return wrapSource(lua);
                                   }}};
    return methods;
}

/// Pushes what `iter` gives.
int pushIterator(lua_State* lua, int iterable)
{
    if (callSpecial(lua, iterable, "__iter__")) {
        if (!hasSpecial(lua, -1, "__next__"))
            raiseError(lua, "TypeError", "iter() returned non-iterator of type " + quotedType(lua, -1));
    } else if (kindOf(lua, iterable) == Kind::Class && tryAttribute(lua, iterable, "__class_iter__")) {
        callFunction(lua, 0);
    } else if (hasSpecial(lua, iterable, "__getitem__")) {
        pushSourceOver(lua, iterable, &nextByIndex);
        wrapSource(lua);
    } else {
        raiseError(lua, "TypeError", quotedType(lua, iterable) + " object is not iterable");
    }
    return 1;
}

int nextUntilSentinel(lua_State* lua)
{
    lua_pushvalue(lua, lua_upvalueindex(1));
    callFunction(lua, 0);
    lua_pushvalue(lua, lua_upvalueindex(2));
    if (isSameOrEqual(lua, -2, -1))
        return pushNoItem(lua);
    lua_pop(lua, 1);
    return 1;
}

int makeIterator(lua_State* lua)
{
    if (lua_isnil(lua, 2))
        return pushIterator(lua, 1);
    lua_pushcclosure(lua, &nextUntilSentinel, 2);
    return wrapSource(lua);
}

int takeNext(lua_State* lua)
{
    if (!hasSpecial(lua, 1, "__next__"))
        raiseError(lua, "TypeError", quotedType(lua, 1) + " object is not an iterator");
    if (lua_isnil(lua, 2))
        return callSpecial(lua, 1, "__next__") ? 1 : 0;
    if (kindOf(lua, 1) == Kind::Iterator)
        lua_getiuservalue(lua, 1, 1);
    else
        pushSourceOver(lua, 1, &nextByMethod);
    if (!pushNext(lua, 3))
        lua_pushvalue(lua, 2);
    return 1;
}

int nextOfIterator(lua_State* lua)
{
    lua_getiuservalue(lua, 1, 1);
    if (pushNext(lua, 2))
        return 1;
    pushType(lua, "StopIteration");
    raiseTop(lua);
}

} // namespace

void pushSource(lua_State* lua, int iterable)
{
    iterable = absolute(lua, iterable);
    const int result = lua_gettop(lua) + 1;
    const Kind kind = kindOf(lua, iterable);
    if (kind == Kind::Iterator) {
        lua_getiuservalue(lua, iterable, 1);
    } else if (pushSpecial(lua, iterable, "__iter__") && Builtin::at(lua, -1) == plainIteration().data() &&
               kind != Kind::Object) {
        pushPlainSource(lua, iterable, kind);
    } else {
        pushIterator(lua, iterable);
        if (kindOf(lua, -1) == Kind::Iterator)
            lua_getiuservalue(lua, -1, 1);
        else
            pushSourceOver(lua, lua_gettop(lua), &nextByMethod);
    }
    keepAt(lua, result);
}

bool pushNext(lua_State* lua, int source)
{
    constexpr Integer stepsOfAnItem = 4;
    charge(lua, stepsOfAnItem);
    lua_pushvalue(lua, source);
    lua_call(lua, 0, 1);
    const bool has = !lua_isnil(lua, -1);
    lua_pop(lua, has ? 0 : 1);
    return has;
}

int wrapSource(lua_State* lua)
{
    pushNew<Header>(lua, "iterator", Kind::Iterator, 1);
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

void defineIterationBuiltins(lua_State* lua)
{
    static const Builtins ofIterator{{"__iter__(self)", [](lua_State*) { return 1; }},
                                     {"__next__(self)", nextOfIterator}};
    static const Builtins functions{{"iter(object, sentinel=)", makeIterator},
                                    {"next(iterator, default=)", takeNext}};
    for (const char* name : {"list", "tuple", "dict", "set", "frozenset", "range"})
        defineIn(lua, name, plainIteration());
    defineIn(lua, "iterator", ofIterator);
    defineIn(lua, "generator", ofIterator);
    defineGenerators(lua);
    define(lua, functions);
}

} // namespace framewise::python
