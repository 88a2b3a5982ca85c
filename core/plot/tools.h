#pragma once

#include "core/plot/plotcanvas.h"

/// What the slope, area and sketch tools add to a row.
namespace framewise {

/// The frames that the area tool spans: those chosen, or else the last few, as far as they are played.
std::pair<int, int> areaFrames(const Session& session, const ViewState& view);

/// The curves that the slope tool can be put on, from the top down.
std::vector<Row> slopeCandidates(const Session& session, const ViewState& view);
/// The one that it is on; nothing if there is no curve.
std::optional<Row> slopeCurve(const Session& session, const ViewState& view);

/// What the slope or the area tool has found, in a sentence or two.
QString toolReading(const Session& session, const ViewState& view);

void drawSlope(PlotCanvas& canvas, const ViewState& view, const std::vector<Series>& all);
void drawArea(PlotCanvas& canvas, const Samples& values, std::pair<int, int> frames);
void drawSketch(PlotCanvas& canvas, const Series& series, const Sketch& sketch);

} // namespace framewise
