#include "core/run/host/host.h"

#include "core/run/host/luastack.h"

#include <QDateTime>

#include <lualib.h>

namespace framewise {
namespace {

constexpr std::size_t longestOutputLine = 10 * limits::shownStringBytes;

} // namespace

Host::Host(Sandbox& sandbox, const Inputs& inputs, Integer seed)
    : m_sandbox(sandbox), m_inputs(inputs), m_seed(seed)
{
    lua_State* lua = sandbox.lua();
    if (sandbox.guest()) {
        m_clock = new (lua_newuserdatauv(lua, sizeof(ProgramClock), 0)) ProgramClock();
        luaL_ref(lua, LUA_REGISTRYINDEX);
        return;
    }
    lua_pushglobaltable(lua);
    setMethods(lua, this, {{"key", &key}, {"event", &event}, {"print", &print}});
    const std::array<luaL_Reg, 4> clocks{
        {{"time", &time}, {"clock", &clock}, {"date", &date}, {nullptr, nullptr}}};
    lua_newtable(lua);
    lua_pushlightuserdata(lua, this);
    luaopen_os(lua);
    lua_getfield(lua, -1, "difftime");
    lua_setfield(lua, -4, "difftime");
    lua_getfield(lua, -1, "date");
    lua_remove(lua, -2);
    luaL_setfuncs(lua, clocks.data(), 2);
    lua_setfield(lua, -2, "os");
    lua_getfield(lua, -1, "math");
    lua_getfield(lua, -1, "randomseed");
    lua_pushinteger(lua, seed);
    lua_call(lua, 1, 0);
    lua_pop(lua, 2);
}

const QStringList& Host::names()
{
    static const QStringList all{"key",     "event",    "print",   "require",    "os",
                                 "os.time", "os.clock", "os.date", "os.difftime"};
    return all;
}

bool Host::isDown(int argument) const
{
    lua_State* lua = m_sandbox.lua();
    const std::string_view text = checkText(lua, argument);
    const QUtf8StringView name(text);
    if (!isKeyName(text))
        fail(lua, unknownKey(name.toString().left(40)));
    return m_inputs.isDown(name, m_frame);
}

int Host::key(lua_State* lua)
{
    lua_pushboolean(lua, upvalueOwner<Host>(lua).isDown(1) ? 1 : 0);
    return 1;
}

int Host::time(lua_State* lua)
{
    if (lua_istable(lua, 1)) {
        const auto field = [lua](const char* name, int usual) {
            lua_getfield(lua, 1, name);
            return static_cast<int>(
                std::clamp<lua_Integer>(luaL_optinteger(lua, -1, usual), -100'000, 100'000));
        };
        const QDate day =
            QDate(field("year", 1970), 1, 1).addMonths(field("month", 1) - 1).addDays(field("day", 1) - 1);
        const qint64 seconds = (field("hour", 12) * qint64{60} + field("min", 0)) * 60 + field("sec", 0);
        lua_pushinteger(lua, QDate(1970, 1, 1).daysTo(day) * 86'400 + seconds);
        return 1;
    }
    const Host& self = upvalueOwner<Host>(lua);
    lua_pushinteger(lua, self.startTime() + static_cast<Integer>(self.seconds() + 1e-9));
    return 1;
}

int Host::clock(lua_State* lua)
{
    lua_pushnumber(lua, upvalueOwner<Host>(lua).seconds());
    return 1;
}

/// Always in UTC, so that it is the same on every computer.
int Host::date(lua_State* lua)
{
    lua_settop(lua, 2);
    const char* format = luaL_optstring(lua, 1, "%c");
    Sandbox::of(lua).charge(static_cast<std::int64_t>(qstrlen(format)) * 10);
    lua_pushvalue(lua, lua_upvalueindex(2));
    lua_pushfstring(lua, "%s%s", *format == '!' ? "" : "!", format);
    if (lua_isnil(lua, 2))
        time(lua);
    else
        lua_pushvalue(lua, 2);
    lua_call(lua, 2, 1);
    return 1;
}

double Host::spend(double seconds)
{
    return m_clock->now = std::max(m_clock->now, this->seconds()) + seconds;
}

void Host::finishFrame()
{
    if (!m_followsClock)
        return;
    // Reading the clock moves it a little, and a program's own sums of delays have their rounding.
    constexpr double shortestDelay = 0.9e-3;
    const double spent = m_clock->now - m_clock->frameStart;
    const double length = spent < shortestDelay ? usualLength : std::round(spent * 1e9) / 1e9;
    m_clock->frameStart = m_clock->now = std::max(m_clock->now, m_clock->frameStart + length);
    if (m_journal)
        m_journal->lengths.resize(static_cast<std::size_t>(m_frame) + 1, length);
}

void Host::noteSkipped(const QString& message)
{
    if (!m_journal || m_journal->skipped)
        return;
    m_journal->skipped = Problem::at(m_sandbox.caller(), message);
    m_journal->skippedIn = m_frame;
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
    upvalueOwner<Host>(lua).raiseGiven();
    return 0;
}

void Host::raiseGiven()
{
    constexpr int keptArguments = 8;
    lua_State* lua = m_sandbox.lua();
    const char* name = luaL_checkstring(lua, 1);
    if (!m_journal && !onEvent)
        return;
    Event event{m_frame, QString::fromUtf8(name, static_cast<qsizetype>(qstrnlen(name, 100))), {}};
    for (int i = 2; i <= std::min(lua_gettop(lua), keptArguments + 1); ++i)
        event.arguments.push_back(toValue(lua, i));
    raise(std::move(event));
}

void Host::raise(Event event)
{
    if (onEvent)
        onEvent(event);
    else if (m_journal)
        record(m_journal->events, std::move(event));
}

void Host::write(std::string_view text, bool endsLine)
{
    if (!m_journal)
        return;
    QString line;
    if (std::exchange(m_isLineOpen, !endsLine)) {
        m_journal->bytes -= Journal::sizeOf(m_journal->output.back());
        line = std::move(m_journal->output.back().text);
        m_journal->output.pop_back();
    }
    const std::size_t room =
        longestOutputLine - std::min(static_cast<std::size_t>(line.size()), longestOutputLine);
    line += QString::fromUtf8(QByteArrayView(text.substr(0, room)));
    record(m_journal->output, {m_frame, std::move(line)});
}

int Host::print(lua_State* lua)
{
    Host& self = upvalueOwner<Host>(lua);
    std::string line;
    for (int i = 1, count = lua_gettop(lua); i <= count; ++i) {
        line += i > 1 ? "\t" : "";
        line += pushText(lua, i).substr(0, longestOutputLine - std::min(line.size(), longestOutputLine));
        lua_pop(lua, 1);
        self.m_sandbox.charge(20);
    }
    self.write(line, true);
    return 0;
}

} // namespace framewise
