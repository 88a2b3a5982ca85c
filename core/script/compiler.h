#pragma once

#include <string_view>

struct lua_State;

namespace framewise {

/// True for a name such as `größe` or `goto`, which LuaJIT takes and Lua 5.4 does not.
bool isOnlyForLuaJit(std::string_view name);

/// Loads source text as `luaL_loadbufferx` does, but accepts the names that only LuaJIT takes.
int loadCode(lua_State* lua, std::string_view source, const char* chunkName);

} // namespace framewise
