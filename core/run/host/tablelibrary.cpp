#include "core/run/host/tablelibrary.h"

#include "core/run/host/luastack.h"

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
    return Sandbox::of(lua).isLuaJit ? static_cast<Integer>(lua_rawlen(lua, 1)) : luaL_len(lua, 1);
}

/// Stores the top of the stack in an argument.
void store(lua_State* lua, Integer index, int table = 1)
{
    // LuaJIT's table functions take no notice of metatables.
    (Sandbox::of(lua).isLuaJit ? lua_rawseti : lua_seti)(lua, table, index);
    if (LibraryObserver* observer = Sandbox::of(lua).observer()) {
        lua_pushinteger(lua, index);
        observer->written(table);
        lua_pop(lua, 1);
    }
}

} // namespace

int callStock(lua_State* lua)
{
    // Called directly, so that its errors name the function and the script's line.
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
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
    luaL_argcheck(lua, Sandbox::of(lua).isLuaJit || (position >= 1 && position <= size + 1), 2,
                  "position out of bounds");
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
    if (Sandbox::of(lua).isLuaJit && (position < 1 || position > size))
        return 0;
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

int move(lua_State* lua)
{
    const Integer first = luaL_checkinteger(lua, 2);
    const Integer last = luaL_checkinteger(lua, 3);
    const Integer to = luaL_checkinteger(lua, 4);
    const int target = lua_isnoneornil(lua, 5) ? 1 : 5;
    luaL_checktype(lua, 1, LUA_TTABLE);
    luaL_checktype(lua, target, LUA_TTABLE);
    chargeRange(lua, first, last);
    const Integer count = last < first ? 0 : last - first + 1;
    luaL_argcheck(lua, count == 0 || to <= LUA_MAXINTEGER - count + 1, 4, "destination wrap around");
    const bool backward = to > first && to <= last && lua_rawequal(lua, 1, target) != 0;
    for (Integer done = 0; done < count; ++done) {
        const Integer offset = backward ? count - 1 - done : done;
        lua_geti(lua, 1, first + offset);
        store(lua, to + offset, target);
    }
    lua_pushvalue(lua, target);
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
