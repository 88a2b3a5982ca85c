#include "core/stage/slabs.h"

namespace framewise {
namespace {

constexpr Triple towardViewer{0, 0, 1};

double longestHalf(const Block& block)
{
    return std::max({block.halves[0].length(), block.halves[1].length(), block.halves[2].length()});
}

/// Decides by the face of the wall that the other is beyond, since their middles may be far apart. Of two
/// that pass through each other, the one that sticks out is in front.
bool isBeforeWall(const Block& other, const Block& wall)
{
    std::pair clearest(-std::numeric_limits<double>::infinity(), 0.0);
    double wayOut = std::numeric_limits<double>::infinity();
    for (const Triple& half : wall.halves) {
        const Triple normal = half.unitOr({});
        const double offset = (other.middle - wall.middle).dot(normal);
        if (std::abs(offset) > half.length())
            clearest = std::max(clearest, {std::abs(offset) - half.length() - other.reach(normal),
                                           offset > 0 ? normal.z : -normal.z});
        if (std::abs(normal.z) > 1e-6)
            wayOut = std::min(wayOut, half.length() / std::abs(normal.z) - offset / normal.z);
    }
    return std::abs(clearest.second) > 1e-6 ? clearest.second > 0 : other.reach(towardViewer) > wayOut - 0.01;
}

/// For each slab, those that a wall's faces put behind it.
std::vector<std::vector<std::size_t>> slabsBehind(const std::vector<Slab>& slabs)
{
    constexpr std::size_t mostWalls = 40;
    std::vector<QRectF> outlines;
    std::vector<std::pair<double, std::size_t>> sizes;
    for (const Slab& slab : slabs) {
        outlines.push_back(slab.block.outline().adjusted(-1, -1, 1, 1));
        if (slab.hasFaces)
            sizes.emplace_back(longestHalf(slab.block), outlines.size() - 1);
    }
    std::ranges::sort(sizes, std::greater());
    sizes.resize(std::min(sizes.size(), mostWalls));
    std::vector<std::vector<std::size_t>> behind(slabs.size());
    std::vector<bool> isDone(slabs.size());
    for (const auto& [size, wall] : sizes) {
        isDone[wall] = true;
        for (std::size_t other = 0; other < slabs.size(); ++other) {
            if (isDone[other] || !outlines[other].intersects(outlines[wall]))
                continue;
            if (isBeforeWall(slabs[other].block, slabs[wall].block))
                behind[other].push_back(wall);
            else
                behind[wall].push_back(other);
        }
    }
    return behind;
}

} // namespace

double Block::reach(Triple direction) const
{
    const auto [a, b, c] =
        std::array{halves[0].dot(direction), halves[1].dot(direction), halves[2].dot(direction)};
    return isRound ? std::hypot(a, b, c) : std::abs(a) + std::abs(b) + std::abs(c);
}

QRectF Block::outline() const
{
    const QPointF corner(reach({1, 0, 0}), reach({0, 1, 0}));
    return {flattened(middle) - corner, flattened(middle) + corner};
}

bool Block::covers(QPointF point, double slack) const
{
    const Triple offset{point.x() - middle.x, point.y() - middle.y, 0};
    const auto isWithin = [&](Triple direction) {
        const Triple unit = direction.unitOr({1, 0, 0});
        return std::abs(offset.dot(unit)) <= reach(unit) + slack;
    };
    return isWithin(offset) &&
           std::ranges::all_of(halves, [&](Triple half) { return isWithin(half.cross(towardViewer)); });
}

Shapes inDepthOrder(std::vector<Slab> slabs)
{
    // Depths that differ only by rounding are the same.
    std::ranges::stable_sort(slabs, {}, [](const Slab& slab) {
        return std::pair(std::round(64 * slab.block.middle.z), slab.block.reach(towardViewer));
    });
    const std::vector<std::vector<std::size_t>> behind = slabsBehind(slabs);
    Shapes shapes;
    std::vector<bool> isTaken(slabs.size());
    const std::function<void(std::size_t)> take = [&](std::size_t index) {
        if (isTaken[index])
            return;
        isTaken[index] = true;
        std::ranges::for_each(behind[index], take);
        std::ranges::move(slabs[index].shapes, std::back_inserter(shapes));
    };
    for (std::size_t index = 0; index < slabs.size(); ++index)
        take(index);
    return shapes;
}

} // namespace framewise
