#pragma once

#include "core/plot/plotcanvas.h"

/// What the slope, area and sketch tools add to a row.
namespace framewise {

/// The frames that the area tool spans: those chosen, or else the last few, as far as they are played.
std::pair<int, int> areaFrames(const Session& session, const ViewState& view);

void drawSlope(PlotCanvas& canvas, const Samples& values);
void drawArea(PlotCanvas& canvas, const Samples& values, std::pair<int, int> frames);
void drawSketch(PlotCanvas& canvas, const Series& series, const Sketch& sketch);

} // namespace framewise
