#pragma once

#include "core/run/state.h"

#include <unordered_map>

struct lua_State;

namespace framewise {

class Guest;
class Variables;

/// Copies the variables into a State. It holds on to each table that it has seen, so their
/// numbers stay valid while the script runs on. The machine must be restored afterwards.
class StateReader
{
public:
    /// Makes the list of tables seen, once. Made later, it would take an identity from the script's tables.
    static void prepare(lua_State* lua);

    explicit StateReader(Variables& variables);

    /// The variables as first read, and each table met later as it was when it was met.
    State& state() { return m_state; }

    /// The value at a stack index. Tables not seen before are added to the state.
    Value read(int index);
    /// What the table with this number holds now.
    Value readField(int table, const Value& key);
    void pushTable(int table) const;
    /// Notes what the table at this stack index now inherits from, if it has been seen.
    void readParent(int index);

private:
    /// A table's entries, each with its position in the order in which Lua lists them.
    using Entries = std::vector<std::pair<State::Entry, std::size_t>>;

    Value identify(int index);
    State::Table readTable(int id);
    std::optional<State::Table> readLikeLast();
    Entries readEntries(int id);
    State::Table keepAsPattern(Entries found);
    void noteParent(int table, int index);
    void readQueued();

    State::Table readGuestTable(int id);
    /// The thread that is running, on whose stack the values are.
    lua_State* lua() const;

    Variables& m_variables;
    const Guest* m_guest;
    /// A registry reference to the list of the tables seen.
    int m_anchors = 0;
    std::unordered_map<const void*, int> m_ids;
    State m_state;
    std::size_t m_values = 0;
    /// The last table that was read, and its keys' addresses in Lua's order, each with its place there.
    State::Table m_pattern;
    std::vector<std::pair<const void*, qsizetype>> m_patternKeys;
};

} // namespace framewise
