#pragma once

#include "core/picture/labels.h"
#include "core/plot/plotmapping.h"

#include <cmath>

namespace framewise {

/// What a row's curves and tools draw with.
class PlotCanvas : public LabelledDrawing
{
public:
    PlotCanvas(const Session& shown, const Row& plotted, const PlotMapping& mapping, const Sheet& sheet)
        : LabelledDrawing(sheet), session(shown), row(plotted), map(mapping)
    {
    }

    const Session& session;
    const Row& row;
    const PlotMapping& map;

    bool isPhase() const { return row.kind == Row::Kind::Phase; }
    /// Frames `first` to `last` of the series' own run, as far as they are in view.
    void curve(const RowSeries& series, int first, int last, const Stroke& stroke);
    /// Text on one side of a point, kept within the axes.
    void tag(const QString& text, Ink ink, QPointF point, Qt::Alignment side);

    /// The upright line that stands for the cursor, and the dot where it meets a curve.
    void cursorLine(double x);
    void cursorDot(QPointF point, Ink ink);

private:
    void band(const PlotMapping& theirs, const Samples& values, int first, int last, const Stroke& stroke);
};

/// Leaves out the points that lie on the way to a later one, since each thick segment is slow to paint.
QList<QPointF> simplified(const QList<QPointF>& points);

/// Where a series is in a frame, or would be with another value.
QPointF placeOf(const PlotMapping& map, const RowSeries& series, int frame, double value);

} // namespace framewise
