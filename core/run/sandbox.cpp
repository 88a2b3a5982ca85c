#include "core/run/sandbox.h"

#include "core/run/library.h"
#include "core/script/program.h"

#include <QObject>

#include <lauxlib.h>

#include <cstring>

namespace framewise {
namespace {

constexpr int hookInterval = 500;
/// The work from which instructions are counted even in a script with no loops.
constexpr int countedFrom = 1000;
constexpr std::size_t largeBlock = std::size_t{64} * 1024;
/// The stack index of the message handler, which stays there for the state's life.
constexpr int handlerIndex = 1;

bool inScript(lua_State* lua, lua_Debug* where)
{
    return lua_getinfo(lua, "Sl", where) != 0 && std::strcmp(where->source, scriptChunkName) == 0;
}

} // namespace

QString endlessLoop()
{
    return QObject::tr("This frame never finishes. Look for a loop whose condition never changes.");
}

Sandbox::Sandbox()
{
    // Not an initializer: the allocator reads the other members.
    m_lua = lua_newstate(&Sandbox::allocate, this);
    *static_cast<Sandbox**>(lua_getextraspace(m_lua)) = this;
    openLibrary(m_lua);
    lua_settop(m_lua, 0);
    lua_pushcfunction(m_lua, &Sandbox::noteErrorLine);
}

Sandbox& Sandbox::of(lua_State* lua)
{
    return **static_cast<Sandbox**>(lua_getextraspace(lua));
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize)
{
    auto& self = *static_cast<Sandbox*>(sandbox);
    // For a new block, Lua passes the object's type in place of the old size.
    const bool isString = !block && oldSize == LUA_TSTRING;
    oldSize = block ? oldSize : 0;
    if (self.m_running && newSize > oldSize && !self.allows(oldSize, newSize, isString))
        return nullptr;
    return self.m_arena.resize(block, oldSize, newSize);
}

bool Sandbox::allows(std::size_t oldSize, std::size_t newSize, bool isString)
{
    constexpr std::size_t stringHeader = 64;
    // After a refusal Lua collects all garbage and asks again, so only live data meets the cap.
    const bool fits = newSize <= (isString ? limits::stringBytes + stringHeader : m_budget.bytes) &&
                      m_arena.liveBytes() + newSize - oldSize <= m_budget.bytes &&
                      !m_arena.nearlyFull(newSize);
    if (m_budget.timed && !stopped() && (!fits || newSize >= largeBlock)) {
        // A table that is its own __call loops inside one instruction, where no hook runs.
        const Clock::time_point now = Clock::now();
        const bool stuck = fits && m_hungrySince && now - *m_hungrySince > limits::instructionTime;
        m_hungrySince = m_hungrySince.value_or(now);
        if (stuck || overtime()) {
            // This block is still granted, so that the next instruction can fail with its line.
            m_stopReason = endlessLoop();
            lua_sethook(m_lua, &Sandbox::hook, LUA_MASKCOUNT, 1);
            return fits;
        }
    }
    return fits && !(stopped() && newSize >= largeBlock);
}

bool Sandbox::overtime()
{
    const Clock::time_point now = Clock::now();
    m_started = m_started.value_or(now);
    return now - *m_started > m_budget.time;
}

void Sandbox::hook(lua_State* lua, lua_Debug* where)
{
    Sandbox& self = of(lua);
    if (where->event == LUA_HOOKCOUNT) {
        self.charge(hookInterval);
    } else if (where->event != LUA_HOOKLINE) {
        self.m_work += self.m_budget.longestCall;
        if (self.m_work >= countedFrom)
            lua_sethook(lua, &Sandbox::hook, LUA_MASKCOUNT, hookInterval);
    } else if (inScript(lua, where)) {
        self.m_line = where->currentline;
    }
}

void Sandbox::charge(std::int64_t instructions)
{
    if (stopped())
        stop(m_stopReason);
    const bool tooMuch = instructions > m_budget.instructions - m_work;
    m_work += tooMuch ? 0 : std::max<std::int64_t>(instructions, 0);
    if (instructions >= hookInterval)
        m_hungrySince.reset();
    if (tooMuch || (instructions >= hookInterval && m_budget.timed && overtime()))
        stop(endlessLoop());
}

void Sandbox::stop(const QString& reason)
{
    m_stopReason = reason;
    // From here every instruction fails, so no __close handler can start another loop.
    lua_sethook(m_lua, &Sandbox::hook, LUA_MASKCOUNT, 1);
    lua_pushboolean(m_lua, 0);
    lua_error(m_lua);
    Q_UNREACHABLE();
}

int Sandbox::noteErrorLine(lua_State* lua)
{
    lua_Debug where;
    constexpr int levelsSearched = 20;
    for (int level = 0; level < levelsSearched && lua_getstack(lua, level, &where) != 0; ++level) {
        if (inScript(lua, &where)) {
            of(lua).m_line = where.currentline;
            break;
        }
    }
    return 1;
}

void Sandbox::grant(const Budget& budget)
{
    m_budget = budget;
    m_work = 0;
    m_line = 0;
    m_started.reset();
    m_hungrySince.reset();
    if (stopped())
        m_stopReason.clear();
    const int mask = budget.followsLines      ? LUA_MASKCOUNT | LUA_MASKLINE
                     : budget.longestCall > 0 ? LUA_MASKCALL
                                              : LUA_MASKCOUNT;
    lua_sethook(m_lua, &Sandbox::hook, mask, hookInterval);
}

std::optional<Problem> Sandbox::call(int arguments, int results)
{
    m_running = true;
    const int status = lua_pcall(m_lua, arguments, results, handlerIndex);
    m_running = false;
    if (status == LUA_OK)
        return std::nullopt;
    return takeProblem(status);
}

Problem Sandbox::takeProblem(int status)
{
    Problem problem{m_line, m_stopReason};
    if (!stopped() && status == LUA_ERRMEM) {
        problem.message = QObject::tr("The script needs more memory than it may have: 16 MB in all, or 1 MB "
                                      "for one string. Look for a table or a string that keeps growing.");
    } else if (!stopped() && lua_isstring(m_lua, -1) != 0) {
        problem = splitLuaMessage(QString::fromUtf8(lua_tostring(m_lua, -1)).left(limits::shownStringBytes));
        problem.line = problem.line > 0 ? problem.line : m_line;
    } else if (!stopped()) {
        problem.message = QObject::tr("The script raised an error with no message.");
    }
    lua_pop(m_lua, 1);
    return problem;
}

} // namespace framewise
