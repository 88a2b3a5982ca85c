#pragma once

#include "core/plot/rows.h"

#include <QRect>

namespace framewise {

/// What a row shows, and where its axes are in pixels.
struct PlotMapping {
    struct Range {
        double low = 0;
        double high = 1;
        double size() const { return high - low; }
        bool operator==(const Range&) const = default;
    };

    /// The whole frames at or just beyond the two ends.
    int first = 0;
    int last = 0;
    /// Those of the run that the frames belong to.
    std::shared_ptr<const Times> times;
    /// Those of the run whose frames the axis counts; null if it counts seconds.
    std::shared_ptr<const Times> counted;
    /// Time, or for a phase plot its other value.
    Range across;
    Range values;
    /// Larger values are lower down.
    bool reversed = false;
    QRect axes{0, 0, 1, 1};
    /// The room that the heading must leave free at the top right of the row, for buttons.
    QSize corner{0, 0};

    /// Far-off values are brought nearer, since painting slows down with the size of a line.
    QPointF pixelOf(double acrossValue, double value) const;
    QPointF pointOf(double frame, double value) const { return pixelOf(acrossOf(frame), value); }
    double acrossOf(double frame) const;
    /// The same axes, for the frames of another run.
    PlotMapping forRun(const std::shared_ptr<const Times>& other) const;
    double frameAt(QPointF pixel) const;
    double valueAt(QPointF pixel) const;
};

/// A time axis for these frames of a run. The values are left to the caller.
PlotMapping timeAxis(const Session& session, const ViewState& view, Session::Which run, double first,
                     double last);

/// Shows these frames, with axes that hold all that is drawn in them. The pixels are left to the caller.
PlotMapping fitRow(const Session& session, const ViewState& view, const Row& row, double first, double last);

} // namespace framewise
