#include "core/python/library/basics.h"

#include <cmath>

namespace framewise::python {

namespace {

struct SortedItem {
    /// Its key, if all the keys are numbers.
    double key;
    Integer place;
};

/// A stable sort that, unlike the standard library's, is safe when the comparisons contradict each other.
/// Below 64 items it makes the comparisons that CPython does, so a NaN or an error is met in the same way.
template <typename Less>
void sortStably(std::span<SortedItem> items, std::vector<SortedItem>& spare, const Less& less)
{
    if (items.size() >= 64) {
        const auto first = items.first(items.size() / 2);
        const auto second = items.subspan(first.size());
        sortStably(first, spare, less);
        sortStably(second, spare, less);
        if (less(second.front(), first.back()))
            std::copy(spare.begin(), std::ranges::merge(first, second, spare.begin(), less).out,
                      items.begin());
        return;
    }
    const bool descends = less(items[1], items[0]);
    auto next = items.begin() + 2;
    while (next != items.end() && less(*next, *(next - 1)) == descends)
        ++next;
    if (descends)
        std::reverse(items.begin(), next);
    for (; next != items.end(); ++next)
        std::rotate(std::upper_bound(items.begin(), next, *next, less), next, next + 1);
}

} // namespace

void sortList(lua_State* lua, int list, int key, bool isReversed)
{
    const int top = lua_gettop(lua);
    const Sequence target(lua, list);
    // The program's own code runs during the sort, so it works on copies that no program can reach.
    pushListOf(lua, list);
    const Sequence items(lua, -1);
    const Integer size = items.size();
    charge(lua, size * std::bit_width(static_cast<std::uint64_t>(size)) / 2);
    if (isGiven(lua, key)) {
        packList(lua);
        const Sequence results(lua, -1);
        for (Integer place = 0; place < size; ++place) {
            lua_pushvalue(lua, key);
            items.push(place);
            callFunction(lua, 1);
            results.append();
        }
    }
    const Sequence keys(lua, -1);

    std::vector<SortedItem> order;
    bool areNumbers = true;
    for (Integer place = 0; place < size; ++place) {
        keys.push(place);
        order.push_back({lua_type(lua, -1) == LUA_TNUMBER ? lua_tonumber(lua, -1) : 0, place});
        areNumbers = areNumbers && lua_type(lua, -1) == LUA_TNUMBER &&
                     (!lua_isinteger(lua, -1) || std::abs(order.back().key) < 0x1p53);
        lua_pop(lua, 1);
    }
    if (isReversed)
        std::ranges::reverse(order);
    std::vector<SortedItem> spare(order.size());
    if (size > 1 && areNumbers) {
        sortStably(order, spare,
                   [](const SortedItem& left, const SortedItem& right) { return left.key < right.key; });
    } else if (size > 1) {
        sortStably(order, spare, [&](const SortedItem& left, const SortedItem& right) {
            charge(lua, 2);
            keys.push(left.place);
            keys.push(right.place);
            const bool less = isLess(lua, -2, -1);
            lua_pop(lua, 2);
            return less;
        });
    }
    if (isReversed)
        std::ranges::reverse(order);

    if (target.size() != size)
        raiseError(lua, "ValueError", "list modified during sort");
    for (Integer place = 0; place < size; ++place) {
        items.push(order[place].place);
        target.set(place);
    }
    lua_settop(lua, top);
}

} // namespace framewise::python
