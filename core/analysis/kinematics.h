#pragma once

#include "core/lesson/stage.h"
#include "core/run/run.h"

namespace framewise {

/// Sets a motion's velocity against its change of position, which slope and area both do. The run
/// must be watching the position, the velocity and the step.
class Kinematics
{
public:
    Kinematics(Run& run, Motion motion);

    /// The velocity that the lesson says this frame's move uses.
    double velocityUsed(int frame) const;
    double timeStep(int frame) const;
    double displacement(int first, int last) const;
    /// Velocity times time step, summed over the frames after `first` up to `last`.
    double area(int first, int last) const;

    /// One sentence on how the two compare, naming the line to blame if they differ.
    QString describeSlope(int frame) const;
    QString describeArea(int first, int last) const;

private:
    double at(const Formula& formula, int frame) const;
    bool agrees(int first, int last) const;

    QString blame(int frame) const;

    Run& m_run;
    Motion m_motion;
};

} // namespace framewise
