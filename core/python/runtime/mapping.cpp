// How dicts and sets keep their entries.
//
// A value lies in the table itself, so that compiled code reads it at once. It lies under its key, or if
// equal keys can be different Lua values, under the first of those that was added.
#include "core/python/library/basics.h"
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

void pushPart(lua_State* lua, int mapping, Hidden part)
{
    if (lua_rawgeti(lua, mapping, part) != LUA_TNIL)
        return;
    lua_pop(lua, 1);
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_rawseti(lua, mapping, part);
}

/// True if only Lua's own equality makes another key equal to this one.
bool isOwnSlot(lua_State* lua, int key, Kind kind)
{
    if (kind == Kind::Float)
        return std::abs(lua_tonumber(lua, key)) < static_cast<double>(wholeBound);
    return kind == Kind::Int || kind == Kind::Str || kind <= Kind::NotImplemented || kind == Kind::Function ||
           kind == Kind::Class || (kind == Kind::Object && !hasSpecial(lua, key, "__hash__"));
}

/// Closes the gaps that removed keys have left in the order.
void compactOrder(lua_State* lua, int mapping)
{
    pushPart(lua, mapping, orderKey);
    pushPart(lua, mapping, placesKey);
    const int order = lua_gettop(lua) - 1;
    const Integer used = numberIn(lua, mapping, usedKey);
    Integer kept = 0;
    for (Integer place = 0; place < used; ++place, lua_settop(lua, order + 1)) {
        const bool isThere = lua_rawgeti(lua, order, 2 * place + 1) != LUA_TNIL;
        lua_rawgeti(lua, order, 2 * place + 2);
        for (const int half : {1, 2}) {
            lua_pushnil(lua);
            lua_rawseti(lua, order, 2 * place + half);
        }
        if (!isThere)
            continue;
        lua_rawseti(lua, order, 2 * kept + 2);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, order, 2 * kept + 1);
        lua_pushinteger(lua, kept++);
        lua_rawset(lua, order + 1);
    }
    setNumber(lua, mapping, usedKey, kept);
    lua_pop(lua, 2);
}

} // namespace

Integer Mapping::size() const
{
    return numberIn(m_lua, m_index, lengthKey);
}

void Mapping::pushSlot(int key, bool adds) const
{
    makeRoom(m_lua);
    const Kind kind = kindOf(m_lua, key);
    const int slot = lua_gettop(m_lua) + 1;
    if (kind == Kind::Bool)
        return lua_pushinteger(m_lua, lua_toboolean(m_lua, key));
    if (isOwnSlot(m_lua, key, kind))
        return lua_pushvalue(m_lua, key);
    const Integer hash = hashOf(m_lua, key);
    pushPart(m_lua, m_index, bucketsKey);
    // An object may be equal to a whole number, as a member of an IntEnum is.
    lua_pushinteger(m_lua, hash);
    if (kind == Kind::Object && lua_rawgeti(m_lua, m_index, hash) != LUA_TNIL &&
        isEqual(m_lua, key, slot + 1)) {
        lua_pop(m_lua, 1);
        keepAt(m_lua, slot);
        return;
    }
    lua_settop(m_lua, slot);
    // A bucket lists each key and its slot.
    const bool hasBucket = lua_rawgeti(m_lua, slot, hash) != LUA_TNIL;
    for (int place = 1; hasBucket && lua_rawgeti(m_lua, slot + 1, place) != LUA_TNIL;
         place += 2, lua_pop(m_lua, 1)) {
        charge(m_lua, 4);
        if (isSameOrEqual(m_lua, -1, key)) {
            lua_rawgeti(m_lua, slot + 1, place + 1);
            keepAt(m_lua, slot);
            return;
        }
    }
    if (adds && !hasBucket) {
        lua_createtable(m_lua, 2, 0);
        lua_copy(m_lua, -1, slot + 1);
        lua_rawseti(m_lua, slot, hash);
    }
    // A huge float must not be taken for a hidden key, and NaN can be no key at all.
    if (kind == Kind::Float)
        lua_newtable(m_lua);
    else
        lua_pushvalue(m_lua, key);
    for (const int part : {key, lua_gettop(m_lua)}) {
        if (adds) {
            lua_pushvalue(m_lua, part);
            appendTo(m_lua, slot + 1);
        }
    }
    keepAt(m_lua, slot);
}

void Mapping::report(int slot) const
{
    if (!Sandbox::of(m_lua).observer() || lua_type(m_lua, slot) > LUA_TSTRING)
        return;
    int isWhole = 0;
    const Integer whole = lua_type(m_lua, slot) == LUA_TNUMBER ? lua_tointegerx(m_lua, slot, &isWhole) : 0;
    if (isWhole)
        lua_pushinteger(m_lua, whole + 1);
    else
        lua_pushvalue(m_lua, slot);
    reportWrite(m_lua, m_index);
}

bool Mapping::push(int key) const
{
    pushSlot(absolute(m_lua, key), false);
    const bool has = lua_rawget(m_lua, m_index) != LUA_TNIL;
    lua_pop(m_lua, has ? 0 : 1);
    return has;
}

bool Mapping::has(int key) const
{
    const bool found = push(key);
    lua_pop(m_lua, found ? 1 : 0);
    return found;
}

