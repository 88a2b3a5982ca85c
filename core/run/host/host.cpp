#include "core/run/host/host.h"

#include "core/run/host/library.h"

#include <QObject>

#include <lauxlib.h>

namespace framewise {

Host::Host(Sandbox& sandbox, const Inputs& inputs, Integer seed) : m_sandbox(sandbox), m_inputs(inputs)
{
    lua_State* lua = sandbox.lua();
    const std::array<luaL_Reg, 4> functions{
        {{"key", &key}, {"event", &event}, {"print", &print}, {nullptr, nullptr}}};
    lua_pushglobaltable(lua);
    lua_pushlightuserdata(lua, this);
    luaL_setfuncs(lua, functions.data(), 1);
    lua_getfield(lua, -1, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, seed);
    lua_call(lua, 1, 0);
    lua_pop(lua, 2);
}

const QStringList& Host::names()
{
    static const QStringList all{"key", "event", "print"};
    return all;
}

Host& Host::of(lua_State* lua)
{
    return *static_cast<Host*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int Host::key(lua_State* lua)
{
    const Host& self = of(lua);
    const QUtf8StringView name(luaL_checkstring(lua, 1));

    lua_pushboolean(lua, self.m_inputs.isDown(name, self.m_frame) ? 1 : 0);
    return 1;
}

template <typename Entry>
void Host::record(std::vector<Entry>& entries, Entry entry)
{
    if (m_journal->bytes + Journal::sizeOf(entry) > limits::recordedBytes)
        m_sandbox.stop(
            {0, QObject::tr("The script has printed, or marked events, more than 32 MB can hold.")});
    m_journal->bytes += Journal::sizeOf(entry);
    entries.push_back(std::move(entry));
}

int Host::event(lua_State* lua)
{
    constexpr int keptArguments = 8;
    Host& self = of(lua);
    const char* name = luaL_checkstring(lua, 1);
    if (!self.m_journal && !self.onEvent)
        return 0;
    Event event{self.m_frame, QString::fromUtf8(name, static_cast<qsizetype>(qstrnlen(name, 100))), {}};
    for (int i = 2; i <= std::min(lua_gettop(lua), keptArguments + 1); ++i)
        event.arguments.push_back(toValue(lua, i));
    if (self.onEvent)
        self.onEvent(event);
    else
        self.record(self.m_journal->events, std::move(event));
    return 0;
}

int Host::print(lua_State* lua)
{
    constexpr std::size_t longestLine = 10 * limits::shownStringBytes;
    Host& self = of(lua);
    std::string line;
    for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
        line += i > 1 ? "\t" : "";
        line += pushText(lua, i).substr(0, longestLine - std::min(line.size(), longestLine));
        lua_pop(lua, 1);
        self.m_sandbox.charge(20);
    }
    if (self.m_journal)
        self.record(self.m_journal->output, {self.m_frame, QString::fromStdString(line)});
    return 0;
}

} // namespace framewise
