#pragma once

#include <QRectF>

#include <cmath>

namespace framewise {

/// Where a shape's own axes and origin lie in what it is drawn on.
struct Affine {
    QPointF across{1, 0};
    QPointF down{0, 1};
    QPointF origin;

    static Affine turning(double radians)
    {
        return {{std::cos(radians), std::sin(radians)}, {-std::sin(radians), std::cos(radians)}, {}};
    }
    static Affine scaling(double x, double y) { return {{x, 0}, {0, y}, {}}; }
    static Affine shearing(double x, double y) { return {{1, y}, {x, 1}, {}}; }
    static Affine moving(QPointF by) { return {.origin = by}; }

    QPointF turned(QPointF step) const { return across * step.x() + down * step.y(); }
    QPointF map(QPointF point) const { return turned(point) + origin; }
    /// Maps two opposite corners, which suits a transform that does not turn.
    QRectF mapCorners(const QRectF& box) const { return {map(box.topLeft()), map(box.bottomRight())}; }
    /// The reverse of `map`. The result is not finite if the transform flattens everything.
    QPointF unmap(QPointF point) const
    {
        const auto cross = [](QPointF a, QPointF b) { return a.x() * b.y() - a.y() * b.x(); };
        const double area = cross(across, down);
        return {cross(point - origin, down) / area, cross(across, point - origin) / area};
    }
    /// Combines two transforms, of which the inner one is applied first.
    Affine operator*(const Affine& inner) const
    {
        return {turned(inner.across), turned(inner.down), map(inner.origin)};
    }
};

} // namespace framewise
