// The functions that a Machine adds to the script's library.

#include "core/run/library.h"
#include "core/run/machine.h"

#include <QObject>

#include <lauxlib.h>

namespace framewise {

Machine& Machine::of(lua_State* lua)
{
    return *static_cast<Machine*>(lua_touserdata(lua, lua_upvalueindex(1)));
}

int Machine::key(lua_State* lua)
{
    const Machine& self = of(lua);
    const QUtf8StringView name(luaL_checkstring(lua, 1));

    lua_pushboolean(lua, self.m_inputs.isDown(name, self.m_frame) ? 1 : 0);
    return 1;
}

template <typename Entry>
void Machine::record(std::vector<Entry>& entries, Entry entry)
{
    if (m_journal->bytes + Journal::sizeOf(entry) > limits::recordedBytes)
        m_sandbox.stop(
            {0, QObject::tr("The script has printed, or marked events, more than 32 MB can hold.")});
    m_journal->bytes += Journal::sizeOf(entry);
    entries.push_back(std::move(entry));
}

int Machine::event(lua_State* lua)
{
    constexpr int keptArguments = 8;
    Machine& self = of(lua);
    const char* name = luaL_checkstring(lua, 1);
    if (!self.m_journal && !self.m_listener)
        return 0;
    Event event{self.m_frame, QString::fromUtf8(name, static_cast<qsizetype>(qstrnlen(name, 100))), {}};
    for (int i = 2; i <= std::min(lua_gettop(lua), keptArguments + 1); ++i)
        event.arguments.push_back(toValue(lua, i));
    if (self.m_listener)
        self.m_listener->eventRaised(event);
    else
        self.record(self.m_journal->events, std::move(event));
    return 0;
}

int Machine::print(lua_State* lua)
{
    constexpr std::size_t longestLine = 10 * limits::shownStringBytes;
    Machine& self = of(lua);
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

int Machine::probe(lua_State* lua)
{
    const auto which = static_cast<Probe>(lua_tointeger(lua, lua_upvalueindex(2)));
    if (which != Probe::Capture)
        return of(lua).m_listener->probe(which);
    // A <const> local may have been folded into the closure, which then has no upvalue.
    if (lua_getupvalue(lua, 2, 1))
        lua_pop(lua, 1);
    else
        lua_call(lua, 0, 1);
    lua_getfield(lua, LUA_REGISTRYINDEX, capturedLocals);
    lua_insert(lua, 1);
    lua_rawset(lua, 1);
    return 0;
}

} // namespace framewise
