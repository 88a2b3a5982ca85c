#include "core/python/runtime/inner.h"

#include <cmath>

namespace framewise::python {

Kind kindOf(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return lua_isinteger(lua, index) ? Kind::Int : Kind::Float;
    case LUA_TSTRING: return Kind::Str;
    case LUA_TBOOLEAN: return Kind::Bool;
    case LUA_TFUNCTION: return Kind::Function;
    case LUA_TLIGHTUSERDATA: return lua_touserdata(lua, index) ? Kind::NotImplemented : Kind::None;
    case LUA_TUSERDATA: return dataAt<Header>(lua, index).kind;
    case LUA_TTABLE: {
        if (!lua_getmetatable(lua, index))
            return Kind::Missing;
        lua_rawgeti(lua, -1, kindSlot);
        const auto kind = static_cast<Kind>(lua_tointeger(lua, -1));
        lua_pop(lua, 2);
        return kind;
    }
    default: return Kind::Missing;
    }
}

int pushNone(lua_State* lua)
{
    lua_pushlightuserdata(lua, nullptr);
    return 1;
}

int pushNotImplemented(lua_State* lua)
{
    static Header token{Kind::NotImplemented};
    lua_pushlightuserdata(lua, &token);
    return 1;
}

int pushBool(lua_State* lua, bool truth)
{
    lua_pushboolean(lua, truth ? 1 : 0);
    return 1;
}

int pushInt(lua_State* lua, Integer whole)
{
    if (whole >= -wholeBound && whole < wholeBound)
        lua_pushinteger(lua, whole);
    else
        pushWide(lua, whole);
    return 1;
}

int pushFloat(lua_State* lua, double number)
{
    lua_pushnumber(lua, number);
    return 1;
}

int pushStr(lua_State* lua, std::string_view text)
{
    lua_pushlstring(lua, text.data(), text.size());
    return 1;
}

Integer checkInt(lua_State* lua, int index)
{
    if (lua_isinteger(lua, index))
        return lua_tointeger(lua, index);
    index = absolute(lua, index);
    const Kind kind = kindOf(lua, index);
    if (kind == Kind::Bool)
        return lua_toboolean(lua, index);
    if (kind == Kind::BigInt)
        raiseError(lua, "OverflowError", "Python int too large to convert to C ssize_t");
    if (kind == Kind::Missing || !callSpecial(lua, index, "__index__") || !lua_isinteger(lua, -1))
        raiseError(lua, "TypeError", quotedType(lua, index) + " object cannot be interpreted as an integer");
    const Integer whole = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return whole;
}

double checkFloat(lua_State* lua, int index)
{
    if (lua_type(lua, index) == LUA_TNUMBER)
        return lua_tonumber(lua, index);
    index = absolute(lua, index);
    if (isWhole(kindOf(lua, index))) {
        const double nearest = nearestFloat(lua, index);
        if (std::isinf(nearest))
            raiseError(lua, "OverflowError", "int too large to convert to float");
        return nearest;
    }
    if (!(callSpecial(lua, index, "__float__") || callSpecial(lua, index, "__index__")) ||
        lua_type(lua, -1) != LUA_TNUMBER)
        raiseError(lua, "TypeError", "must be real number, not " + typeName(lua, index));
    const double number = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    return number;
}

std::string_view checkStr(lua_State* lua, int index)
{
    if (lua_type(lua, index) != LUA_TSTRING)
        raiseError(lua, "TypeError", "must be str, not " + typeName(lua, index));
    return textAt(lua, index);
}

void* pushUserdata(lua_State* lua, const char* type, std::size_t bytes, int userValues)
{
    void* data = lua_newuserdatauv(lua, bytes, userValues);
    setType(lua, type);
    return data;
}

void reportWrite(lua_State* lua, int table)
{
    if (LibraryObserver* observer = Sandbox::of(lua).observer()) {
        makeRoom(lua);
        const Kind kind = kindOf(lua, table);
        if (kind == Kind::Dict || kind == Kind::Set || lua_type(lua, -1) != LUA_TSTRING ||
            !isLibrarysOwn(lua_tostring(lua, -1)))
            observer->written(absolute(lua, table));
    }
    lua_pop(lua, 1);
}

} // namespace framewise::python
