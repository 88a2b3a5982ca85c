#include "core/run/host/tablelibrary.h"

#include "core/run/host/luastack.h"

#include <algorithm>

namespace framewise::tables {
namespace {

/// The registry key of a table that has, for each table being traversed, its sorted keys. Index 0 of such a
/// list holds the position of the key that was given last.
constexpr const char* traversals = "framewise.traversals";
/// Instructions charged for sorting a key; looking at one costs 1.
constexpr Integer sortingCost = 16;
/// Up to this size, looking through a table for each next key is as quick as sorting it.
constexpr Integer smallTable = 16;

/// A key's place in the order. It is valid while the key is in its table or on the stack.
struct KeyRank {
    enum Kind : std::uint8_t { Number, String, Boolean, LibraryFunction, Object };

    Kind kind = Number;
    double number = 0;
    /// Tells apart integers that are the same as floats.
    Integer whole = 0;
    std::string_view text;

    auto operator<=>(const KeyRank&) const = default;
};

KeyRank rankOf(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return {KeyRank::Number, lua_tonumber(lua, index), lua_tointeger(lua, index), {}};
    case LUA_TBOOLEAN: return {KeyRank::Boolean, 0, lua_toboolean(lua, index), {}};
    case LUA_TSTRING: return {KeyRank::String, 0, 0, checkText(lua, index)};
    default: break;
    }
    const void* address = lua_topointer(lua, index);
    if (lua_iscfunction(lua, index) == 0)
        return {KeyRank::Object, 0, static_cast<Integer>(identityOf(lua, index)), {}};
    // Only these bits of a library function's address are the same in every run.
    constexpr std::uintptr_t withinPage = 0xFFF;
    const auto bits = reinterpret_cast<std::uintptr_t>(address);
    return {
        KeyRank::LibraryFunction, -static_cast<double>(bits & withinPage), static_cast<Integer>(bits), {}};
}

/// Pushes a list of the first argument's keys in order, leaving out those up to `after`.
void pushSortedKeys(lua_State* lua, const std::optional<KeyRank>& after)
{
    lua_newtable(lua);
    const int found = lua_gettop(lua);
    std::vector<std::pair<KeyRank, Integer>> keys;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(sortingCost);
        const KeyRank rank = rankOf(lua, -2);
        if (after && rank <= *after)
            continue;
        keys.emplace_back(rank, std::ssize(keys) + 1);
        lua_pushvalue(lua, -2);
        lua_rawseti(lua, found, keys.back().second);
    }
    if (std::ranges::is_sorted(keys))
        return;
    std::ranges::sort(keys);
    lua_createtable(lua, static_cast<int>(keys.size()), 0);
    Integer position = 0;
    for (const auto& key : keys) {
        lua_rawgeti(lua, found, key.second);
        lua_rawseti(lua, -2, ++position);
    }
    lua_replace(lua, found);
}

/// Pushes the next of the listed keys that the table still has, and its value. False at the list's end.
bool pushNextListed(lua_State* lua, int table, int keys, Integer& position)
{
    while (lua_rawgeti(lua, keys, ++position) != LUA_TNIL) {
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, table) != LUA_TNIL)
            return true;
        lua_pop(lua, 2);
    }
    return false;
}

int nextOfPairs(lua_State* lua)
{
    Integer position = lua_tointeger(lua, lua_upvalueindex(3));
    if (!pushNextListed(lua, lua_upvalueindex(1), lua_upvalueindex(2), position))
        return 1;
    lua_pushinteger(lua, position);
    lua_replace(lua, lua_upvalueindex(3));
    return 2;
}

/// The first argument's length, if Lua lists its keys as 1, 2, 3 and so on, and it has no others.
std::optional<Integer> lengthOfList(lua_State* lua)
{
    Integer length = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_settop(lua, -2)) {
        if (lua_isinteger(lua, -2) == 0 || lua_tointeger(lua, -2) != ++length) {
            lua_pop(lua, 2);
            return std::nullopt;
        }
    }
    return length;
}

