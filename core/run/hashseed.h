#pragma once

#include <cstddef>

struct lua_State;

namespace framewise {

/// `lua_newstate`, with the same hash seed every time.
///
/// Lua seeds its string hashes from the clock and from addresses. The seed decides when a table is
/// resized, and so what `#` gives for one with holes. Lua 5.4 has no call that sets it.
lua_State* newRepeatableState(void* (*allocate)(void*, void*, std::size_t, std::size_t), void* owner);

} // namespace framewise
