#pragma once

#include "core/run/checkpoints.h"
#include "core/run/formula.h"
#include "core/run/machine.h"

#include <QDeadlineTimer>

namespace framewise {

/// A watched value at the end of each frame. NaN where it is no number, or is not known yet.
using Column = std::vector<double>;

/// The frames that follow from a script, a seed and inputs. It computes them as they are asked for,
/// in slices that a deadline can end, and goes back by replaying from a checkpoint.
class Run
{
public:
    /// Throws a Failure if the script cannot be loaded or an input is not valid Lua.
    /// `fps` is worked out after set-up; if it is empty, the rate is the usual one for the kind of program.
    Run(ProjectPointer project, Integer seed, const Inputs& inputs, Formula fps = {},
        std::size_t checkpointBytes = limits::checkpointBytes);

    const Project& project() const { return m_machine.project(); }
    const ProgramPointer& program() const { return project().main(); }
    const Chunks& chunks() const { return m_machine.chunks(); }
    /// Frames a second, within what a window can pace.
    double fps() const { return m_fps; }
    Integer seed() const { return m_seed; }
    const Inputs& inputs() const { return m_machine.inputs(); }
    /// Keeps the frames before the first one that the change affects.
    void setInputs(const Inputs& inputs);

    /// The last frame that has been computed and ran to its end; -1 before set-up.
    int lastFrame() const { return m_lastFrame; }
    /// What stopped the frame after `lastFrame`.
    const std::optional<Problem>& error() const { return m_error; }
    /// The last frame that the cursor can be in: a failed frame counts.
    int reach() const { return m_error ? m_lastFrame + 1 : m_lastFrame; }
    /// Computes up to this frame, an error or the limit. False if the deadline came first.
    bool advanceTo(int frame, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    // These take a frame up to `lastFrame`.
    State stateAt(int frame);
    Value valueAt(int frame, const Formula& formula, QString* error = nullptr);
    /// What the frame drew and is playing; null unless the program uses LÖVE.
    ScreenPointer screenAt(int frame);
    /// The machine as that frame left it. The caller may run it further, and must then restore it.
    Machine& machineAt(int frame);

    /// Sets the values to keep a column for. A new one starts with a gap, which `fillColumns` closes.
    void watch(const QList<Formula>& formulas);
    /// Empty unless the formula is watched.
    const Column& column(const Formula& formula) const;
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
    struct Watch {
        Formula formula;
        Column values;
        /// Its place among the machine's watched paths, if it is a plain variable.
        std::optional<std::size_t> direct;
    };
    struct Gap {
        int first = 0;
        int last = 0;
    };

    bool computeNext(bool records);
    void fail(Problem problem);
    double sample(const Watch& watch, bool& nonFinite);
    bool gainedNonFinite();
    void replayNext(Screen* screen = nullptr);
    void findRate();
    void noteTracked(int frame);
    /// Of the watched shape. It may move the machine.
    QPointF trackedAt(int frame);
    Value shapeValue(int frame, const Formula::ShapePart& part);

    Integer m_seed;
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
    Journal m_journal;
    std::vector<Problem> m_warnings;
    std::vector<int> m_suspects;
    /// As of the last frame computed, if the script has an infinite constant.
    std::size_t m_nonFiniteValues = 0;
    std::vector<Watch> m_watches;
    std::vector<Gap> m_gaps;
    /// The last that was recorded.
    ScreenPointer m_screen;
    /// The shape that is watched, and by frame, where it was drawn if that is known.
    std::optional<ShapeKey> m_tracked;
    std::vector<std::optional<QPointF>> m_track;
};

/// For a frame that has run to its end before. The cap on memory stays, since meeting it collects garbage.
inline constexpr Budget replayBudget{.timed = false, .counted = false};

} // namespace framewise