int nextOfList(lua_State* lua)
{
    const Integer length = lua_tointeger(lua, lua_upvalueindex(2));
    for (Integer key = lua_tointeger(lua, lua_upvalueindex(3)) + 1; key <= length; ++key) {
        lua_pushinteger(lua, key);
        lua_copy(lua, -1, lua_upvalueindex(3));
        if (lua_rawgeti(lua, lua_upvalueindex(1), key) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    // LuaJIT goes on to what the loop has added at the end.
    const Integer key =
        std::max(lua_tointeger(lua, lua_upvalueindex(3)), static_cast<lua_Integer>(length)) + 1;
    lua_pushinteger(lua, key);
    lua_copy(lua, -1, lua_upvalueindex(3));
    if (Sandbox::of(lua).isLuaJit && lua_rawgeti(lua, lua_upvalueindex(1), key) != LUA_TNIL)
        return 2;
    lua_pushnil(lua);
    return 1;
}

/// Goes on with the table's remembered traversal, if that last gave the second argument.
bool pushNextRemembered(lua_State* lua)
{
    constexpr int keys = 4;
    lua_settop(lua, 2);
    if (lua_getfield(lua, LUA_REGISTRYINDEX, traversals) != LUA_TTABLE)
        return false;
    lua_pushvalue(lua, 1);
    if (lua_rawget(lua, -2) != LUA_TTABLE)
        return false;
    lua_rawgeti(lua, keys, 0);
    Integer position = lua_tointeger(lua, -1);
    lua_rawgeti(lua, keys, position);
    if (lua_rawequal(lua, -1, 2) == 0 || !pushNextListed(lua, 1, keys, position))
        return false;
    lua_pushinteger(lua, position);
    lua_rawseti(lua, keys, 0);
    return true;
}

/// Remembers the keys after `previous`, of which the first is about to be given.
void rememberTraversal(lua_State* lua, const KeyRank& previous)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, traversals);
    lua_pushvalue(lua, 1);
    pushSortedKeys(lua, previous);
    lua_pushinteger(lua, 1);
    lua_rawseti(lua, -2, 0);
    lua_rawset(lua, -3);
}

} // namespace

int pairs(lua_State* lua)
{
    if (!Sandbox::of(lua).isLuaJit && luaL_getmetafield(lua, 1, "__pairs") != LUA_TNIL) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 3);
        return 3;
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushvalue(lua, 1);
    const std::optional<Integer> length = lengthOfList(lua);
    if (length) {
        Sandbox::of(lua).charge(*length * 4);
        lua_pushinteger(lua, *length);
    } else {
        pushSortedKeys(lua, std::nullopt);
    }
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, length ? &nextOfList : &nextOfPairs, 3);
    lua_pushvalue(lua, 1);
    lua_pushnil(lua);
    return 3;
}

int next(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const std::optional<KeyRank> previous = lua_isnil(lua, 2) ? std::nullopt : std::optional(rankOf(lua, 2));
    if (previous && pushNextRemembered(lua))
        return 2;

    constexpr int bestKey = 3;
    lua_settop(lua, 2);
    lua_pushnil(lua);
    std::optional<KeyRank> best;
    Integer size = 0;
    Integer remaining = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        ++size;
        const KeyRank rank = rankOf(lua, -2);
        if (previous && rank <= *previous)
            continue;
        ++remaining;
        if (!best || rank < *best) {
            best = rank;
            lua_copy(lua, -2, bestKey);
        }
    }
    Sandbox::of(lua).charge(size);
    if (previous && remaining > smallTable) {
        rememberTraversal(lua, *previous);
    } else if (lua_getfield(lua, LUA_REGISTRYINDEX, traversals) == LUA_TTABLE) {
        lua_pushvalue(lua, 1);
        lua_pushnil(lua);
        lua_rawset(lua, -3);
    }
    lua_settop(lua, bestKey);
    if (!best)
        return 1;
    lua_pushvalue(lua, bestKey);
    lua_rawget(lua, 1);
    return 2;
}

void forgetTraversals(lua_State* lua)
{
    lua_pushnil(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, traversals);
}

} // namespace framewise::tables
