#pragma once

#include "core/run/inputs.h"
#include "core/run/journal.h"
#include "core/run/sandbox.h"
#include "core/run/state.h"
#include "core/script/probes.h"
#include "core/script/program.h"

#include <array>
#include <unordered_map>

namespace framewise {

/// Receives a probed frame's reports. Their arguments are on the Lua stack.
class ProbeListener
{
public:
    virtual ~ProbeListener() = default;
    /// Returns how many values on top of the stack go back to the script.
    virtual int probe(Probe which) = 0;
    virtual void eventRaised(const Event& event) = 0;
};

/// A probe's number says which chunk it is in: 0 for the script, or 1 + an action's index.
inline constexpr int chunkShift = 32;

/// Runs a script one frame at a time, with the functions that the host adds. Reading a variable leaves
/// no trace in the Lua state: even one new string would move the next garbage collection, and with it
/// what `#` gives for a table with holes.
class Machine
{
public:
    /// Throws a Failure if the script cannot be loaded.
    Machine(ProgramPointer program, Integer seed);

    const ProgramPointer& program() const { return m_program; }
    const Inputs& inputs() const { return m_inputs; }
    /// Throws a Failure if an action is not valid Lua.
    void setInputs(Inputs inputs);
    /// The script, then each action.
    const std::vector<ProgramPointer>& chunks() const { return m_chunks; }

    /// The lines of the script's functions that have no probes; line 1 stands for the top level.
    const std::vector<int>& unprobedLines() const { return m_unprobedLines; }
    /// True if Lua worked out an infinity while compiling, as it does for `1e308 * 10`.
    bool hasInfiniteConstant() const { return m_hasInfiniteConstant; }

    /// Runs set-up if the frame is 0, and `update()` otherwise, with the frame's inputs.
    std::optional<Problem> runFrame(int frame, Budget budget, Journal* journal = nullptr);
    /// While a listener is set, functions run their probed bodies.
    void setListener(ProbeListener* listener);

    State state();
    Value value(const Path& path);
    /// The variables that hold a boolean, a number or a string.
    std::vector<std::string> scalarNames();

    /// Makes `number` quick for these paths, by their position.
    void setWatched(const std::vector<Path>& paths);
    /// The value at a watched path as a point on a graph. Sets the flag if it is a number but not finite.
    double number(std::size_t watched, bool& nonFinite);

    Sandbox& sandbox() { return m_sandbox; }
    Arena& arena() { return m_sandbox.arena(); }

    // For reading the state.
    const std::vector<std::string>& localVariables() const { return m_locals; }
    void pushVariable(const std::string& name);
    /// True for a value that the library or the host put among the globals.
    bool isBuiltIn(const Value& name, int index) const;

private:
    /// What stays on the Lua stack between calls, above the sandbox's own.
    enum Slot : std::uint8_t { globalsSlot = 2, localsSlot, namesSlot, switchSlot, setUpSlot };
    /// In the registry and in its slot: by name, a closure that returns that top-level local, or the
    /// value of a constant one.
    static constexpr const char* capturedLocals = "framewise.locals";

    struct Key {
        Value value;
        /// Its position in the table of the script's names; 0 if it is not one.
        int name = 0;
    };

    /// A path, made ready for reading.
    struct Route {
        std::vector<Key> keys;
        bool startsAtLocal = false;
    };

    static Machine& of(lua_State* lua);
    static int key(lua_State* lua);
    static int event(lua_State* lua);
    static int print(lua_State* lua);
    static int probe(lua_State* lua);
    template <typename Entry>
    void record(std::vector<Entry>& entries, Entry entry);

    void load(std::size_t chunk);
    void joinLocals();
    void listNames();
    Route routeOf(const Path& path) const;
    int pushField(int table, const Key& key);
    int pushAt(const Route& route);
    bool isLocal(const Value& name) const;
    std::optional<Problem> runActions();
    std::optional<Problem> runUpdate();
    std::optional<Problem> runCode(Budget budget);
    std::optional<Problem> checkGlobals();

    ProgramPointer m_program;
    std::vector<std::string> m_locals;
    std::unordered_map<std::string_view, int> m_names;
    Route m_update;
    int m_longestCall = 0;
    /// The first frame from which an input may have given the script a function of its own.
    int m_firstInputFunction = 0;
    bool m_usesNext = false;
    bool m_hasInfiniteConstant = false;
    std::vector<int> m_unprobedLines;
    Inputs m_inputs;
    std::vector<ProgramPointer> m_chunks;
    Sandbox m_sandbox;
    lua_State* m_lua;
    std::array<const void*, 4> m_libraryTables{};
    std::vector<Route> m_watched;
    /// The arena before the state was last read. It is kept to save allocating it each time.
    Image m_unread;

    // The frame being run.
    int m_frame = 0;
    Journal* m_journal = nullptr;
    ProbeListener* m_listener = nullptr;
};

} // namespace framewise
