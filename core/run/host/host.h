#pragma once

#include "core/run/inputs.h"
#include "core/run/journal.h"
#include "core/run/sandbox.h"

namespace framewise {

/// The functions through which a script meets its run: `key`, `event`, `print` and the clocks in `os`.
class Host
{
public:
    /// Adds those functions to the sandbox's globals, and seeds its random numbers. A guest has its own.
    Host(Sandbox& sandbox, const Inputs& inputs, Integer seed);
    // The functions point back at their host.
    Q_DISABLE_COPY(Host)

    static const QStringList& names();

    /// The journal is null for a frame that has run before.
    void startFrame(int frame, Journal* journal)
    {
        m_frame = frame;
        m_journal = journal;
        m_isLineOpen = false;
        usualLength = m_secondsPerFrame;
    }
    /// From now on, frames last as long as the program's clock says.
    void followProgramClock() { m_followsClock = true; }
    /// Where they do, this notes the length of the frame that is over.
    void finishFrame();
    /// Moves a guest's clock on, and gives its seconds since set-up. It never falls behind the run's time.
    double spend(double seconds);
    /// The seconds that this frame lasts if the program spends next to none in it.
    double usualLength = 0;
    void setSecondsPerFrame(double seconds) { m_secondsPerFrame = seconds; }

    const Inputs& inputs() const { return m_inputs; }
    Integer seed() const { return m_seed; }
    int frame() const { return m_frame; }
    double secondsPerFrame() const { return m_secondsPerFrame; }
    /// The run's time since set-up, in seconds.
    double seconds() const { return m_followsClock ? m_clock->frameStart : m_frame * m_secondsPerFrame; }
    /// The calendar's time at set-up, in seconds. It is the start of 2024, moved by the seed, since programs
    /// seed their random numbers from it.
    Integer startTime() const { return 1'704'067'200 + m_seed % 1'000'000; }
    /// True if the key that this argument names is down. It raises a Lua error if the argument names no key.
    bool isDown(int argument) const;
    void raise(Event event);
    /// Adds to the output. A line that it leaves open goes on with what this frame writes next.
    void write(std::string_view text, bool endsLine);
    /// Tells the user that the call under way is skipped. Only the first such call in a run is reported.
    void noteSkipped(const QString& message);

    /// While this is set, events go to it instead of the journal.
    std::function<void(const Event&)> onEvent;

    /// The journal of a frame that is running for the first time, and otherwise null.
    Journal* journal() const { return m_journal; }
    /// Raises the event that the running function's arguments describe.
    void raiseGiven();

private:
    /// A guest's clock lies in the Lua state, so that checkpoints hold it. Its times are in seconds.
    struct ProgramClock {
        double now = 0;
        double frameStart = 0;
    };

    static int key(lua_State* lua);
    static int event(lua_State* lua);
    static int print(lua_State* lua);
    static int time(lua_State* lua);
    static int clock(lua_State* lua);
    static int date(lua_State* lua);
    template <typename Entry>
    void record(std::vector<Entry>& entries, Entry entry);

    Sandbox& m_sandbox;
    const Inputs& m_inputs;
    Integer m_seed;
    int m_frame = 0;
    double m_secondsPerFrame = 0;
    Journal* m_journal = nullptr;
    bool m_isLineOpen = false;
    ProgramClock* m_clock = nullptr;
    bool m_followsClock = false;
};

} // namespace framewise
