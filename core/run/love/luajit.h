#pragma once

#include <string_view>

struct lua_State;

/// LÖVE runs LuaJIT, which has one kind of number. These make Lua 5.4 do as it does, where a beginner's
/// program would notice. `withProbes` does the rest, by rewriting numerals, `..` and `%`.
namespace framewise::love {

class Love;

/// Changes the library, and adds the globals that LÖVE's programs expect.
void imitateLuaJit(Love& love);

// Its parts, one file for each.
void addLoading(Love& love);
void addBits(Love& love);
void addCoroutines(Love& love);
void addStreams(Love& love);

/// `Probe::Joined` and `Probe::Modulo`.
int joined(lua_State* lua);
int modulo(lua_State* lua);

/// Pushes code that is in no Lua file of the program's, or else pushes Lua's message and is false. It has no
/// probes, so a frame in which it changes a variable cannot be stepped.
bool pushCode(lua_State* lua, std::string_view code);

/// Gives what `math.random` makes of a share from 0 up to 1, for its arguments.
int giveRandom(lua_State* lua, double share);

} // namespace framewise::love
