// The questions about the computer, and the settings that make no difference here. Each has one fixed answer,
// or gives back what it was told.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// The upvalues of a getter or a setter.
enum SettingValue : std::uint8_t { SettingName = 1, SettingIsMethod, SettingUsual };

/// Pushes the table that holds the settings of the first argument, or of the program.
void pushSettings(lua_State* lua, bool isMethod)
{
    if (!isMethod) {
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, "framewise.settings");
        return;
    }
    luaL_checktype(lua, 1, LUA_TUSERDATA);
    if (lua_getiuservalue(lua, 1, OwnSettings) == LUA_TTABLE)
        return;
    lua_newtable(lua);
    lua_copy(lua, -1, -2);
    lua_setiuservalue(lua, 1, OwnSettings);
}

int getSetting(lua_State* lua)
{
    const int count = recall(lua, lua_tostring(lua, lua_upvalueindex(SettingName)),
                             lua_toboolean(lua, lua_upvalueindex(SettingIsMethod)) != 0);
    if (count != none)
        return count;
    constexpr int compilingCost = 200;
    Sandbox::of(lua).charge(compilingCost);
    lua_settop(lua, 0);
    if (luaL_loadstring(lua, lua_tostring(lua, lua_upvalueindex(SettingUsual))) != LUA_OK)
        return lua_error(lua);
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua);
}

int setSetting(lua_State* lua)
{
    remember(lua, lua_tostring(lua, lua_upvalueindex(SettingName)),
             lua_toboolean(lua, lua_upvalueindex(SettingIsMethod)) != 0);
    return 0;
}

/// Pushes a module, or a type's methods, and is true for the latter.
bool pushOwner(Love& love, const char* owner)
{
    lua_State* lua = love.sandbox.lua();
    const bool isType = QChar::isUpper(static_cast<char32_t>(*owner));
    (isType ? addMethods : addFunctions)(love, owner, {});
    if (isType)
        luaL_getmetatable(lua, owner);
    else
        lua_getglobal(lua, "love");
    if (*owner != '\0') {
        lua_getfield(lua, -1, isType ? "__index" : owner);
        lua_remove(lua, -2);
    }
    return isType;
}

/// Pops a function into the table under it, unless that has one of this name.
void offer(lua_State* lua, const char* name)
{
    lua_pushstring(lua, name);
    const bool isTaken = lua_rawget(lua, -3) != LUA_TNIL;
    lua_pop(lua, isTaken ? 2 : 1);
    if (!isTaken)
        lua_setfield(lua, -2, name);
}

} // namespace

void remember(lua_State* lua, const char* name, bool isMethod)
{
    const int first = isMethod ? 2 : 1;
    const int count = std::clamp(lua_gettop(lua) - first + 1, 0, LUA_MINSTACK / 2);
    pushSettings(lua, isMethod);
    lua_createtable(lua, count, 0);
    for (int i = 0; i < count; ++i) {
        lua_pushvalue(lua, first + i);
        lua_rawseti(lua, -2, i + 1);
    }
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

int recall(lua_State* lua, const char* name, bool isMethod)
{
    pushSettings(lua, isMethod);
    if (lua_getfield(lua, -1, name) == LUA_TNIL) {
        lua_pop(lua, 2);
        return none;
    }
    const int count = static_cast<int>(lua_rawlen(lua, -1));
    for (int i = 1; i <= count; ++i)
        lua_rawgeti(lua, -i, i);
    return count;
}

void addSettings(Love& love, const char* owner, std::initializer_list<Setting> settings)
{
    lua_State* lua = love.sandbox.lua();
    const bool isType = pushOwner(love, owner);
    for (const Setting& setting : settings) {
        const auto add = [&](const char* name, lua_CFunction function) {
            give(lua, setting.getter, isType);
            lua_pushfstring(lua, "return %s", setting.usual);
            lua_pushcclosure(lua, function, SettingUsual);
            offer(lua, name);
        };
        add(setting.getter, &getSetting);
        if (setting.setter)
            add(setting.setter, &setSetting);
    }
    lua_pop(lua, 1);
}

void addIgnored(Love& love, const char* owner, std::initializer_list<const char*> names)
{
    lua_State* lua = love.sandbox.lua();
    pushOwner(love, owner);
    for (const char* name : names) {
        lua_pushcfunction(lua, &doNothing);
        offer(lua, name);
    }
    lua_pop(lua, 1);
}

} // namespace framewise::love
