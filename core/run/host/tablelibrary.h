#pragma once

struct lua_State;

/// Bounded and repeatable forms of the library functions that work through a table. Those that call the
/// stock function have it as their first upvalue.
namespace framewise::tables {

int rawSet(lua_State* lua);
int insert(lua_State* lua);
int remove(lua_State* lua);
int move(lua_State* lua);
int concat(lua_State* lua);
int unpack(lua_State* lua);
int sort(lua_State* lua);

/// Calls the first upvalue with the arguments on the stack.
int callStock(lua_State* lua);

// `pairs` and `next` go in a fixed order: numbers, strings, booleans, then functions and tables by age.

int pairs(lua_State* lua);
int next(lua_State* lua);

/// `next` remembers the sorted keys of a large table that it is going through. This forgets them.
void forgetTraversals(lua_State* lua);

} // namespace framewise::tables
