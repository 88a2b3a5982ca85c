#include "core/run/sandbox.h"

#include "core/run/hashseed.h"
#include "core/run/host/luastack.h"
#include "core/script/advice.h"

#include <cstring>

namespace framewise {
namespace {

constexpr int hookInterval = 500;
/// The bound on a frame's work from which its instructions are counted, even if its calls would do.
constexpr int countedFrom = 5'000'000;
/// Every mode hooks calls. Lua makes room on its stack for a hook, and this way does so at the same moments.
constexpr int countingMask = LUA_MASKCALL | LUA_MASKCOUNT;
constexpr std::size_t largeBlock = std::size_t{64} * 1024;
/// The stack index of the message handler, which stays there for the state's life.
constexpr int handlerIndex = 1;

bool inScript(lua_State* lua, lua_Debug* where)
{
    return lua_getinfo(lua, "Sl", where) != 0 && (std::strcmp(where->source, scriptChunkName) == 0 ||
                                                  std::string_view(where->source).ends_with(".lua") ||
                                                  std::string_view(where->source).ends_with(".py"));
}

/// The script's line in the nearest function that is at least this many calls out; 0 if there is none.
SourceLine lineOfCaller(lua_State* lua, int nearest)
{
    constexpr int levelsSearched = 20;
    lua_Debug where;
    for (int level = nearest; level < nearest + levelsSearched && lua_getstack(lua, level, &where) != 0;
         ++level) {
        if (inScript(lua, &where))
            return {fileOfChunk(where.source), where.currentline};
    }
    return {};
}

std::vector<FailedCall> runningCalls(lua_State* lua)
{
    constexpr int levelsSearched = 12;
    std::vector<FailedCall> calls;
    lua_Debug where;
    for (int level = 0; level < levelsSearched && lua_getstack(lua, level, &where) != 0; ++level) {
        if (!inScript(lua, &where)) {
            if (calls.empty())
                continue;
            break;
        }
        lua_getinfo(lua, "ut", &where);
        calls.push_back({{fileOfChunk(where.source), where.currentline}, {}, where.isvararg != 0});
        for (int parameter = 1; parameter <= where.nparams; ++parameter) {
            const char* name = lua_getlocal(lua, &where, parameter);
            if (name && lua_isnil(lua, -1))
                calls.back().nilParameters << QString::fromLatin1(name);
            lua_pop(lua, name ? 1 : 0);
        }
        // Its caller has left no trace.
        if (where.istailcall != 0)
            break;
    }
    return calls;
}

Problem endlessFrame()
{
    const QString message =
        QObject::tr("This frame never finishes, or has more work than a frame may do. Look for a loop whose "
                    "condition never changes.");
    return {0, message, Problem::Kind::Endless};
}

} // namespace

QString fileOfChunk(const char* chunkName)
{
    return std::strcmp(chunkName, scriptChunkName) == 0 ? QString() : QString::fromUtf8(chunkName + 1);
}

Sandbox::Sandbox(const Language& language)
{
    // Not an initializer: the allocator reads the other members.
    m_lua = m_mainThread = newRepeatableState(&Sandbox::allocate, this);
    *static_cast<Sandbox**>(lua_getextraspace(m_lua)) = this;
    openLibrary(m_lua);
    lua_settop(m_lua, 0);
    lua_pushcfunction(m_lua, &Sandbox::handleError);
    m_guest = language.guestIn(*this);
}

Sandbox& Sandbox::of(lua_State* lua)
{
    return **static_cast<Sandbox**>(lua_getextraspace(lua));
}

void* Sandbox::allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize)
{
    auto& self = *static_cast<Sandbox*>(sandbox);
    if (newSize == 0) {
        if (block)
            self.m_arena.release(block, oldSize);
        return nullptr;
    }
    // For a new block, Lua passes the object's type in place of the old size.
    const bool isString = !block && oldSize == LUA_TSTRING;
    const bool hasIdentity = !block && (oldSize == LUA_TTABLE || oldSize == LUA_TFUNCTION ||
                                        oldSize == LUA_TUSERDATA || oldSize == LUA_TTHREAD);
    oldSize = block ? oldSize : 0;
    if (self.m_running && newSize > oldSize && !self.allows(oldSize, newSize, isString))
        return nullptr;
    void* result = block ? self.m_arena.resize(block, oldSize, newSize) : self.m_arena.allocate(newSize);
    // Probes make none of these, so a table has the same number in a frame's explanation as in its run.
    if (result && hasIdentity)
        self.m_arena.number(result);
    return result;
}

