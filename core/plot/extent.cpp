#include "core/plot/extent.h"

#include "core/picture/scales.h"

namespace framewise {

void Extent::Bounds::include(double value)
{
    // QCustomPlot ignores ranges that reach 1e250. Larger values are drawn off the scale.
    constexpr double largestPlotted = 1e200;
    if (std::abs(value) <= largestPlotted) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
}

void Extent::include(double value)
{
    m_all.include(value);
    m_withoutSpikes.include(value);
}

void Extent::include(const Samples& samples, int first, int last, bool mayEndOnSpike)
{
    for (const int frame : samples.outline(first, last)) {
        const double value = samples.at(frame);
        const double before =
            samples.at(mayEndOnSpike && std::isnan(samples.at(frame - 1)) ? frame + 2 : frame - 1);
        const double after =
            samples.at(mayEndOnSpike && std::isnan(samples.at(frame + 1)) ? frame - 2 : frame + 1);
        m_all.include(value);
        m_withoutSpikes.include(std::isnan(before + after)
                                    ? value
                                    : std::clamp(value, std::min(before, after), std::max(before, after)));
    }
}

std::pair<double, double> Extent::range(double smallestSpan) const
{
    constexpr double flattening = 5;
    const double calm = roundedForDisplay(m_withoutSpikes.size());
    const Bounds& kept = calm > 0 && m_all.size() > flattening * calm ? m_withoutSpikes : m_all;
    const bool isEmpty = kept.low > kept.high;
    const double middle = isEmpty ? 0 : kept.low / 2 + kept.high / 2;
    // Values that are all tiny get a scale of their own, unless they are only rounding noise.
    const double largest = isEmpty ? 0 : roundedForDisplay(std::max(-kept.low, kept.high));
    if (largest > 0 && largest < smallestSpan)
        smallestSpan = largest;
    // Rounding noise in a steady value must not fill the graph.
    const double span = std::max({kept.size(), smallestSpan, std::abs(middle) * 1e-9});
    const double step = roundStep(span / 12);
    return {std::floor((middle - 0.55 * span) / step) * step,
            std::ceil((middle + 0.55 * span) / step) * step};
}

} // namespace framewise
