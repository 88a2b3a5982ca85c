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

StateReader::StateReader(Variables& variables) : m_variables(variables), m_guest(variables.sandbox().guest())
{
    lua_getfield(lua(), LUA_REGISTRYINDEX, anchors);
    m_anchors = luaL_ref(lua(), LUA_REGISTRYINDEX);
    m_state.tables.clear();
    lua_pushglobaltable(lua());
    read(-1);
    lua_pop(lua(), 1);
    for (const std::string& name : variables.locals()) {
        const Value value = readField(0, name);
        m_state.set(0, name, value);
    }
}

lua_State* StateReader::lua() const
{
    return m_variables.sandbox().lua();
}

void StateReader::pushTable(int table) const
{
    lua_rawgeti(lua(), LUA_REGISTRYINDEX, m_anchors);
    lua_rawgeti(lua(), -1, table + 1);
    lua_remove(lua(), -2);
}

Value StateReader::identify(int index)
{
    Value value = toValue(lua(), index);
    auto* table = std::get_if<TableRef>(&value);
    if (!table)
        return value;
    const auto [known, added] =
        m_ids.try_emplace(lua_topointer(lua(), index), static_cast<int>(m_ids.size()));
    if (added) {
        index = lua_absindex(lua(), index);
        lua_rawgeti(lua(), LUA_REGISTRYINDEX, m_anchors);
        lua_pushvalue(lua(), index);
        lua_rawseti(lua(), -2, known->second + 1);
        lua_pop(lua(), 1);
    }
    table->id = known->second;
    return value;
}

void StateReader::noteParent(int table, int index)
{
    const int type = luaL_getmetafield(lua(), index, "__index");
    if (type == LUA_TTABLE && table != 0)
        m_state.parents[table] = std::get<TableRef>(identify(-1)).id;
    lua_pop(lua(), type == LUA_TNIL ? 0 : 1);
}

void StateReader::readParent(int index)
{
    if (const auto known = m_ids.find(lua_topointer(lua(), index)); known != m_ids.end()) {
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
    for (lua_pushnil(lua()); lua_next(lua(), -2) != 0; lua_pop(lua(), 1), ++expected) {
        if (expected == m_patternKeys.end() || lua_topointer(lua(), -2) != expected->first) {
            lua_pop(lua(), 2);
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
    if (m_guest)
        return readGuestTable(id);
    pushTable(id);
    noteParent(id, -1);
    std::optional<State::Table> alike = readLikeLast();
    State::Table table = alike ? std::move(*alike) : keepAsPattern(readEntries(id));
    lua_pop(lua(), 1);
    return table;
}

State::Table StateReader::readGuestTable(int id)
{
    luaL_checkstack(lua(), LUA_MINSTACK, nullptr);
    pushTable(id);
    if (const Integer latest = m_guest->latestKey(lua()); latest >= 0)
        m_state.latest[id] = latest;
    Entries found;
    if (std::optional<Series> numbers = m_guest->seriesOnTop(lua())) {
        m_state.series[id] = std::move(*numbers);
    } else {
        m_guest->forEachEntry(lua(), [&](Value key) {
            m_state.complete = m_state.complete && ++m_values <= limits::values;
            found.push_back({{std::move(key), identify(-1)}, 0});
            return m_state.complete || id == 0;
        });
    }
    lua_pop(lua(), 1);
    return keepAsPattern(m_state.complete || id == 0 ? std::move(found) : Entries());
}

StateReader::Entries StateReader::readEntries(int id)
{
    Entries found;
    m_patternKeys.clear();
    bool hasOnlyNames = id != 0;
    for (lua_pushnil(lua()); lua_next(lua(), -2) != 0; lua_pop(lua(), 1)) {
        if (++m_values > limits::values) {
            m_state.complete = false;
            // The variables themselves come first, so that a huge table never hides them.
            if (id != 0) {
                lua_pop(lua(), 2);
                found.clear();
                break;
            }
        }
        Value key = toValue(lua(), -2);
        hasOnlyNames = hasOnlyNames && std::holds_alternative<std::string>(key);
        m_patternKeys.emplace_back(lua_topointer(lua(), -2), 0);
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
    } else if (m_guest) {
        pushTable(table);
        m_guest->replaceByField(lua(), key, false);
    } else {
        pushTable(table);
        pushValue(lua(), key);
        lua_rawget(lua(), -2);
        lua_remove(lua(), -2);
    }
    Value value = table == 0 && m_variables.isBuiltIn(key, -1) ? Value() : read(-1);
    lua_pop(lua(), 1);
    return value;
}

} // namespace framewise
