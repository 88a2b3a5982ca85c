#pragma once

#include "core/plot/plotcanvas.h"

/// The rows that show what a program has plotted for itself.
namespace framewise {

Row chartRow(const std::shared_ptr<const Chart>& chart);
/// The pinned run's curves, and then the chart's own.
std::vector<RowSeries> chartSeries(const Session& session, const ViewState& view, const Row& row);
/// A logarithmic axis is laid out by the powers of ten.
PlotMapping fitChart(const Session& session, const ViewState& view, const Row& row);
void drawChart(PlotCanvas& canvas, const std::vector<RowSeries>& all);

/// The index of the curve's point that belongs to the cursor's frame, if it has one.
std::optional<int> pointAtCursor(const Session& session, const RowSeries& series);
/// The frame of the point that is nearest to a pixel; the cursor's if no point belongs to a frame.
int frameInChart(const Session& session, const Row& row, const PlotMapping& mapping, QPointF pixel);

} // namespace framewise
