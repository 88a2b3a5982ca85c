#pragma once

struct lua_State;

/// `pairs` and `next` in a fixed order: numbers, strings, booleans, then functions and tables by age.
namespace framewise::tables {

int pairs(lua_State* lua);
int next(lua_State* lua);

/// `next` remembers the sorted keys of a large table that it is going through. This forgets them.
void forgetTraversals(lua_State* lua);

} // namespace framewise::tables
