#include "core/run/tablelibrary.h"

#include "core/run/library.h"
#include "core/run/sandbox.h"

#include <lauxlib.h>

#include <algorithm>
#include <numeric>

namespace framewise::tables {
namespace {

/// Instructions charged for each element that a function touches.
constexpr Integer elementCost = 4;

void chargeRange(lua_State* lua, Integer first, Integer last)
{
    const double count = static_cast<double>(last) - static_cast<double>(first) + 1;
    Sandbox::of(lua).charge(static_cast<Integer>(std::clamp(count, 0.0, 1e12)) * elementCost);
}

Integer length(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    return luaL_len(lua, 1);
}

/// Stores the top of the stack in the first argument.
void store(lua_State* lua, Integer index)
{
    lua_seti(lua, 1, index);
    if (LibraryObserver* observer = Sandbox::of(lua).observer()) {
        lua_pushinteger(lua, index);
        observer->written(1);
        lua_pop(lua, 1);
    }
}

/// Tables and functions are ordered by age, since their addresses differ from run to run.
Value sortKey(lua_State* lua, int index)
{
    Sandbox::of(lua).charge(elementCost * 4);
    if (lua_iscfunction(lua, index) != 0) {
        constexpr std::uintptr_t withinPage = 0xFFF;
        return TableRef{
            -static_cast<int>(reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index)) & withinPage)};
    }
    if (lua_istable(lua, index) || lua_isfunction(lua, index))
        return TableRef{static_cast<int>(Arena::serial(lua_topointer(lua, index)))};
    return toValue(lua, index);
}

int nextOfPairs(lua_State* lua)
{
    Integer position = lua_tointeger(lua, lua_upvalueindex(3));
    while (lua_rawgeti(lua, lua_upvalueindex(2), ++position) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL) {
            lua_pushinteger(lua, position);
            lua_replace(lua, lua_upvalueindex(3));
            return 2;
        }
        lua_pop(lua, 2); // Removed since the loop began.
    }
    return 1;
}

} // namespace

