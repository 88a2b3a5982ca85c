#include "core/plot/plotmapping.h"
#include "core/plot/extent.h"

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
                        .frameLength = view.countsSeconds() ? session.secondsPerFrame() : 1,
                        .reversed = row.reversed};
    Extent values;
    Extent across;
    int known = 0;
    const auto include = [&](const Series& series, int end) {
        values.include(series.values, mapping.first, end, row.kind == Row::Kind::Acceleration);
        across.include(series.across, mapping.first, end);
        known = series.role == Series::Role::Sketch ? known : std::max(known, series.values.size());
    };
    for (const Series& series : seriesOf(session, view, row)) {
        include(series, mapping.last);
        if (series.role != Series::Role::Sketch)
            include(
                forecastOf(session,
                           series.role == Series::Role::Pinned ? Session::Which::Pinned : Session::Which::Own,
                           series.row),
                std::min(mapping.last, view.view().lastPlayed.value_or(mapping.last)));
    }
    if (const Cursor cursor = session.moment().cursor;
        !cursor.atEnd() && cursor.frame >= mapping.first && cursor.frame <= mapping.last)
        values.include(toPlotted(valueAtCursor(session, row)));
    if (row.kind == Row::Kind::Velocity || row.kind == Row::Kind::Acceleration)
        values.include(0);
    const auto& sketch = view.sketch();
    // With most of the frames unknown, or none that move, the stage is the best guide.
    const bool isUnknown = 2 * (known - mapping.first) < last - first || values.isSteady();
    if (row.kind == Row::Kind::Position &&
        (sketch || (isUnknown && !view.shows(Tool::Slope) && !session.shape()))) {
        // Room for any answer, so that the axis hints at none.
        const Stage& stage = session.stage();
        const bool isAcross = row.axis == Axis::Horizontal;
        const double edge = toPlotted(session.evaluate(isAcross ? stage.x : stage.y));
        values.include(edge);
        values.include(edge + toPlotted(session.evaluate(isAcross ? stage.width : stage.height)));
    }

    // A steady value is shown against zero, rather than in a narrow band round itself.
    if (values.isSteady() && !view.shows(Tool::Slope))
        values.include(0);
    const double smallestSpan = session.lesson().inSeconds || row.kind >= Row::Kind::Curve ? 0.5 : 2;
    const auto [low, high] = values.range(smallestSpan);
    const auto [left, right] = across.range(smallestSpan);
    mapping.values = {low, high};
    if (sketch && row.kind == Row::Kind::Velocity)
        mapping.values = {-sketch->range, sketch->range};
    mapping.across = {first * mapping.frameLength, last * mapping.frameLength};
    if (row.kind == Row::Kind::Phase)
        mapping.across = {left, right};
    return mapping;
}

} // namespace framewise
