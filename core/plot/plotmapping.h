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
    /// Units of the time axis in a frame.
    double frameLength = 1;
    /// Time, or for a phase plot its other value.
    Range across;
    Range values;
    /// Larger values are lower down.
    bool reversed = false;
    QRect axes{0, 0, 1, 1};

    /// Far-off values are brought nearer, since painting slows down with the size of a line.
    QPointF pixelOf(double acrossValue, double value) const;
    QPointF pointOf(double frame, double value) const { return pixelOf(frame * frameLength, value); }
    double frameAt(QPointF pixel) const;
    double valueAt(QPointF pixel) const;
};

/// Shows these frames, with axes that hold all that is drawn in them. The pixels are left to the caller.
PlotMapping fitRow(const Session& session, const ViewState& view, const Row& row, double first, double last);

} // namespace framewise
