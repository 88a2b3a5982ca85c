#pragma once

#include "core/run/host/host.h"
#include "core/run/variables.h"
#include "core/script/probes.h"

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

/// A probe's number says which chunk it is in: 0 for the script, or 1 + an input statement's index.
inline constexpr int chunkShift = 32;

/// Runs a script one frame at a time.
class Machine
{
public:
    /// Throws a Failure if the script cannot be loaded.
    Machine(ProgramPointer program, Integer seed);

    const ProgramPointer& program() const { return m_program; }
    const Inputs& inputs() const { return m_inputs; }
    /// Throws a Failure if an input is not valid Lua.
    void setInputs(Inputs inputs);
    /// The script, then each input.
    const std::vector<ProgramPointer>& chunks() const { return m_chunks; }

    /// The lines of the script's functions that have no probes; line 1 stands for the top level.
    const std::vector<int>& unprobedLines() const { return m_unprobedLines; }
    /// True if Lua worked out an infinity while compiling, as it does for `1e308 * 10`.
    bool hasInfiniteConstant() const { return m_hasInfiniteConstant; }

    /// Runs set-up if the frame is 0, and `update()` otherwise, with the frame's inputs.
    std::optional<Problem> runFrame(int frame, Budget budget, Journal* journal = nullptr);
    /// While a listener is set, functions run their probed bodies.
    void setListener(ProbeListener* listener);

    Variables& variables() { return m_variables; }
    Sandbox& sandbox() { return m_sandbox; }
    Arena& arena() { return m_sandbox.arena(); }

private:
    static int probe(lua_State* lua);

    void load(std::size_t chunk);
    void joinLocals();
    std::optional<Problem> runInputs();
    std::optional<Problem> runUpdate();
    std::optional<Problem> runCode(Budget budget);
    std::optional<Problem> checkGlobals();

    ProgramPointer m_program;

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
    Host m_host;
    Variables m_variables;
    Variables::Route m_update;

    // The frame being run.
    int m_frame = 0;
    ProbeListener* m_listener = nullptr;
};

} // namespace framewise
