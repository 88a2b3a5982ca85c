#pragma once

namespace framewise {

class Canvas;

/// The distance between grid lines, in the stage's units.
double gridStep(const Canvas& canvas);

/// The coordinates of every second grid line, and which way the axes run, along two edges of the view.
void drawRulers(Canvas& canvas);

} // namespace framewise
