#pragma once

#include "core/picture/shape.h"

namespace framewise {

/// Holds every pixel that painting the shape can touch.
QRect reachOf(const Shape& shape);

/// Holds every pixel that a stroke of this width between two points can touch.
QRect reachOf(QPointF from, QPointF to, double width);

/// A few rectangles, outside which the two pictures look the same.
QList<QRect> damageBetween(const Shapes& before, const Shapes& after);

} // namespace framewise
