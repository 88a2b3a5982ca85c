#pragma once

#include <QRectF>

#include <algorithm>
#include <span>

namespace framewise {

/// Twice the area of a triangle. Its sign says which way the path through its corners turns.
inline double turnOf(QPointF a, QPointF b, QPointF c)
{
    return (b.x() - a.x()) * (c.y() - a.y()) - (b.y() - a.y()) * (c.x() - a.x());
}

/// True if it turns the same way at every corner.
inline bool isConvex(std::span<const QPointF> corners)
{
    bool turnsLeft = false;
    bool turnsRight = false;
    for (std::size_t i = 0, size = corners.size(); i < size; ++i) {
        const double turn = turnOf(corners[i], corners[(i + 1) % size], corners[(i + 2) % size]);
        turnsLeft = turnsLeft || turn < 0;
        turnsRight = turnsRight || turn > 0;
    }
    return corners.size() >= 3 && !(turnsLeft && turnsRight);
}

/// The smallest box that holds the points. It is null if there are none.
inline QRectF boxRound(std::span<const QPointF> points)
{
    if (points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &QPointF::y);
    return {QPointF(left.x(), top.y()), QPointF(right.x(), bottom.y())};
}

} // namespace framewise
