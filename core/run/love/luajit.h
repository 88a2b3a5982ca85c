#pragma once

#include "core/run/sandbox.h"

/// LÖVE runs LuaJIT, which has one kind of number. These make Lua 5.4 do as it does, where a beginner's
/// program would notice. `withProbes` does the rest, by rewriting numerals, `..` and `%`.
namespace framewise::love {

/// Changes the library, and adds the globals that LÖVE's programs expect.
void imitateLuaJit(Sandbox& sandbox);

/// `Probe::Joined` and `Probe::Modulo`.
int joined(lua_State* lua);
int modulo(lua_State* lua);

/// Gives what `math.random` makes of a share from 0 up to 1, for its arguments.
int giveRandom(lua_State* lua, double share);

} // namespace framewise::love
