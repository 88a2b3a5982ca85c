#pragma once

#include "core/explanation/explanation.h"

namespace framewise {

/// A variable that went into one of a drawn shape's coordinates, as a positive term of it.
struct Placer {
    Path variable;
    /// The code multiplies or divides it on the way, so it is not in pixels.
    bool isScaled = false;
    /// Nothing else is added to it.
    bool isAlone = true;
    /// It moved the whole drawing, rather than being given to the shape's own call.
    bool isTransform = false;
};

/// Finds the variables behind the x (if `isAcross`) or the y of one of a frame's drawing calls. They are
/// followed back through locals, parameters and rounding. The explanation must have its screen.
std::vector<Placer> placersOf(const Explanation& explanation, int call, bool isAcross);

} // namespace framewise
