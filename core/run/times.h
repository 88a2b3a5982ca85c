#pragma once

#include "core/run/formula.h"

namespace framewise {

/// A watched value at the end of each frame. It is `noNumber` where it is no number, or is not known yet.
using Column = std::vector<double>;

/// How a run tells the time. With neither formula, a frame takes as long as it is shown for.
struct Timing {
    /// True where velocities are distances per second, and false where they are distances per frame.
    bool inSeconds = false;
    /// The seconds that the latest frame took.
    Formula step;
    /// The script's own time.
    Formula clock;
    /// The clock was picked by its name, and so counts only if the first frame advances it by whole steps.
    bool isGuessed = false;
    /// No time passes while the clock stands still or has no value, as when a program waits for a click.
    bool mayPause = false;

    /// A script that sets the next frame's step after its moves has a `step` such as `before.dt`.
    bool stepIsSetAhead() const { return step.text().contains(u"before."); }
    /// The step as a formula of a frame's end.
    Formula watchedStep() const
    {
        return stepIsSetAhead() ? Formula(QString(step.text()).remove(QStringLiteral("before."))) : step;
    }
    bool operator==(const Timing&) const = default;
};

/// The time at the end of each frame of a run, in seconds. It never goes back. Beyond the frames that are
/// known, it goes on by the latest step, so that an axis can be laid out ahead of the run.
class Times
{
public:
    /// Forgets all frames. Each takes this long until more is known.
    void restart(double step);
    void dropAfter(int frame) { m_known.resize(std::min<std::size_t>(m_known.size(), frame + 1)); }
    /// Takes in the frames that the columns have gained. Either may be empty. In a frame in which the clock
    /// does not go forward, as when a script resets it, time goes on by the step.
    void extend(const Column& clock, const Column& steps, const Timing& timing,
                const std::vector<int>& interludes = {});

    /// The time at the end of a frame, in seconds. Between two frames it is interpolated.
    double at(double frame) const;
    double frameAt(double seconds) const;
    double stepOf(int frame) const { return m_known.empty() ? m_step : at(frame) - at(frame - 1); }
    /// The frame of another run that is at the same time. It is whole if one of its frames ends just then.
    double frameIn(const Times& other, double frame) const;

private:
    Column m_known;
    double m_step = 1;
    bool m_followsClock = false;
};

} // namespace framewise
