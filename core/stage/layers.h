#pragma once

#include "core/session/viewstate.h"
#include "core/stage/canvas.h"

// What a stage's picture has besides the lesson's items, from the back to the front. Each is in a file of its
// own.

namespace framewise {

/// The lesson's scene, over the whole view, and the grid.
void drawBackdrop(Canvas& canvas);
void drawGrid(Canvas& canvas, Ink ink);

/// The distance between grid lines, in the stage's units.
double gridStep(const Canvas& canvas);

/// The coordinates of every second grid line, and which way the axes run, along two edges of the view.
/// Each ruler has a name, and a sign that is negative if its coordinate runs against the stage's.
void drawRulers(Canvas& canvas, std::pair<QChar, double> across = {u'x', 1},
                std::pair<QChar, double> up = {u'y', 1});

/// Adds what the program has drawn by the cursor, and marks the shape that is being followed in each run.
shape::Window drawProgramWindow(Canvas& canvas, const QString& pinnedName);

/// Draws the frame of the user's video that is at the cursor's time. Returns false if the stage shows no
/// video.
bool drawFootage(Canvas& canvas);
/// A ring where the real thing was measured at the cursor's time, with a dot for each earlier place.
void drawMeasuredBody(Canvas& canvas, const std::function<QPointF(QPointF)>& toScreen);

/// Where a student's sketch would take the body: a dotted outline, with a ring for each earlier frame.
void drawSketchGhost(Canvas& canvas, const StageItem& body, const std::optional<Sketch>& sketch);

/// Puts a handle on each item that has a place, instead of those that change the run. `picked` may be -1.
void drawItemHandles(Canvas& canvas, int picked);

} // namespace framewise
