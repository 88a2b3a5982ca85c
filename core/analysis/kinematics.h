#pragma once

#include "core/lesson/stage.h"
#include "core/run/run.h"

namespace framewise {

/// Sets a motion's velocity against its change of position, which slope and area both do. The run
/// must be watching the position, the velocity and the step.
class Kinematics
{
public:
    Kinematics(Run& run, Motion motion) : m_run(run), m_motion(std::move(motion)) {}

    /// The velocity that the lesson says this frame's move uses.
    double velocityUsed(int frame) const;
    double timeStep(int frame) const { return m_run.columns().stepOf(frame, m_motion.timeStep); }
    double displacement(int first, int last) const;
    /// Velocity times time step, summed over the frames after `first` up to `last`.
    double area(int first, int last) const;

    /// Splits the area into that of the frames that move forward, and that of the frames that move back,
    /// which is 0 or negative.
    std::pair<double, double> signedAreas(int first, int last) const;
    /// These say how the slope compares with the velocity, and the area with the displacement. Where they
    /// differ, the text names the event that is the cause, or else the line.
    QString describeSlope(int frame) const;
    QString describeArea(int first, int last, const QString& unit = {}) const;

private:
    double at(const Formula& formula, int frame) const { return m_run.columns().at(formula, frame); }
    bool agrees(int first, int last) const;

    QString causeIn(int frame) const;
    QString blame(int frame) const;

    Run& m_run;
    Motion m_motion;
};

/// "Slope = rise ÷ run = 5 ÷ 1 = 5", with this many digits in the result.
QString slopeSum(double rise, double run, int digits);

/// Adds up the strips of the frames after `first` up to `last`: the positive ones, and the negative ones.
std::pair<double, double> sumsBySign(int first, int last, const std::function<double(int)>& stripOf);

} // namespace framewise
