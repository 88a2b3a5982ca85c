#pragma once

#include "core/run/chunks.h"

#include <map>

namespace framewise {

/// Finds the tables that a drawing call may be drawing: those with a place of their own that its statement
/// picks from a list, or that its function or a caller holds. It makes nothing in the Lua state.
class Owners
{
public:
    Owners(const Sandbox& sandbox, const Chunks& chunks) : m_sandbox(sandbox), m_chunks(chunks) {}

    /// Lists the tables for the drawing call that is running, with the likeliest last.
    std::vector<Identity> ofCall(lua_State* lua, int nearest);

private:
    /// `self.shots[i]`, as the names that lead to the list and the name of the index.
    struct Pick {
        std::vector<std::string> list;
        std::string index;
    };

    const std::vector<Pick>& picksOn(const char* chunkName, int line);

    const Sandbox& m_sandbox;
    const Chunks& m_chunks;
    std::map<std::pair<std::string, int>, std::vector<Pick>> m_picks;
};

} // namespace framewise
