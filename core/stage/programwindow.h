#pragma once

#include "core/stage/canvas.h"

namespace framewise {

/// Adds what the program has drawn by the cursor, and marks the shape that is being followed.
shape::Window drawProgramWindow(Canvas& canvas);

} // namespace framewise
