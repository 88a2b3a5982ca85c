#include "core/run/peaks.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace framewise {
namespace {

constexpr int peakStretch = 64;
/// With fewer stretches than this, one of them could be wider than a pixel.
constexpr int fewestStretches = 1500;

} // namespace

std::vector<int> Peaks::between(std::span<const double> values, int first, int last) const
{
    first = std::max(first, 0);
    last = std::min(last, static_cast<int>(values.size()) - 1);
    std::vector<int> indexes;
    const auto addAll = [&indexes](int from, int end) {
        const std::ptrdiff_t before = std::ssize(indexes);
        indexes.resize(indexes.size() + static_cast<std::size_t>(std::max(end - from, 0)));
        std::iota(indexes.begin() + before, indexes.end(), from);
    };
    if (last - first < fewestStretches * peakStretch) {
        addAll(first, last + 1);
        return indexes;
    }
    const int firstWhole = first / peakStretch + 1;
    const int endOfWhole = last / peakStretch;
    for (int start = static_cast<int>(m_indexes.size()) / 2 * peakStretch; start < endOfWhole * peakStretch;
         start += peakStretch) {
        int least = start;
        int greatest = start;
        for (int index = start; index < start + peakStretch; ++index) {
            least = values[index] < values[least] || std::isnan(values[least]) ? index : least;
            greatest = values[index] > values[greatest] || std::isnan(values[greatest]) ? index : greatest;
        }
        m_indexes.push_back(std::min(least, greatest));
        m_indexes.push_back(std::max(least, greatest));
    }
    addAll(first, firstWhole * peakStretch);
    indexes.insert(indexes.end(), m_indexes.begin() + std::ptrdiff_t{2} * firstWhole,
                   m_indexes.begin() + std::ptrdiff_t{2} * endOfWhole);
    addAll(endOfWhole * peakStretch, last + 1);
    return indexes;
}

void Peaks::forgetFrom(int index)
{
    m_indexes.resize(std::min(m_indexes.size(), static_cast<std::size_t>(index / peakStretch) * 2));
}

} // namespace framewise