bool Sandbox::allows(std::size_t oldSize, std::size_t newSize, bool isString)
{
    constexpr std::size_t stringHeader = 64;
    // After a refusal Lua collects all garbage and asks again, so only live data meets the cap.
    const bool fits = newSize <= (isString ? limits::stringBytes + stringHeader : m_budget.bytes) &&
                      m_arena.liveBytes() + newSize - oldSize <= m_budget.bytes + m_exemptBytes &&
                      !m_arena.nearlyFull(newSize);
    // Bytes that can be copied, or else collected, in the time of one instruction.
    constexpr std::size_t copiedBytes = 512;
    constexpr std::size_t collectedBytes = 64;
    m_work += static_cast<std::int64_t>(fits ? newSize / copiedBytes : m_arena.liveBytes() / collectedBytes);
    if (!fits)
        m_backstop.progressed();
    if (fits && newSize >= largeBlock && m_budget.timed && !stopped() && m_backstop.stuckAskingFor(newSize)) {
        // This block is still granted, so that the next instruction can fail with its line.
        m_stopReason = endlessFrame();
        lua_sethook(m_lua, &Sandbox::hook, LUA_MASKCOUNT, 1);
        return true;
    }
    return fits && !(stopped() && newSize >= largeBlock);
}

void Sandbox::hook(lua_State* lua, lua_Debug* where)
{
    Sandbox& self = of(lua);
    if (where->event == LUA_HOOKCOUNT) {
        constexpr int deepRecursion = 1000;
        if (self.m_budget.followsLines)
            self.m_recursion = lineOfCaller(lua, deepRecursion);
        self.charge(hookInterval);
    } else if (where->event != LUA_HOOKLINE) {
        self.raiseBound(self.m_budget.longestCall);
    } else if (inScript(lua, where)) {
        self.m_place = {fileOfChunk(where->source), where->currentline};
    }
}

void Sandbox::raiseBound(int instructions)
{
    if (m_budget.longestCall == 0)
        return;
    constexpr int betweenLooks = 1024;
    const std::int64_t before = std::exchange(m_workBound, m_workBound + instructions);
    if (before / betweenLooks == m_workBound / betweenLooks)
        return;
    m_backstop.progressed();
    // If time is up, the count finds that again, and on a line of the script.
    if (m_workBound >= countedFrom || (m_budget.timed && m_backstop.expired(m_work))) {
        m_budget.longestCall = 0;
        lua_sethook(m_lua, &Sandbox::hook, countingMask, hookInterval);
    }
}

void Sandbox::charge(std::int64_t instructions)
{
    if (m_stopReason)
        stop(Problem(*m_stopReason));
    if (instructions > m_budget.instructions - m_work)
        stop(endlessFrame());
    m_work += std::max<std::int64_t>(instructions, 0);
    if (instructions < hookInterval)
        return;
    m_backstop.progressed();
    if (m_budget.timed && m_backstop.expired(m_work))
        stop(endlessFrame());
}

void Sandbox::stop(const Problem& reason)
{
    m_stopReason = reason;
    // From here every instruction fails, so no __close handler can start another loop.
    lua_sethook(m_lua, &Sandbox::hook, LUA_MASKCOUNT, 1);
    lua_pushboolean(m_lua, 0);
    lua_error(m_lua);
    Q_UNREACHABLE();
}

void Sandbox::aside(const std::function<void()>& work)
{
    constexpr std::int64_t instructions = 20'000;
    Image before;
    m_arena.copyTo(before);
    const Budget budget = m_budget;
    const std::int64_t used = std::exchange(m_work, 0);
    m_budget.instructions = instructions;
    m_budget.longestCall = 0;
    lua_sethook(m_lua, &Sandbox::hook, countingMask, hookInterval);
    work();
    m_budget = budget;
    m_work = used;
    m_stopReason.reset();
    m_arena.restore(before);
}

SourceLine Sandbox::caller(int nearest) const
{
    return lineOfCaller(m_lua, nearest);
}

int Sandbox::handleError(lua_State* lua)
{
    Sandbox& self = of(lua);
    const SourceLine place = lineOfCaller(lua, 0);
    std::vector<FailedCall> calls = runningCalls(lua);
    if (lua_istable(lua, 1) && !self.stopped())
        luaL_callmeta(lua, 1, "__tostring");
    self.m_place = place.line > 0 ? place : self.m_place;
    self.m_failedCalls = std::move(calls);
    return 1;
}

