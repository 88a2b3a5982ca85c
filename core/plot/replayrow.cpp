#include "core/plot/replayrow.h"

#include "core/plot/extent.h"
#include "core/plot/heading.h"

namespace framewise {

PlotMapping fitReplayRow(const Session& session, const ViewState& view, const Row& row)
{
    PlotMapping mapping =
        timeAxis(session, view, Session::Which::Coming, 0, std::max(session.target().frame, 1));
    mapping.reversed = row.reversed;
    const Series series = seriesIn(session, Session::Which::Coming, row);
    const auto rangeOf = [&mapping](const Samples& samples) {
        Extent extent;
        extent.include(samples, 0, mapping.last);
        const auto [low, high] = extent.range(0.5);
        return PlotMapping::Range{low, high};
    };
    mapping.values = rangeOf(series.values);
    if (series.isPhase)
        mapping.across = rangeOf(series.across);
    return mapping;
}

Shapes replayRowPicture(const Session& session, const Row& row, const PlotMapping& mapping,
                        const Sheet& sheet)
{
    PlotCanvas canvas(session, row, mapping, sheet);
    drawHeading(canvas, {});
    canvas.clip = mapping.axes;
    canvas.curve(seriesIn(session, Session::Which::Coming, row), 0, mapping.last,
                 canvas.pen(row.quantity, 2.5));
    return std::move(canvas.shapes);
}

} // namespace framewise
