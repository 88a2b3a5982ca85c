// How a Machine reads the script's variables. None of this runs the script's code.

#include "core/run/library.h"
#include "core/run/machine.h"
#include "core/run/statereader.h"

#include <QObject>

#include <lua.h>

#include <cmath>

namespace framewise {

bool Machine::isLocal(const Value& name) const
{
    const auto* text = std::get_if<std::string>(&name);
    return text && std::ranges::find(m_locals, *text) != m_locals.end();
}

/// Pushes the variable whose name is at this stack index, and returns its type. Runs no script.
int Machine::pushByKey(int key, bool isLocal)
{
    if (isLocal) {
        lua_getfield(m_lua, LUA_REGISTRYINDEX, capturedLocals);
        lua_pushvalue(m_lua, key);
        if (lua_rawget(m_lua, -2) == LUA_TFUNCTION) {
            // A <const> local may have been folded into the closure, which then has no upvalue.
            if (!lua_getupvalue(m_lua, -1, 1)) {
                const int mask = lua_gethookmask(m_lua);
                const lua_Hook hook = lua_gethook(m_lua);
                lua_sethook(m_lua, nullptr, 0, lua_gethookcount(m_lua));
                lua_pushvalue(m_lua, -1);
                lua_call(m_lua, 0, 1);
                lua_sethook(m_lua, hook, mask, lua_gethookcount(m_lua));
            }
            lua_replace(m_lua, -3);
            lua_pop(m_lua, 1);
            return lua_type(m_lua, -1);
        }
        lua_pop(m_lua, 2);
    }
    lua_pushvalue(m_lua, key);
    return lua_rawget(m_lua, globalsSlot);
}

void Machine::pushVariable(const std::string& name)
{
    // Probes call this too, with a stack of their own that has no fixed slots.
    lua_pushglobaltable(m_lua);
    lua_pushlstring(m_lua, name.data(), name.size());
    if (isLocal(name)) {
        lua_getfield(m_lua, LUA_REGISTRYINDEX, capturedLocals);
        const bool declared = lua_getfield(m_lua, -1, name.c_str()) == LUA_TFUNCTION;
        lua_pop(m_lua, 2);
        if (declared) {
            pushByKey(lua_gettop(m_lua), true);
            lua_replace(m_lua, -3);
            lua_pop(m_lua, 1);
            return;
        }
    }
    lua_rawget(m_lua, -2);
    lua_remove(m_lua, -2);
}

bool Machine::isBuiltIn(int index) const
{
    return lua_iscfunction(m_lua, index) != 0 ||
           (lua_istable(m_lua, index) &&
            std::ranges::find(m_libraryTables, lua_topointer(m_lua, index)) != m_libraryTables.end()) ||
           (lua_type(m_lua, index) == LUA_TSTRING &&
            std::string_view(lua_tostring(m_lua, index)) == LUA_VERSION);
}

State Machine::state()
{
    return std::move(StateReader(*this).state());
}

Value Machine::value(const Path& path)
{
    const auto* name = path.empty() ? nullptr : std::get_if<std::string>(&path.front());
    if (!name)
        return {};
    pushVariable(*name);
    std::size_t depth = 1;
    for (; depth < path.size() && lua_istable(m_lua, -1); ++depth) {
        pushValue(m_lua, path[depth]);
        lua_rawget(m_lua, -2);
        lua_remove(m_lua, -2);
    }
    Value result = depth == path.size() && !(depth == 1 && isBuiltIn(-1)) ? toValue(m_lua, -1) : Value();
    lua_pop(m_lua, 1);
    return result;
}

void Machine::setWatched(std::vector<Path> paths)
{
    m_watchedPaths = std::move(paths);
    pushWatchedKeys();
}

void Machine::pushWatchedKeys()
{
    lua_settop(m_lua, lastSlot);
    m_watched.clear();
    for (const Path& path : m_watchedPaths) {
        lua_checkstack(m_lua, static_cast<int>(path.size()) + LUA_MINSTACK);
        const int first = lua_gettop(m_lua) + 1;
        for (const Value& key : path)
            pushValue(m_lua, key);
        m_watched.push_back({first, lua_gettop(m_lua), isLocal(path.front())});
    }
}

double Machine::number(std::size_t watched, bool& nonFinite)
{
    const Watched& path = m_watched[watched];
    int type = pushByKey(path.firstKey, path.isLocal);
    int key = path.firstKey;
    while (key < path.lastKey && type == LUA_TTABLE) {
        lua_pushvalue(m_lua, ++key);
        type = lua_rawget(m_lua, -2);
    }
    double result = std::numeric_limits<double>::quiet_NaN();
    if (key == path.lastKey && type == LUA_TNUMBER) {
        result = lua_tonumber(m_lua, -1);
        nonFinite = nonFinite || !std::isfinite(result);
    } else if (key == path.lastKey && type == LUA_TBOOLEAN) {
        result = lua_toboolean(m_lua, -1);
    }
    lua_pop(m_lua, key - path.firstKey + 1);
    return result;
}

std::optional<Problem> Machine::checkGlobals()
{
    std::size_t count = 0;
    for (lua_pushnil(m_lua); lua_next(m_lua, globalsSlot) != 0; lua_pop(m_lua, 1))
        count += lua_type(m_lua, -2) == LUA_TSTRING && !isBuiltIn(-1) ? 1 : 0;
    if (count <= limits::globals)
        return std::nullopt;
    // So many are made in a loop, through the table of globals.
    const std::vector<Token>& tokens = m_program->syntax().tokens;
    const auto maker = std::ranges::find_if(
        tokens, [](const Token& token) { return token.text == "_G" || token.text == "_ENV"; });
    return Problem{
        maker == tokens.end() ? 1 : maker->line,
        QObject::tr("The script has more than 10,000 global variables. Keep such values in a table.")};
}

std::vector<std::string> Machine::scalarNames()
{
    std::vector<std::string> names;
    for (lua_pushnil(m_lua); lua_next(m_lua, globalsSlot) != 0; lua_pop(m_lua, 1)) {
        if (lua_type(m_lua, -2) == LUA_TSTRING && !isBuiltIn(-1) && isScalar(toValue(m_lua, -1)))
            names.emplace_back(lua_tostring(m_lua, -2));
    }
    for (const std::string& name : m_locals) {
        if (const Value found = value({name}); isScalar(found) && !isNil(found))
            names.push_back(name);
    }
    return names;
}

} // namespace framewise
