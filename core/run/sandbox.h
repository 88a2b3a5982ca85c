#pragma once

#include "core/run/arena.h"
#include "core/run/backstop.h"
#include "core/run/guest.h"
#include "core/script/problem.h"

#include <functional>

struct lua_State;
struct lua_Debug;

namespace framewise {

/// What one call into Lua may use.
struct Budget {
    std::int64_t instructions = limits::frameInstructions;
    std::size_t bytes = limits::scriptBytes;
    /// Whether the backstop applies. It is off for a frame that has run once already.
    bool timed = true;
    /// Counting instructions halves Lua's speed. It is off for code that is known to finish.
    bool counted = true;
    /// Follows the script line by line. That is slower, but gives a line to running out of memory, which Lua
    /// reports without one.
    bool followsLines = false;
    /// If every loop reports its passes, this is the most instructions in any function, and otherwise 0.
    /// Counting calls and passes then bounds the work, at a fraction of the cost of counting instructions,
    /// until there have been many.
    int longestCall = 0;
};

/// Told what the library does on a script's behalf, which no probe in the script can see.
class LibraryObserver
{
public:
    virtual ~LibraryObserver() = default;
    /// The table at this stack index may have changed under the key on top of the stack.
    virtual void written(int /*table*/) {}
    /// The table at this stack index has been given a metatable.
    virtual void adopted(int /*table*/) {}
    /// A `pcall` starts. The result is handed to `caught` if it catches an error.
    virtual std::size_t protecting() { return 0; }
    /// The error is on top of the stack, and may be replaced.
    virtual void caught(std::size_t mark) = 0;
};

/// One of the script's functions that was running when an error struck.
struct FailedCall {
    SourceLine place;
    /// Its parameters that were nil.
    QStringList nilParameters;
    bool takesAnyNumber = false;
};

/// A Lua state with the safe part of the library, that cannot hang or exhaust memory.
class Sandbox
{
public:
    explicit Sandbox(const Language& language = Language::lua());
    // The state points back at its sandbox. It needs no closing: all of it is in the arena.
    Q_DISABLE_COPY(Sandbox)

    static Sandbox& of(lua_State* lua);

    /// The coroutine that is running, if any, and otherwise the main thread.
    lua_State* lua() const { return m_lua; }
    /// True in one of Lua's own coroutines, whose statements can stop halfway and so are not reported.
    bool isUnobserved() const { return m_lua != m_mainThread && !m_guest; }
    /// True while the coroutine that `proceed` was given is the one that runs.
    bool isInProgram() const { return m_lua == m_program; }
    /// Null if the program is in Lua.
    Guest* guest() const { return m_guest.get(); }
    /// The key under which a variable is among the globals, or among the captured locals.
    std::string keyOfName(std::string_view name) const
    {
        return m_guest ? m_guest->keyOfName(name) : std::string(name);
    }
    Arena& arena() { return m_arena; }
    LibraryObserver* observer() const { return m_observer; }
    void setObserver(LibraryObserver* observer) { m_observer = observer; }

    /// Whether the library behaves as LuaJIT's does, with the larger budgets of a LÖVE program.
    bool isLuaJit = false;

    /// What the state holds now, its compiled code above all, does not count against a budget's bytes.
    void exemptMemoryInUse() { m_exemptBytes = m_arena.liveBytes(); }
    /// Starts a new budget, which the calls that follow share.
    void grant(const Budget& budget);
    /// Starts the same budget again, while Lua is running.
    void renew()
    {
        m_work = 0;
        m_backstop.reset();
    }
    /// Multiplies the instructions of the budget that has been granted.
    void extendBudget(int factor) { m_budget.instructions *= factor; }
    /// Does `lua_resume` within the budget, while Lua is running.
    int resume(lua_State* coroutine, int arguments, int& results);
    /// Lets a coroutine go on, within the budget, until it yields or ends. It returns what went wrong, if
    /// anything.
    std::optional<Problem> proceed(lua_State* coroutine);
    /// While Lua waits, this does work of the host's on the main thread, to which no limit applies.
    template <typename Work>
    bool meanwhile(const Work& work)
    {
        m_running = false;
        const bool result = work();
        m_running = true;
        return result;
    }
    /// Does `lua_pcall` within the budget, and returns what went wrong, if anything.
    std::optional<Problem> call(int arguments, int results);
    /// Counts work that the library does, as instructions. Raises a Lua error if it is too much.
    void charge(std::int64_t instructions);
    /// Unless instructions are being counted, this adds to the most that can have run.
    void raiseBound(int instructions);
    /// Raises a Lua error that `pcall` cannot catch.
    [[noreturn]] void stop(const Problem& reason);
    /// While Lua is running, this does some more work on a small budget, and then undoes all that the work
    /// did.
    void aside(const std::function<void()>& work);
    /// The time that the host has just taken, to load a file, does not count against the frame.
    void excuseTime() { m_backstop.reset(); }
    /// The line of the script that called the running library function, at least this many calls out.
    SourceLine caller(int nearest = 0) const;
    /// After an error, this lists the function that failed and then those that called it directly.
    const std::vector<FailedCall>& failedCalls() const { return m_failedCalls; }
    bool stopped() const { return m_stopReason.has_value(); }
    /// Roughly, the instructions run since `grant`. A call runs about a third of those that it might.
    std::int64_t work() const { return m_work + m_workBound / 3; }

private:
    static void* allocate(void* sandbox, void* block, std::size_t oldSize, std::size_t newSize);
    static void hook(lua_State* lua, lua_Debug* where);
    static int handleError(lua_State* lua);
    bool allows(std::size_t oldSize, std::size_t newSize, bool isString);

    Problem takeProblem(int status);
    /// How many times the usual budget this kind of program gets.
    int share() const { return isLuaJit || m_guest ? limits::largeShare : 1; }

    Arena m_arena;
    lua_State* m_mainThread = nullptr;
    lua_State* m_lua = nullptr;
    lua_State* m_program = nullptr;
    LibraryObserver* m_observer = nullptr;
    Budget m_budget;
    bool m_running = false;
    std::int64_t m_work = 0;
    /// While only calls and passes are counted, this is the most instructions that they can have run.
    std::int64_t m_workBound = 0;
    SourceLine m_place;
    /// While lines are followed, this is the call by which a function has called itself very deeply, if any
    /// has.
    SourceLine m_recursion;
    std::vector<FailedCall> m_failedCalls;
    std::size_t m_exemptBytes = 0;
    std::optional<Problem> m_stopReason;
    Backstop m_backstop;
    std::unique_ptr<Guest> m_guest;
};

/// The file that a chunk of the program's has its name from; empty for the main script.
QString fileOfChunk(const char* chunkName);

} // namespace framewise
