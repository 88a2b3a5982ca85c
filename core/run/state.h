#pragma once

#include "core/run/shelf.h"
#include "core/script/path.h"

#include <QList>

#include <map>

namespace framewise {

/// The script's variables at one cursor, copied out of Lua. Tables that two names share stay shared.
struct State {
    struct Entry {
        Value key;
        Value value;
    };
    /// A table's entries, in the order of `pairs`. Only scalar keys are kept. Copies of a state share each
    /// table until it changes.
    using Table = QList<Entry>;

    /// All the tables, by their `TableRef::id`. The first holds the variables themselves.
    std::vector<Table> tables{1};
    /// For each table that has one, the table that it inherits from through its metatable's `__index`.
    std::map<int, int> parents;
    static constexpr int longestInheritance = 8;
    /// The long sequences of numbers. Their tables hold only the items that have been set since.
    std::map<int, Series> series;
    /// For each of a guest's sequences, the key of the item that it was last given.
    std::map<int, Integer> latest;
    /// False if there were more values than `limits::values`.
    bool complete = true;

    /// A table's own field.
    const Value& get(int table, const Value& key) const;
    /// How many entries or items a table has.
    Integer sizeOf(int table) const;
    /// The table that has the field that this one would read: itself, or one that it inherits from.
    int holderOf(int table, const Value& key) const;
    /// The fields that the table inherits and has none of its own for, but for functions and metamethods.
    Table inheritedBy(int table) const;
    void set(int table, const Value& key, const Value& value);
    const Value& at(const Path& path) const;
    /// The path with each member of a list named by its identity, if `other` has it in that list too. It then
    /// means the same thing in both, however the list has shifted.
    Path anchored(Path path, const State& other) const;
    Lookup lookup() const
    {
        return [this](const Path& path) { return at(path); };
    }
    /// The table with this identity; null if no variable or field holds it.
    const TableRef* tableWith(Identity identity) const;
    /// The entries of the table at this path; none if there is no table.
    const Table& entries(const Path& path) const;

    using Visit = std::function<void(const std::string& name, const Value& value)>;
    /// Visits each scalar in or under the value, in order, and each table once.
    void forEachScalar(const std::string& name, const Value& value, const Visit& visit) const;

private:
    /// The items of series that have been asked for, since `get` returns a reference.
    mutable std::map<std::pair<int, Integer>, Value> m_items;
};

/// The slot in which a list holds the table with this identity, counted from 1. It is 0 if there is none.
int slotOf(const State::Table& list, Identity identity);

/// True if every path leads to the same bits in both.
bool sameState(const State& left, const State& right);

} // namespace framewise
