#pragma once

#include "core/lab/realdata.h"
#include "core/lesson/stage.h"
#include "core/run/peaks.h"

namespace framewise {

/// Points that are ready to be drawn, however many they are.
struct Dots : Points {
    Peaks peaks;

    int size() const { return static_cast<int>(times.size()); }
    /// The index of the point that is nearest to a time. There must be some.
    int nearest(double seconds) const;
    /// The value on the straight line between the two points around a time; NaN before and after them all.
    double at(double seconds) const;
};

/// One column of measurements, with all that the graphs and the stage make of it.
struct DataTrace {
    Match match;
    QString name;
    QString unit;
    /// The axis that a column with no variable lies along, if its name or its unit says that it is a place.
    std::optional<Axis> ownAxis;
    Dots values;
    Dots rates;
    /// They are empty until the run has reached the last point.
    Dots residuals;
    /// Their rms, while there are any. It is NaN if the run has no number for some of the points.
    double gap = 0;
    /// The least and the greatest value.
    std::pair<double, double> range;
    /// The times at the two ends of the longest stretch without a bounce.
    std::pair<double, double> smooth;
};

/// The columns that are shown, from the start of the run on. Rates are for each `unitTime` seconds.
std::vector<DataTrace> tracesOf(const RealData& data, double unitTime);

} // namespace framewise
