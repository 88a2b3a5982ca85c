#include "core/run/statereader.h"

#include "core/run/host/luastack.h"
#include "core/run/variables.h"

#include <algorithm>

namespace framewise {

namespace {

constexpr const char* anchors = "framewise.anchors";

} // namespace

void StateReader::prepare(lua_State* lua)
{
    lua_newtable(lua);
    lua_setfield(lua, LUA_REGISTRYINDEX, anchors);
}

StateReader::StateReader(Variables& variables) : m_variables(variables), m_lua(variables.lua())
{
    lua_getfield(m_lua, LUA_REGISTRYINDEX, anchors);
    m_anchors = luaL_ref(m_lua, LUA_REGISTRYINDEX);
    m_state.tables.clear();
    lua_pushglobaltable(m_lua);
    read(-1);
    lua_pop(m_lua, 1);
    for (const std::string& name : variables.locals()) {
        const Value value = readField(0, name);
        m_state.set(0, name, value);
    }
}

void StateReader::pushTable(int table) const
{
    lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_anchors);
    lua_rawgeti(m_lua, -1, table + 1);
    lua_remove(m_lua, -2);
}

Value StateReader::identify(int index)
{
    if (!lua_istable(m_lua, index))
        return toValue(m_lua, index);
    const auto [known, added] =
        m_ids.try_emplace(lua_topointer(m_lua, index), static_cast<int>(m_ids.size()));
    if (added) {
        index = lua_absindex(m_lua, index);
        lua_rawgeti(m_lua, LUA_REGISTRYINDEX, m_anchors);
        lua_pushvalue(m_lua, index);
        lua_rawseti(m_lua, -2, known->second + 1);
        lua_pop(m_lua, 1);
    }
    return TableRef{known->second, identityOf(m_lua, index)};
}

void StateReader::noteParent(int table, int index)
{
    const int type = luaL_getmetafield(m_lua, index, "__index");
    if (type == LUA_TTABLE && table != 0)
        m_state.parents[table] = std::get<TableRef>(identify(-1)).id;
    lua_pop(m_lua, type == LUA_TNIL ? 0 : 1);
}

void StateReader::readParent(int index)
{
    if (const auto known = m_ids.find(lua_topointer(m_lua, index)); known != m_ids.end()) {
        noteParent(known->second, index);
        readQueued();
    }
}

/// Bodies of one kind have the same fields in the same order, which then need no reading or sorting.
std::optional<State::Table> StateReader::readLikeLast()
{
    if (m_patternKeys.empty() || m_values + m_patternKeys.size() > limits::values)
        return std::nullopt;
    State::Table table = m_pattern;
    State::Entry* entries = table.data();
    auto expected = m_patternKeys.begin();
    for (lua_pushnil(m_lua); lua_next(m_lua, -2) != 0; lua_pop(m_lua, 1), ++expected) {
        if (expected == m_patternKeys.end() || lua_topointer(m_lua, -2) != expected->first) {
            lua_pop(m_lua, 2);
            return std::nullopt;
        }
        entries[expected->second].value = identify(-1);
    }
    if (expected != m_patternKeys.end())
        return std::nullopt;
    m_values += m_patternKeys.size();
    return table;
}

State::Table StateReader::readTable(int id)
{
    pushTable(id);
    noteParent(id, -1);
    std::optional<State::Table> alike = readLikeLast();
    State::Table table = alike ? std::move(*alike) : keepAsPattern(readEntries(id));
    lua_pop(m_lua, 1);
    return table;
}

StateReader::Entries StateReader::readEntries(int id)
{
    Entries found;
    m_patternKeys.clear();
    bool hasOnlyNames = id != 0;
    for (lua_pushnil(m_lua); lua_next(m_lua, -2) != 0; lua_pop(m_lua, 1)) {
        if (++m_values > limits::values) {
            m_state.complete = false;
            // The variables themselves come first, so that a huge table never hides them.
            if (id != 0) {
                lua_pop(m_lua, 2);
                found.clear();
                break;
            }
        }
        Value key = toValue(m_lua, -2);
        hasOnlyNames = hasOnlyNames && std::holds_alternative<std::string>(key);
        m_patternKeys.emplace_back(lua_topointer(m_lua, -2), 0);
        if (isScalar(key) && !(id == 0 && m_variables.isBuiltIn(key, -1)))
            found.push_back({{std::move(key), identify(-1)}, found.size()});
    }
    if (!hasOnlyNames || found.empty())
        m_patternKeys.clear();
    return found;
}

State::Table StateReader::keepAsPattern(Entries found)
{
    const auto key = [](const auto& one) -> const Value& { return one.first.key; };
    if (!std::ranges::is_sorted(found, keyLess, key))
        std::ranges::sort(found, keyLess, key);
    State::Table table;
    table.reserve(std::ssize(found));
    for (auto& [entry, position] : found) {
        if (!m_patternKeys.empty())
            m_patternKeys[position].second = table.size();
        table.push_back(std::move(entry));
    }
    return m_pattern = table;
}

void StateReader::readQueued()
{
    while (m_state.tables.size() < m_ids.size())
        m_state.tables.push_back(readTable(static_cast<int>(m_state.tables.size())));
    // Once the script runs on, a key's address may be another string's.
    m_patternKeys.clear();
}

Value StateReader::read(int index)
{
    Value value = identify(index);
    readQueued();
    return value;
}

Value StateReader::readField(int table, const Value& key)
{
    const auto* name = std::get_if<std::string>(&key);
    if (table == 0 && name) {
        m_variables.push(*name);
    } else {
        pushTable(table);
        pushValue(m_lua, key);
        lua_rawget(m_lua, -2);
        lua_remove(m_lua, -2);
    }
    Value value = table == 0 && m_variables.isBuiltIn(key, -1) ? Value() : read(-1);
    lua_pop(m_lua, 1);
    return value;
}

} // namespace framewise
