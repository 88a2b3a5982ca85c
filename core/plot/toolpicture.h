#pragma once

#include "core/plot/plotcanvas.h"

namespace framewise {

/// What the measuring tool that is in use adds to a row, if anything.
void drawMeasurement(PlotCanvas& canvas, const ViewState& view);
void drawSketch(PlotCanvas& canvas, const RowSeries& series, const Sketch& sketch);

} // namespace framewise
