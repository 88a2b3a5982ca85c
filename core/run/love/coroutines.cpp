// `coroutine`. A coroutine's stack is in the arena like the rest, so checkpoints hold it.

#include "core/run/love/api.h"

#include <lualib.h>

namespace framewise::love {
namespace {

/// Pops its arguments, and pushes what it yields or returns. It gives their number, or none for an error.
int resumeWith(lua_State* lua, lua_State* coroutine, int arguments)
{
    const bool isNew = lua_status(coroutine) == LUA_OK && lua_gettop(coroutine) > 0;
    lua_Debug running;
    if (lua_status(coroutine) != LUA_YIELD && (!isNew || lua_getstack(coroutine, 0, &running) != 0)) {
        give(lua, isNew ? "cannot resume non-suspended coroutine" : "cannot resume dead coroutine");
        return none;
    }
    if (lua_checkstack(coroutine, arguments) == 0)
        luaL_error(lua, "too many arguments to resume");
    lua_xmove(lua, coroutine, arguments);
    int results = 0;
    const int status = Sandbox::of(lua).resume(coroutine, arguments, results);
    const bool hasFailed = status != LUA_OK && status != LUA_YIELD;
    luaL_checkstack(lua, (hasFailed ? 1 : results) + 1, "too many results to resume");
    lua_xmove(coroutine, lua, hasFailed ? 1 : results);
    if (status == LUA_ERRMEM)
        lua_error(lua);
    return hasFailed ? none : results;
}

int resumeCoroutine(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTHREAD);
    const int results = resumeWith(lua, lua_tothread(lua, 1), lua_gettop(lua) - 1);
    give(lua, results != none);
    lua_replace(lua, 1);
    return lua_gettop(lua);
}

int resumeWrapped(lua_State* lua)
{
    const int results = resumeWith(lua, lua_tothread(lua, lua_upvalueindex(1)), lua_gettop(lua));
    return results == none ? lua_error(lua) : results;
}

int wrapCoroutine(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TFUNCTION);
    lua_State* coroutine = lua_newthread(lua);
    lua_pushvalue(lua, 1);
    lua_xmove(lua, coroutine, 1);
    lua_pushcclosure(lua, &resumeWrapped, 1);
    return 1;
}

int runningCoroutine(lua_State* lua)
{
    if (lua_pushthread(lua) != 0)
        lua_pushnil(lua);
    return 1;
}

} // namespace

void addCoroutines(Love& love)
{
    lua_State* lua = love.sandbox.lua();
    luaopen_coroutine(lua);
    // It would run code outside the budget, and LuaJIT has none.
    setField(lua, "close", nullptr);
    lua_setglobal(lua, "coroutine");
    addToLibrary(love, "coroutine",
                 {{"resume", &resumeCoroutine}, {"wrap", &wrapCoroutine}, {"running", &runningCoroutine}});
}

} // namespace framewise::love
