#pragma once

#include "core/session/viewstate.h"

namespace framewise {

class Canvas;

/// Where a student's sketch would take the body: a dotted outline, with a ring for each earlier frame.
void drawSketchGhost(Canvas& canvas, const StageItem& body, const std::optional<Sketch>& sketch);

} // namespace framewise