void Sandbox::grant(const Budget& budget)
{
    m_budget = budget;
    m_budget.instructions *= share();
    m_budget.bytes *= share();
    m_budget.longestCall = budget.counted && !budget.followsLines ? budget.longestCall : 0;
    m_work = m_workBound = 0;
    m_place.line = m_recursion.line = 0;
    m_failedCalls.clear();
    m_backstop.reset();
    m_stopReason.reset();
    // A guest's code counts its own work, at its loops and calls.
    const int mask = budget.followsLines                         ? countingMask | LUA_MASKLINE
                     : m_guest                                   ? 0
                     : budget.longestCall > 0 || !budget.counted ? LUA_MASKCALL
                                                                 : countingMask;
    lua_sethook(m_lua, &Sandbox::hook, mask, hookInterval);
}

std::optional<Problem> Sandbox::call(int arguments, int results)
{
    const platform::CLocale plainLocale;
    m_running = true;
    const int status = lua_pcall(m_lua, arguments, results, handlerIndex);
    m_running = false;
    if (status == LUA_OK)
        return std::nullopt;
    return takeProblem(status);
}

std::optional<Problem> Sandbox::proceed(lua_State* coroutine)
{
    const platform::CLocale plainLocale;
    lua_sethook(coroutine, &Sandbox::hook, lua_gethookmask(m_mainThread), hookInterval);
    m_running = true;
    m_lua = m_program = coroutine;
    int results = 0;
    const int status = lua_resume(coroutine, m_mainThread, 0, &results);
    m_lua = m_mainThread;
    m_running = false;
    if (status == LUA_OK || status == LUA_YIELD)
        return std::nullopt;
    // A coroutine has no message handler, but it keeps its calls when it fails.
    m_place = lineOfCaller(coroutine, 0);
    lua_pushvalue(m_lua, handlerIndex);
    lua_xmove(coroutine, m_lua, 1);
    if (call(1, 1))
        lua_pushnil(m_lua);
    return takeProblem(status);
}

int Sandbox::resume(lua_State* coroutine, int arguments, int& results)
{
    // Setting the hook starts its count afresh, so a coroutine that soon yields is charged here.
    charge(m_guest ? hookInterval / 5 : hookInterval);
    lua_State* resumer = std::exchange(m_lua, coroutine);
    LibraryObserver* observer = std::exchange(m_observer, m_guest ? m_observer : nullptr);
    lua_sethook(coroutine, &Sandbox::hook, lua_gethookmask(resumer), hookInterval);
    const int status = lua_resume(coroutine, resumer, arguments, &results);
    m_lua = resumer;
    m_observer = observer;
    if (m_stopReason) {
        Problem reason = *m_stopReason;
        if (const SourceLine place = lineOfCaller(coroutine, 0); reason.line == 0) {
            reason.line = place.line;
            reason.file = place.file;
        }
        stop(reason);
    }
    return status;
}

Problem Sandbox::takeProblem(int status)
{
    Problem problem;
    if (m_stopReason) {
        problem = *m_stopReason;
    } else if (status == LUA_ERRMEM && m_recursion.line > 0) {
        problem = {m_recursion.line, endlessRecursion(), Problem::Kind::OutOfMemory, m_recursion.file};
    } else if (status == LUA_ERRMEM) {
        problem.kind = Problem::Kind::OutOfMemory;
        problem.message = QObject::tr("The script needs more memory than it may have: %1 MB in all, or 1 MB "
                                      "for one string. Look for a table or a string that keeps growing.")
                              .arg(limits::scriptBytes / limits::megabyte * share());
    } else if (lua_type(m_lua, -1) == LUA_TSTRING) {
        problem = splitLuaMessage(QString::fromUtf8(lua_tostring(m_lua, -1)).left(limits::shownStringBytes));
    } else if (lua_type(m_lua, -1) == LUA_TNUMBER) {
        problem.message = QString::fromStdString(luaLiteral(toValue(m_lua, -1), true));
    }
    if (problem.message.trimmed().isEmpty())
        problem.message = QObject::tr("The script raised an error with no message.");
    if (problem.line == 0 && m_place.line > 0) {
        problem.line = m_place.line;
        problem.file = m_place.file;
    }
    lua_pop(m_lua, 1);
    return problem;
}

} // namespace framewise
