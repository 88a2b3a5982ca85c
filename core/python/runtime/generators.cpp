// A generator is an iterator whose body is a coroutine, which is its second user value.
#include "core/python/library/basics.h"
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

/// Lets a body go on, with the value on top of the stack, which is thrown in it or else sent to it. That is
/// replaced by what it yields, or if the result is false, by what it returns.
bool resumeBody(lua_State* lua, lua_State* body, bool throws)
{
    const bool isNew = lua_status(body) == LUA_OK && lua_gettop(body) == 1 && lua_isfunction(body, 1);
    if (lua_Debug running; lua_status(body) == LUA_OK && lua_getstack(body, 0, &running))
        raiseError(lua, "ValueError", "generator already executing");
    if (isNew && !throws && !isNone(lua, -1))
        raiseError(lua, "TypeError", "can't send non-None value to a just-started generator");
    if (lua_status(body) != LUA_YIELD && (throws || !isNew)) {
        lua_settop(body, 0);
        if (throws)
            raiseTop(lua);
        lua_pop(lua, 1);
        return pushNone(lua) == 0;
    }
    pushBool(lua, throws);
    lua_xmove(lua, body, 2);
    Sandbox& sandbox = Sandbox::of(lua);
    int results = 0;
    const int status = sandbox.resume(body, 2, results);
    lua_xmove(body, lua, 1);
    if (status == LUA_OK || status == LUA_YIELD)
        return status == LUA_YIELD;
    if (status == LUA_ERRMEM)
        lua_error(lua);
    toException(lua);
    if (isError(lua, "StopIteration"))
        raiseError(lua, "RuntimeError", "generator raised StopIteration");
    raiseTop(lua);
}

int afterYield(lua_State* lua, int /*status*/, lua_KContext /*context*/)
{
    const bool throws = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    if (throws)
        raiseTop(lua);
    return 1;
}

int nextOfBody(lua_State* lua)
{
    pushNone(lua);
    return resumeBody(lua, lua_tothread(lua, lua_upvalueindex(1)), false) ? 1 : pushNoItem(lua);
}

/// Null for any other iterator, such as that of a generator expression, which needs no coroutine.
lua_State* bodyAt(lua_State* lua, int index)
{
    if (kindOf(lua, index) != Kind::Iterator)
        return nullptr;
    lua_getiuservalue(lua, index, 2);
    lua_State* body = lua_tothread(lua, -1);
    lua_pop(lua, 1);
    return body;
}

/// Does `resumeBody` for the iterator at stack index 1.
bool resumeIterator(lua_State* lua, bool throws)
{
    if (lua_State* body = bodyAt(lua, 1))
        return resumeBody(lua, body, throws);
    if (throws)
        raiseTop(lua);
    pushSource(lua, 1);
    return pushNext(lua, lua_gettop(lua)) || pushNone(lua) == 0;
}

template <bool throws>
int sendToGenerator(lua_State* lua)
{
    if (lua_gettop(lua) == 1)
        pushNone(lua);
    if (resumeIterator(lua, throws))
        return 1;
    if (!isNone(lua, -1))
        raiseWith(lua, "StopIteration", lua_gettop(lua));
    pushType(lua, "StopIteration");
    raiseTop(lua);
}

int closeGenerator(lua_State* lua)
{
    lua_pushcfunction(lua, [](lua_State* state) {
        pushType(state, "GeneratorExit");
        if (resumeIterator(state, true))
            raiseError(state, "RuntimeError", "generator ignored GeneratorExit");
        return 1;
    });
    lua_pushvalue(lua, 1);
    tryCall(lua, 1, "GeneratorExit");
    return pushNone(lua);
}

} // namespace

int newGenerator(lua_State* lua)
{
    const bool isExpression = lua_toboolean(lua, 2);
    pushNew<Header>(lua, "generator", Kind::Iterator, 2);
    lua_pushvalue(lua, 1);
    if (!isExpression) {
        lua_State* body = lua_newthread(lua);
        lua_insert(lua, -2);
        lua_xmove(lua, body, 1);
        lua_pushvalue(lua, -1);
        lua_setiuservalue(lua, -3, 2);
        lua_pushcclosure(lua, &nextOfBody, 1);
    }
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

int yieldValue(lua_State* lua)
{
    return lua_yieldk(lua, 1, 0, &afterYield);
}

int delegate(lua_State* lua)
{
    pushBool(lua, resumeIterator(lua, false));
    lua_insert(lua, -2);
    return 2;
}

void defineGenerators(lua_State* lua)
{
    static const Builtins methods{{"__next__(self)", sendToGenerator<false>},
                                  {"send(self, value)", sendToGenerator<false>},
                                  {"throw(self, exception)", sendToGenerator<true>},
                                  {"close(self)", closeGenerator}};
    defineIn(lua, "generator", methods);
}

} // namespace framewise::python
