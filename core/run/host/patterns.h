#pragma once

struct lua_State;

/// The string functions that take a pattern, in a bounded form.
namespace framewise::patterns {

int find(lua_State* lua);
int match(lua_State* lua);
int gmatch(lua_State* lua);
int gsub(lua_State* lua);

} // namespace framewise::patterns
