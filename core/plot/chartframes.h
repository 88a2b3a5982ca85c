#pragma once

#include "core/run/chart.h"
#include "core/run/columns.h"

namespace framewise {

/// Ties the points of a curve that a program has plotted to the frames that worked them out. A list does not
/// say when it got each item, so this goes by its length, or else by its times.
class ChartFrames
{
public:
    ChartFrames(const ChartCurve& curve, const Journal& journal, const Columns& columns);

    std::optional<int> frameOf(int point) const;
    std::optional<int> pointOf(int frame) const;

private:
    enum class Tie : std::uint8_t { None, Noted, Counted, Timed };

    /// True if one of the run's columns has a point's value first in the frame that the point would belong
    /// to.
    bool agreesFrom(int firstFrame, bool isOnlyLoop) const;
    bool runsAlongTime(int start, int end) const;

    const ChartCurve& m_curve;
    const Columns& m_columns;
    Tie m_tie = Tie::None;
    /// The frame of the first point, and the frame that follows the loop.
    int m_first = 0;
    int m_end = 0;
};

} // namespace framewise
