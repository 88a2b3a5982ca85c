#pragma once

#include "core/stage/canvas.h"

namespace framewise {

/// Puts a handle on each item that has a place, instead of those that change the run. `picked` may be -1.
void drawItemHandles(Canvas& canvas, int picked);

} // namespace framewise
