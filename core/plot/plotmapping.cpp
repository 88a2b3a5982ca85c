#include "core/plot/plotmapping.h"

#include <cmath>

namespace framewise {

QPointF PlotMapping::pixelOf(double acrossValue, double value) const
{
    const double share = std::clamp((value - values.low) / values.size(), -1.0, 2.0);
    return {axes.left() + (acrossValue - across.low) / across.size() * axes.width(),
            axes.bottom() - (reversed ? 1 - share : share) * axes.height()};
}

double PlotMapping::frameAt(QPointF pixel) const
{
    return (across.low + (pixel.x() - axes.left()) / axes.width() * across.size()) / frameLength;
}

double PlotMapping::valueAt(QPointF pixel) const
{
    const double share = (axes.bottom() - pixel.y()) / axes.height();
    return values.low + (reversed ? 1 - share : share) * values.size();
}

PlotMapping fitRow(const Session& session, const ViewState& view, const Row& row, double first, double last)
{
    PlotMapping mapping{.first = std::max(static_cast<int>(std::floor(first)), 0),
                        .last = static_cast<int>(std::ceil(last)),
                        .frameLength = session.lesson().inSeconds ? session.secondsPerFrame() : 1,
                        .reversed = row.reversed};
    Extent values;
    Extent across;
    for (const Series& series : seriesOf(session, view, row)) {

        values.include(series.values, mapping.first, mapping.last);
        across.include(series.across, mapping.first, mapping.last);
    }
    if (const int frame = session.moment().cursor.frame; frame >= mapping.first && frame <= mapping.last)
        values.include(toPlotted(valueAtCursor(session, row)));
    if (row.kind == Row::Kind::Velocity || row.kind == Row::Kind::Acceleration)
        values.include(0);
    const auto& sketch = view.sketch();
    if (sketch && row.kind == Row::Kind::Position) {
        // Room for any answer, so that the axis hints at none.
        const Stage& stage = session.stage();
        const bool isAcross = row.axis == Axis::Horizontal;
        const double edge = toPlotted(session.evaluate(isAcross ? stage.x : stage.y));
        values.include(edge);
        values.include(edge + toPlotted(session.evaluate(isAcross ? stage.width : stage.height)));
    }

    const auto [low, high] =
        values.range(session.lesson().inSeconds || row.kind == Row::Kind::Curve ? 0.5 : 2);
    const auto [left, right] = across.range(2);
    mapping.values = {low, high};
    if (sketch && row.kind == Row::Kind::Velocity)
        mapping.values = {-sketch->range, sketch->range};
    mapping.across = {first * mapping.frameLength, last * mapping.frameLength};
    if (row.kind == Row::Kind::Phase)
        mapping.across = {left, right};
    return mapping;
}

} // namespace framewise
