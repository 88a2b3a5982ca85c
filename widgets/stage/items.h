#pragma once

#include "widgets/stage/canvas.h"

/// One function for each kind of stage item.
namespace framewise {

void drawBody(Canvas& canvas, const StageItem& item);
void drawArrow(Canvas& canvas, const StageItem& item);
void drawTrail(Canvas& canvas, const StageItem& item);
void drawMirror(Canvas& canvas, const StageItem& item);
/// The mirror's construction, magnified. It goes over everything else.
void drawMirrorLens(Canvas& canvas, const StageItem& item);
void drawWalls(Canvas& canvas, const StageItem& item);
void drawTerrain(Canvas& canvas, const StageItem& item);
void drawBox(Canvas& canvas, const StageItem& item);
void drawMarker(Canvas& canvas, const StageItem& item);
void drawLabel(Canvas& canvas, const StageItem& item);
void drawCurve(Canvas& canvas, const StageItem& item);
void drawUnitCircle(Canvas& canvas, const StageItem& item);
void drawTriangle(Canvas& canvas, const StageItem& item);

/// The body that dragging and the ghosts mean; null if the stage has none.
const StageItem* firstBody(const Canvas& canvas);
/// A body's radius in pixels.
double radiusOf(const Canvas& canvas, std::optional<double> radius);

/// The pinned run's body and trail.
void drawPinnedGhost(Canvas& canvas);
/// The body as a student's sketch would move it.
void drawSketchGhost(Canvas& canvas, const Sketch& sketch);

/// The stage's ground, grid and axes, which change only with its size.
void drawBackdrop(Canvas& canvas);
/// All that stands on the backdrop.
void drawItems(Canvas& canvas, const std::optional<Sketch>& sketch = std::nullopt);

} // namespace framewise
