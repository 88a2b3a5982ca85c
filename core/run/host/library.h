#pragma once

#include "core/script/value.h"

#include <QStringList>

#include <string_view>

struct lua_State;

namespace framewise {

/// Gives a sandbox's state the part of Lua's library that docs/scripts.md lists. Every function in it
/// is bounded, and gives the same result on every run.
void openLibrary(lua_State* lua);

/// The library's names, such as "pairs" and "math.cos".
const QStringList& libraryNames();

/// A function that only adapts its arguments for one of the library's has that one as this upvalue.
inline constexpr int adaptedFunction = 3;

/// `luaL_checklstring`.
std::string_view checkText(lua_State* lua, int index);
/// Pushes what `tostring` gives.
std::string_view pushText(lua_State* lua, int index);

/// Of the table, function or object at a stack index.
Identity identityOf(lua_State* lua, int index);
/// The userdata that a script can hold all start with this.
struct ScriptObject {
    const char* type = nullptr;
};

/// Copies the value at a stack index. A table comes out with its identity, but with no index in a State.
Value toValue(lua_State* lua, int index);
/// Pushes a scalar, or nil for anything else.
void pushValue(lua_State* lua, const Value& value);

} // namespace framewise
