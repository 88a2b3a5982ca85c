#pragma once

#include "core/run/inputs.h"
#include "core/run/journal.h"
#include "core/run/sandbox.h"
#include "core/script/project.h"

namespace framewise {

/// Receives a probed frame's reports. Their arguments are on the Lua stack.
class ProbeListener
{
public:
    virtual ~ProbeListener() = default;
    /// Returns how many values on top of the stack go back to the script.
    virtual int probe(Probe which) = 0;
    virtual void eventRaised(const Event& event) = 0;
    /// `love.draw` is about to be called.
    virtual void drawingStarts() = 0;
    /// The number is the call's place in the frame's `Screen`.
    virtual void shapeDrawn(int number) = 0;
    /// The library has cut this part off a number, to keep it whole.
    virtual void fractionDropped(double part) = 0;
};

/// Gives back what a probe must, and records nothing.
int passOn(lua_State* lua, Probe which);

/// The high bits of a probe's number say which chunk it is in: files are even, and inputs odd.
inline constexpr int chunkShift = 32;

/// The registry key of a table that has, under each module's name, what the module gave, or false while it is
/// still running.
inline constexpr const char* requiredModules = "framewise.modules";

/// Loads a machine's code, with its probes: the main script, the modules that it requires, and the inputs.
class Chunks
{
public:
    /// Adds `require` to the sandbox's globals.
    Chunks(Sandbox& sandbox, ProjectPointer project);
    // Functions in the Lua state point back at it.
    Q_DISABLE_COPY(Chunks)

    const ProjectPointer& project() const { return m_project; }
    /// Keeps the first `kept` inputs. Throws a Failure if a later one is not valid code.
    void setInputs(const std::vector<InputStatement>& statements, std::size_t kept);
    const Program& at(Integer chunk) const;
    static bool isInput(Integer chunk) { return chunk % 2 != 0; }
    /// The main script first, then the modules that have been loaded.
    std::vector<ProgramPointer> files() const;
    const std::vector<ProgramPointer>& inputs() const { return m_inputs; }
    /// Where functions that have no probes start; line 1 stands for a top level.
    const std::vector<SourceLine>& unprobed() const { return m_unprobed; }

    /// Pushes the switch and the main script's top level. Throws a Failure.
    void pushScript();
    /// Pushes an input, which shares those of these top-level locals that it names. Throws a Failure.
    void pushInput(std::size_t index, std::vector<std::string> locals);
    /// Pushes the top level of one of the folder's files, or stops the run if it cannot. Lua must be running.
    void pushFile(const QString& file);

    /// What a program that has its own loop calls at the end of each frame, with whether that frame was a
    /// pass of the loop. If it returns true, the program goes straight on with the next.
    std::function<bool(bool)> onFrameEnd;
    /// While a listener is set, functions run their probed bodies.
    void setListener(ProbeListener* listener);
    ProbeListener* listener() const { return m_listener; }

private:
    struct File {
        ProgramPointer program;
        /// A module with its probes. It is kept, since each replay of set-up loads it again.
        std::string written;
    };

    static int probe(lua_State* lua);
    static int require(lua_State* lua);
    /// Pushes the chunk that `withProbes` writes, and returns its text.
    std::string compile(Integer chunk, const std::vector<std::string>& outerLocals);
    bool load(Integer chunk, const std::optional<std::string>& text);
    /// Pushes what a chunk is given, and returns how many values that is.
    int pushProbes();
    /// Leaves the top level, of the two functions that a chunk returns, and gives it the script's switch.
    void joinSwitch();

    Sandbox& m_sandbox;
    lua_State* m_lua;
    ProjectPointer m_project;
    std::vector<File> m_files;
    std::vector<ProgramPointer> m_inputs;
    std::vector<SourceLine> m_unprobed;
    ProbeListener* m_listener = nullptr;
};

} // namespace framewise
