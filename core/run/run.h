#pragma once

#include "core/run/checkpoints.h"
#include "core/run/columns.h"
#include "core/run/machine.h"
#include "core/run/subject.h"

#include <QDeadlineTimer>

namespace framewise {

/// The frames that follow from a script, a seed and inputs. It computes them as they are asked for,
/// in slices that a deadline can end, and goes back by replaying from a checkpoint.
class Run
{
public:
    /// Throws a Failure if the script cannot be loaded or an input is not valid code.
    /// `fps` is worked out after set-up; if it is empty, the rate is the usual one for the kind of program.
    Run(ProjectPointer project, Integer seed, const Inputs& inputs, Formula fps = {},
        std::size_t checkpointBytes = limits::checkpointBytes);

    const Project& project() const { return m_machine.project(); }
    const ProgramPointer& program() const { return project().main(); }
    const Chunks& chunks() const { return m_machine.chunks(); }
    /// The run's rate in frames a second, kept within what a window can pace.
    double fps() const { return m_fps; }
    const Inputs& inputs() const { return m_machine.inputs(); }
    /// Keeps the frames before the first one that the change affects.
    void setInputs(const Inputs& inputs);
    /// Forgets every frame, and gives the script these scalars to read by name. That tries other numbers far
    /// faster than compiling the script again.
    void restartWith(const std::vector<std::pair<std::string, Value>>& provided);

    /// The last frame that has been computed and ran to its end; -1 before set-up.
    int lastFrame() const { return m_lastFrame; }
    /// What stopped the frame after `lastFrame`.
    const std::optional<Problem>& error() const { return m_error; }
    /// True if the program came to its end in `lastFrame`.
    bool hasEnded() const { return m_hasEnded; }
    /// True if there will be no more frames.
    bool isOver() const { return m_hasEnded || m_error; }
    /// The last frame that the cursor can be in: a failed frame counts.
    int reach() const { return m_error ? m_lastFrame + 1 : m_lastFrame; }
    /// Computes up to this frame, an error, the program's end or the limit. False if the deadline came first.
    bool advanceTo(int frame, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    // These take a frame up to `lastFrame`.
    State stateAt(int frame);
    Value valueAt(int frame, const Formula& formula, QString* error = nullptr);
    /// The value in one of this run's states.
    Value valueIn(const State& state, const Formula& formula, int frame = 0)
    {
        return m_calculator.evaluate(formula, m_alias.over(state.lookup()), frame);
    }
    /// What the frame drew and is playing; null unless the framework has a screen.
    ScreenPointer screenAt(int frame);
    /// The machine as that frame left it. The caller may run it further, and must then restore it.
    Machine& machineAt(int frame);

    /// Sets the values to keep a column for. A new one starts with a gap, which `fillColumns` closes, and so
    /// does one that names the subject when that is another.
    void watch(QList<Formula> formulas, const Subject& subject = {}, const Timing& timing = {});
    const Columns& columns() const { return m_columns; }
    const Subject& subject() const { return m_subject; }
    const Times& times() const { return *m_columns.times; }
    /// Where this run has the subject, for the formulas that name it.
    const Alias& alias() const { return m_alias; }
    /// The tables that a list has at the end of a frame and lacked at the end of the one before, by their
    /// `Subject::Birth::kind`.
    QMap<std::string, QList<Identity>> newcomersIn(const Path& list, int frame);
    /// True if the run has passed the subject's birth, and no such member joined the list then.
    bool lacksSubject() const { return m_subject.birth && m_bornIn && m_member == 0; }
    /// Replays to fill gaps, nearest to this frame first. False if the deadline came first.
    bool fillColumns(int nearFrame, QDeadlineTimer deadline = QDeadlineTimer::Forever);
    bool hasGaps() const { return !m_gaps.empty(); }

    const Journal& journal() const { return m_journal; }
    /// What is likely a mistake in the script, though it runs.
    const std::vector<Problem>& warnings() const { return m_warnings; }
    /// The first few frames in which a NaN or an infinity may have been made.
    const std::vector<int>& suspectFrames() const { return m_suspects; }
    Calculator& calculator() { return m_calculator; }

private:
    using Watch = Columns::Watch;
    struct Gap {
        int first = 0;
        int last = 0;
    };

    void forgetFrom(int frame);
    void computeNext(bool records);
    /// Takes note of the frame that the machine has just run for the first time.
    void record();
    void fail(Problem problem);
    /// The machine must have just run the frame.
    double sample(const Watch& watch, int frame, bool& nonFinite);
    bool gainedNonFinite();
    void replayNext(Screen* screen = nullptr);
    void findRate();
    void restartTimes();
    void extendTimes();
    /// Works out what follows from other columns, from this frame on: the time, and measured velocities.
    void derive(int first);
    void findSubject();

    Formula m_fpsFormula;
    double m_fps = 0;
    Machine m_machine;
    Image m_beforeSetUp;
    Checkpoints m_checkpoints;
    Calculator m_calculator;
    /// The frame whose end the machine is at; nothing after a failure.
    std::optional<int> m_machineFrame = -1;
    int m_lastFrame = -1;
    std::optional<Problem> m_error;
    bool m_hasEnded = false;
    Journal m_journal;
    std::vector<Problem> m_warnings;
    std::vector<int> m_suspects;
    /// How many values were not finite in the last frame computed. They are counted only if the script has an
    /// infinite constant.
    std::size_t m_nonFiniteValues = 0;
    Columns m_columns;
    std::vector<Gap> m_gaps;
    /// The columns that tell the time are among those with gaps.
    bool m_timeHasGaps = false;
    /// The screen that was recorded last, kept so that showing it needs no replay.
    ScreenPointer m_screen;

    Subject m_subject;
    Alias m_alias;
    /// Once the run has reached the subject's birth, these are that frame and the subject's table, which is 0
    /// if none was born then.
    std::optional<int> m_bornIn;
    Identity m_member = 0;
};

/// Says that a program has no frame after this one.
Problem endedIn(int frame);

/// The budget for a frame that has run to its end before. The cap on memory stays, since meeting it collects
/// garbage.
inline constexpr Budget replayBudget{.timed = false, .counted = false};

} // namespace framewise
