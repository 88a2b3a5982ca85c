#pragma once

#include "core/python/runtime/objects.h"

namespace framewise::python {

/// Owns a row of the arena's `Shelf`, and gives it back when it is collected.
struct Row : Header {
    int number = 0;
};
/// Pushes a row of so many zeros. It raises a MemoryError past the limit.
Row& pushRow(lua_State* lua, Integer size);
inline Shelf& shelfOf(lua_State* lua)
{
    return Sandbox::of(lua).arena().shelf;
}

struct Tuple : Header {
    Integer size = 0;
};
/// A tuple's items are its user values. Lua limits those, so a longer tuple has one, which is a table of
/// them.
inline constexpr Integer longestInlineTuple = 64;

/// The list or the tuple at a stack index. Indexes count from 0, and are not checked.
///
/// A list's items are its table's own, under their indexes, unless they are many numbers, which lie in a
/// `Row`. Each change is reported to the sandbox's observer.
class Sequence
{
public:
    Sequence(lua_State* lua, int index);

    Integer size() const;
    void push(Integer index) const;
    /// These are only for a list. The first two pop the item.
    void set(Integer index) const;
    void append() const;
    void shrinkTo(Integer kept) const;
    /// The items, if they lie in a row.
    std::optional<Series> series() const;
    /// Does nothing unless all the items are numbers that a row can hold.
    void moveToRowIfLong() const;

private:
    void report(Integer index) const;
    /// The number of the list's row; negative if it has none.
    int row() const;
    void moveFromRow() const;

    lua_State* m_lua;
    int m_index;
    bool m_isTuple;
};

/// These replace so many items on top of the stack by a list or a tuple of them. They return 1.
int packList(lua_State* lua, int items = 0);
int packTuple(lua_State* lua, int items);
/// These push a new list or tuple with an iterable's items. They return 1.
int pushListOf(lua_State* lua, int iterable);
int pushTupleOf(lua_State* lua, int iterable);

/// The index that the int at `key` means among so many items. It raises "`what` index out of range".
Integer checkIndex(lua_State* lua, int key, Integer size, const char* what);

/// What a range gives, or what a slice picks.
struct Steps {
    Integer first = 0;
    Integer step = 1;
    Integer count = 0;

    Integer at(Integer index) const { return first + index * step; }
};
struct Range : Header {
    Steps steps;
    Integer stop = 0;
};
/// A slice has its start, stop and step as its three user values.
Steps stepsOfSlice(lua_State* lua, int slice, Integer size, Integer* end = nullptr);

/// The dict or the set at a stack index. A set is a dict whose values are bools that mean nothing. Keys stay
/// in the order in which they were added, and each change is reported to the sandbox's observer.
class Mapping
{
public:
    Mapping(lua_State* lua, int index) : m_lua(lua), m_index(lua_absindex(lua, index)) {}

    Integer size() const;
    /// Pushes the value under the key at a stack index. If there is none, this returns false and pushes
    /// nothing.
    bool push(int key) const;
    bool has(int key) const;
    /// Pops the value.
    void set(int key) const;
    bool remove(int key) const;
    /// Pushes the next key and its value, from a place that starts at 0 and that this moves on. At the end,
    /// it returns false and pushes nothing.
    bool pushEntry(Integer& place) const;
    /// The same for the entry that was added last.
    bool pushLastEntry() const;

private:
    /// Pushes the Lua key under which an equal key's value lies, or would lie.
    void pushSlot(int key, bool adds) const;
    void leaveBucket(int key, int slot) const;
    void report(int slot) const;

    lua_State* m_lua;
    int m_index;
};

/// These push an empty one, and return 1.
int pushDict(lua_State* lua);
int pushSet(lua_State* lua);

} // namespace framewise::python
