#pragma once

#include "core/plot/rows.h"

namespace framewise {

/// Collects values, and gives an axis range that holds those that can be drawn.
class Extent
{
public:
    void include(double value);
    /// `mayEndOnSpike` is for values whose first and last ones are more likely spikes than part of something
    /// new.
    void include(const Samples& samples, int first, int last, bool mayEndOnSpike = false);
    /// True if the values differ by no more than a read-out could show.
    bool isSteady() const { return m_all.size() == 0 || m_all.size() <= 1e-5 * std::abs(m_all.high); }
    /// Padded and rounded. Spikes of a single frame are left outside if they would flatten the rest.
    std::pair<double, double> range(double smallestSpan) const;

private:
    struct Bounds {
        double low = std::numeric_limits<double>::infinity();
        double high = -std::numeric_limits<double>::infinity();

        void include(double value);
        double size() const { return low <= high ? high - low : 0; }
    };
    Bounds m_all;
    Bounds m_withoutSpikes;
};

} // namespace framewise
