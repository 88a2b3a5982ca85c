#pragma once

#include <span>
#include <vector>

namespace framewise {

/// Remembers where each short stretch of a column is least and greatest, so that a graph of millions of
/// values need not read them all whenever it is drawn.
class Peaks
{
public:
    /// The indexes from `first` to `last` that a graph must draw, in order: all of them, unless they are very
    /// many.
    std::vector<int> between(std::span<const double> values, int first, int last) const;
    /// Call this when the values change from an index on.
    void forgetFrom(int index);

private:
    /// Two indexes for each stretch, in order.
    mutable std::vector<int> m_indexes;
};

} // namespace framewise
