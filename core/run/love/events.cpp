// love.event and love.handlers.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// In the registry: the events that the program has pushed, each a list of its name and its arguments.
constexpr const char* pushedEvents = "framewise.events";
constexpr int mostEventArguments = 7;

int pushEvent(lua_State* lua)
{
    if (checkText(lua, 1) == "quit")
        return quitProgram(lua);
    lua_settop(lua, 1 + mostEventArguments);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, pushedEvents);
    lua_createtable(lua, 1 + mostEventArguments, 0);
    for (int i = 1; i <= 1 + mostEventArguments; ++i) {
        lua_pushvalue(lua, i);
        lua_rawseti(lua, -2, i);
    }
    lua_rawseti(lua, -2, static_cast<lua_Integer>(lua_rawlen(lua, -2)) + 1);
    return 0;
}

int clearEvents(lua_State* lua)
{
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, pushedEvents);
    return 0;
}

/// Calls the callback that the second upvalue names, if the program has it.
int handleEvent(lua_State* lua)
{
    if (!Love::of(lua).pushCallback(lua_tostring(lua, lua_upvalueindex(2))))
        return 0;
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

} // namespace

int quitProgram(lua_State* lua)
{
    Love& love = Love::of(lua);
    if (lua_gettop(lua) > 0 && lua_type(lua, -1) == LUA_TSTRING && checkText(lua, -1) == "restart")
        love.host.noteSkipped(QObject::tr("A program cannot restart itself here, so it quits instead."));
    love.device.quitFrame = love.host.frame();
    love.host.raise({love.host.frame(), QStringLiteral("quit"), {}});
    return 0;
}

void sendEvents(Love& love)
{
    lua_State* lua = love.sandbox.lua();
    if (lua_getfield(lua, LUA_REGISTRYINDEX, pushedEvents) != LUA_TTABLE || !love.pushCallback("handlers"))
        return;
    clearEvents(lua);
    const int handlers = lua_gettop(lua);
    const int event = handlers + 1;
    for (lua_Integer number = 1; lua_rawgeti(lua, handlers - 1, number) != LUA_TNIL;
         ++number, lua_settop(lua, handlers)) {
        lua_rawgeti(lua, event, 1);
        if (lua_gettable(lua, handlers) == LUA_TNIL)
            continue;
        for (int i = 1; i <= mostEventArguments; ++i)
            lua_rawgeti(lua, event, 1 + i);
        lua_call(lua, mostEventArguments, 0);
    }
}

void addEvents(Love& love)
{
    addFunctions(
        love, "event",
        {{"quit", &quitProgram}, {"push", &pushEvent}, {"clear", &clearEvents}, {"pump", &doNothing}});
    addSettings(love, "event", {{"poll", "function() end"}});
    lua_State* lua = love.sandbox.lua();
    lua_getglobal(lua, "love");
    luaL_getsubtable(lua, -1, "handlers");
    for (const char* name :
         {"keypressed",     "keyreleased",     "textinput",        "textedited",    "mousemoved",
          "mousepressed",   "mousereleased",   "wheelmoved",       "touchpressed",  "touchreleased",
          "touchmoved",     "joystickpressed", "joystickreleased", "joystickaxis",  "joystickhat",
          "gamepadpressed", "gamepadreleased", "gamepadaxis",      "joystickadded", "joystickremoved",
          "focus",          "mousefocus",      "visible",          "quit",          "threaderror",
          "resize",         "filedropped",     "directorydropped", "lowmemory",     "displayrotated"}) {
        lua_pushlightuserdata(lua, &love);
        lua_pushstring(lua, name);
        lua_pushcclosure(lua, &handleEvent, 2);
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 2);
}

} // namespace framewise::love
