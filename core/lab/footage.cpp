#include "core/lab/footage.h"

#include <numbers>

namespace framewise {
namespace {

QPointF turnedBy(QPointF point, double degrees)
{
    const double angle = degrees * std::numbers::pi / 180;
    return {point.x() * std::cos(angle) - point.y() * std::sin(angle),
            point.x() * std::sin(angle) + point.y() * std::cos(angle)};
}

} // namespace

QPointF Tracking::inMetres(QPointF pixel) const
{
    return turnedBy({pixel.x() - origin.x(), origin.y() - pixel.y()}, -degrees) * metres / ruler.length();
}

} // namespace framewise
