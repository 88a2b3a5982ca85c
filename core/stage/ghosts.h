#pragma once

#include "core/stage/canvas.h"

namespace framewise {

/// The body as the pinned run moves it, and as a student's sketch would.
void drawGhosts(Canvas& canvas, const StageItem& body, const std::optional<Sketch>& sketch);

} // namespace framewise
