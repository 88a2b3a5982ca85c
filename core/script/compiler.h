#pragma once

#include <string_view>

struct lua_State;

namespace framewise {

/// True for a name such as `größe` or `goto`, which LuaJIT takes and Lua 5.4 does not.
bool isOnlyForLuaJit(std::string_view name);

/// `luaL_loadbufferx` for source text, which may have such names.
int loadCode(lua_State* lua, std::string_view source, const char* chunkName);

} // namespace framewise