void Mapping::set(int key) const
{
    key = absolute(m_lua, key);
    const int value = lua_gettop(m_lua);
    const int slot = value + 1;
    // Compiled code takes any other value that it finds under a key for an item, which a set has not.
    if (lua_isboolean(m_lua, value) && kindOf(m_lua, m_index) == Kind::Set) {
        pushBool(m_lua, false);
        lua_replace(m_lua, value);
    }
    pushSlot(key, true);
    lua_pushvalue(m_lua, slot);
    if (lua_rawget(m_lua, m_index) == LUA_TNIL) {
        const Integer count = size();
        if (numberIn(m_lua, m_index, usedKey) > 2 * count + 8)
            compactOrder(m_lua, m_index);
        const Integer place = numberIn(m_lua, m_index, usedKey);
        // The order lists each slot and its key.
        pushPart(m_lua, m_index, orderKey);
        lua_pushvalue(m_lua, slot);
        lua_rawseti(m_lua, -2, 2 * place + 1);
        lua_pushvalue(m_lua, key);
        lua_rawseti(m_lua, -2, 2 * place + 2);
        // The places are only kept once a key has been removed.
        if (lua_rawgeti(m_lua, m_index, placesKey) != LUA_TNIL) {
            lua_pushvalue(m_lua, slot);
            lua_pushinteger(m_lua, place);
            lua_rawset(m_lua, -3);
        }
        setNumber(m_lua, m_index, usedKey, place + 1);
        setNumber(m_lua, m_index, lengthKey, count + 1);
    }
    lua_pushvalue(m_lua, slot);
    lua_pushvalue(m_lua, value);
    lua_rawset(m_lua, m_index);
    report(slot);
    lua_settop(m_lua, value - 1);
}

bool Mapping::remove(int key) const
{
    key = absolute(m_lua, key);
    pushSlot(key, false);
    const int slot = lua_gettop(m_lua);
    const auto erase = [&](int table) {
        lua_pushvalue(m_lua, slot);
        lua_pushnil(m_lua);
        lua_rawset(m_lua, table);
    };
    lua_pushvalue(m_lua, slot);
    const bool has = lua_rawget(m_lua, m_index) != LUA_TNIL;
    if (has) {
        if (lua_rawgeti(m_lua, m_index, placesKey) == LUA_TNIL)
            compactOrder(m_lua, m_index);
        pushPart(m_lua, m_index, placesKey);
        lua_pushvalue(m_lua, slot);
        lua_rawget(m_lua, -2);
        const Integer place = lua_tointeger(m_lua, -1);
        erase(lua_gettop(m_lua) - 1);
        erase(m_index);
        pushPart(m_lua, m_index, orderKey);
        for (const int half : {1, 2}) {
            lua_pushnil(m_lua);
            lua_rawseti(m_lua, -2, 2 * place + half);
        }
        Integer used = numberIn(m_lua, m_index, usedKey);
        for (const int order = lua_gettop(m_lua);
             used > 0 && lua_rawgeti(m_lua, order, 2 * used - 1) == LUA_TNIL; lua_pop(m_lua, 1))
            --used;
        setNumber(m_lua, m_index, usedKey, used);
        setNumber(m_lua, m_index, lengthKey, size() - 1);
        if (lua_type(m_lua, slot) > LUA_TSTRING && !isOwnSlot(m_lua, key, kindOf(m_lua, key)))
            leaveBucket(key, slot);
        report(slot);
    }
    lua_settop(m_lua, slot - 1);
    return has;
}

void Mapping::leaveBucket(int key, int slot) const
{
    const Integer hash = hashOf(m_lua, key);
    pushPart(m_lua, m_index, bucketsKey);
    if (lua_rawgeti(m_lua, -1, hash) == LUA_TNIL)
        return;
    const int bucket = lua_gettop(m_lua);
    const auto last = static_cast<Integer>(lua_rawlen(m_lua, bucket));
    Integer place = 2;
    for (; place < last && (lua_rawgeti(m_lua, bucket, place), !lua_rawequal(m_lua, -1, slot));
         lua_pop(m_lua, 1))
        place += 2;
    for (const int back : {0, 1}) {
        lua_rawgeti(m_lua, bucket, last - back);
        lua_rawseti(m_lua, bucket, place - back);
        lua_pushnil(m_lua);
        lua_rawseti(m_lua, bucket, last - back);
    }
    if (last == 2) {
        lua_pushnil(m_lua);
        lua_rawseti(m_lua, bucket - 1, hash);
    }
}

bool Mapping::pushEntry(Integer& place) const
{
    const Integer used = numberIn(m_lua, m_index, usedKey);
    lua_rawgeti(m_lua, m_index, orderKey);
    for (; place < used; lua_pop(m_lua, 1)) {
        if (lua_rawgeti(m_lua, -1, 2 * place++ + 1) == LUA_TNIL)
            continue;
        lua_rawget(m_lua, m_index);
        lua_rawgeti(m_lua, -2, 2 * place);
        lua_replace(m_lua, -3);
        return true;
    }
    lua_pop(m_lua, 1);
    return false;
}

bool Mapping::pushLastEntry() const
{
    Integer place = std::max<Integer>(numberIn(m_lua, m_index, usedKey) - 1, 0);
    return pushEntry(place);
}

int pushDict(lua_State* lua)
{
    lua_createtable(lua, 0, 4);
    setType(lua, "dict");
    return 1;
}

int pushSet(lua_State* lua)
{
    lua_createtable(lua, 0, 4);
    setType(lua, "set");
    return 1;
}

} // namespace framewise::python
