#pragma once

#include "core/plot/plotcanvas.h"

/// What stands above a graph: its title, unit, value at the cursor and legend.
namespace framewise {

/// In pixels. It does not depend on any value, so it holds still during play.
double headingHeight(const Session& session, const ViewState& view, const Row& row, const Sheet& sheet);
void drawHeading(PlotCanvas& canvas, const std::vector<Series>& all);

/// Where the value at the cursor is written, in a row that has this area.
QRectF readoutBox(const QRectF& area, double scale);

/// How a series is drawn, in the graph and in the legend. `index` is its place among the row's series.
Stroke strokeOf(const Drawing& drawing, const Series& series, std::size_t index);

} // namespace framewise