int callStock(lua_State* lua)
{
    // Called directly, so that its errors name the function and the script's line.
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

int pairs(lua_State* lua)
{
    if (luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    lua_newtable(lua);
    std::vector<std::pair<Value, Integer>> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_copy(lua, -2, -1);
        keys.emplace_back(sortKey(lua, -1), static_cast<Integer>(keys.size()) + 1);
        lua_rawseti(lua, 2, keys.back().second);
    }
    std::ranges::sort(keys, [](const auto& a, const auto& b) { return keyLess(a.first, b.first); });
    lua_pushvalue(lua, 1);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    Integer position = 0;
    for (const auto& key : keys) {
        lua_rawgeti(lua, 2, key.second);
        lua_rawseti(lua, -2, ++position);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, &nextOfPairs, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

int next(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const Value previous = sortKey(lua, 2);
    Value best;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        Value key = sortKey(lua, -2);
        if ((isNil(previous) || keyLess(previous, key)) && (isNil(best) || keyLess(key, best))) {
            best = std::move(key);
            lua_copy(lua, -2, 3);
        }
    }
    if (isNil(best))
        return 1;
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return 2;
}

int rawSet(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checkany(lua, 3);
    lua_settop(lua, 3);
    lua_pushvalue(lua, 2);
    lua_insert(lua, 3);
    lua_rawset(lua, 1);
    if (LibraryObserver* observer = Sandbox::of(lua).observer())
        observer->written(1);
    lua_settop(lua, 1);
    return 1;
}

int insert(lua_State* lua)
{
    const Integer size = length(lua);
    const int arguments = lua_gettop(lua);
    if (arguments != 2 && arguments != 3)
        return luaL_error(lua, "wrong number of arguments to 'insert'");
    luaL_argcheck(lua, size < LUA_MAXINTEGER, 1, "too long");
    const Integer position = arguments == 3 ? luaL_checkinteger(lua, 2) : size + 1;
    luaL_argcheck(lua, position >= 1 && position <= size + 1, 2, "position out of bounds");
    chargeRange(lua, position, size);
    for (Integer i = size + 1; i > position; --i) {
        lua_geti(lua, 1, i - 1);
        store(lua, i);
    }
    store(lua, position);
    return 0;
}

int remove(lua_State* lua)
{
    const Integer size = length(lua);
    Integer position = luaL_optinteger(lua, 2, size);
    luaL_argcheck(lua, position == size || (position >= 1 && position - 1 <= size), 2,
                  "position out of bounds");
    chargeRange(lua, position, size);
    lua_geti(lua, 1, position);
    for (; position < size; ++position) {
        lua_geti(lua, 1, position + 1);
        store(lua, position);
    }
    lua_pushnil(lua);
    store(lua, position);
    return 1;
}

int concat(lua_State* lua)
{
    const Integer last = luaL_optinteger(lua, 4, length(lua));
    chargeRange(lua, luaL_optinteger(lua, 3, 1), last);
    lua_settop(lua, 3);
    lua_pushinteger(lua, last); // A __len could answer differently the second time.
    return callStock(lua);
}

int unpack(lua_State* lua)
{
    const Integer last = lua_isnoneornil(lua, 3) ? luaL_len(lua, 1) : luaL_checkinteger(lua, 3);
    chargeRange(lua, luaL_optinteger(lua, 2, 1), last);
    lua_settop(lua, 2);
    lua_pushinteger(lua, last);
    return callStock(lua);
}

int sort(lua_State* lua)
{
    const Integer size = length(lua);
    chargeRange(lua, 1, size);
    if (!lua_isnoneornil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_settop(lua, 2);
    lua_newtable(lua);
    for (Integer i = 1; i <= size; ++i) {
        lua_geti(lua, 1, i);
        lua_rawseti(lua, 3, i);
    }
    std::vector<Integer> order(static_cast<std::size_t>(std::max<Integer>(size, 0)));
    std::iota(order.begin(), order.end(), 1);

    // Stock Lua's sort is repeatable up to this size. Beyond it, it picks pivots by the clock.
    constexpr Integer repeatableSize = 100;
    if (size <= repeatableSize) {
        lua_pushvalue(lua, lua_upvalueindex(1));
        lua_pushvalue(lua, 3);
        lua_pushvalue(lua, 2);
        lua_call(lua, 2, 0);
    } else {
        const auto less = [lua](Integer a, Integer b) {
            Sandbox::of(lua).charge(elementCost);
            lua_pushvalue(lua, 2);
            lua_rawgeti(lua, 3, a);
            lua_rawgeti(lua, 3, b);
            Sandbox::of(lua).charge(
                static_cast<Integer>(lua_type(lua, -1) == LUA_TSTRING ? lua_rawlen(lua, -1) / 64 : 0));
            const bool byFunction = !lua_isnil(lua, 2);
            if (byFunction)
                lua_call(lua, 2, 1);
            const int result = byFunction ? lua_toboolean(lua, -1) : lua_compare(lua, -2, -1, LUA_OPLT);
            lua_settop(lua, 3);
            return result != 0;
        };
        // Merging stays in bounds whatever the script's comparison answers; std::sort does not.
        std::vector<Integer> merged(order.size());
        for (Integer width = 1; width < size; width *= 2, order.swap(merged)) {
            const auto at = [&](Integer i) { return order.begin() + std::min(i, size); };
            for (Integer i = 0; i < size; i += 2 * width)
                std::merge(at(i), at(i + width), at(i + width), at(i + 2 * width), merged.begin() + i, less);
        }
    }
    Integer position = 0;
    for (const Integer from : order) {
        lua_rawgeti(lua, 3, from);
        store(lua, ++position);
    }
    return 0;
}

} // namespace framewise::tables
