#pragma once

#include <QStringList>

struct lua_State;

namespace framewise {

/// Gives a sandbox's state the part of Lua's library that docs/scripts.md lists. Every function in it
/// is bounded, and gives the same result on every run.
void openLibrary(lua_State* lua);

/// The library's names, such as "pairs" and "math.cos".
const QStringList& libraryNames();

} // namespace framewise
