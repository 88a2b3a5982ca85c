#pragma once

struct lua_State;

namespace framewise {

/// Sets the global `python`: what a formula that was typed in Python calls where Lua has no such function, or
/// would give another number.
void addPythonFunctions(lua_State* lua);

} // namespace framewise
