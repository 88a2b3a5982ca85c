#pragma once

#include "core/plot/plotcanvas.h"

/// What stands above a graph: its title, unit, value at the cursor and legend.
namespace framewise {

/// Where its parts are, in pixels. They do not depend on any value, so they hold still during play.
struct HeadingBoxes {
    double height = 0;
    QRectF title;
    /// Null where a legend has the values.
    QRectF readout;
};
HeadingBoxes headingBoxes(const Session& session, const ViewState& view, const Row& row, const Sheet& sheet,
                          QSize corner);

void drawHeading(PlotCanvas& canvas, const std::vector<RowSeries>& all);

/// How a series is drawn, in the graph and in the legend. `index` is its place among the row's series.
Stroke strokeOf(const Drawing& drawing, const RowSeries& series, std::size_t index);

} // namespace framewise
