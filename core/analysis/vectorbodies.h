#pragma once

#include "core/analysis/samples.h"

namespace framewise {

/// How the position with this name moves by these speeds, and the step if something in the script explains
/// it. The last argument allows a rough fit.
using MotionFitter =
    std::function<std::pair<std::optional<Fit>, Formula>(const QString&, const Column&, bool)>;

/// The objects of a scene that move in its first frames, or have a velocity to do so, each along all three
/// axes. The first member of a list stands for the rest.
std::vector<Body> bodiesOfWorld(const FirstFrames& frames, const MotionFitter& fitTo);

} // namespace framewise
