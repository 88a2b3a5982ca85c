#pragma once

#include "core/run/world.h"

struct lua_State;

namespace framewise::python {

/// Reads the scene of the module `vpython`; null if the program has not imported that. It runs no Python and
/// makes nothing in the Lua state, so a frame is the same whether or not it is recorded.
WorldPointer readWorld(lua_State* lua);

} // namespace framewise::python
