#include "core/screen/picking.h"

#include <QLineF>
#include <span>

namespace framewise {
namespace {

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double share =
        QPointF::dotProduct(point - from, along) / std::max(QPointF::dotProduct(along, along), 1e-12);
    return QLineF(point, from + along * std::clamp(share, 0.0, 1.0)).length();
}

bool touchesPoints(const Drawn& shape, QPointF point, double reach)
{
    bool inside = false;
    const QList<QPointF>& points = shape.points;
    for (qsizetype i = 0; i < points.size(); ++i) {
        const QPointF to = points[i];
        const bool startsLine =
            shape.kind == DrawnBase::Kind::Points || (i == 0 && shape.kind == DrawnBase::Kind::Line);
        const QPointF from = startsLine ? to : points[(i + points.size() - 1) % points.size()];
        if (distanceToSegment(point, from, to) <= reach + shape.width / 2)
            return true;
        if ((from.y() > point.y()) != (to.y() > point.y()))
            inside ^= point.x() < std::lerp(from.x(), to.x(), (point.y() - from.y()) / (to.y() - from.y()));
    }
    return inside && shape.kind == DrawnBase::Kind::Polygon;
}

bool isOpaqueAt(const Drawn& shape, QPointF point)
{
    const QSize size = shape.texture->size;
    const auto pixel = [](double share, double first, double length, int side) {
        return static_cast<qsizetype>(
            std::fmin(std::fabs(std::fmod(first + share * length, side)), side - 1));
    };
    const qsizetype x =
        pixel(point.x() / shape.box.width(), shape.part.x(), shape.part.width(), size.width());
    const qsizetype y =
        pixel(point.y() / shape.box.height(), shape.part.y(), shape.part.height(), size.height());
    return shape.texture->pixels[(y * size.width() + x) * 4 + 3] != 0;
}

bool touches(const Drawn& shape, const Affine& toSurface, QPointF onSurface, double reach)
{
    const QPointF point = toSurface.unmap(onSurface);
    reach /= std::hypot(toSurface.across.x(), toSurface.across.y());
    const QRectF box = shape.box.normalized().adjusted(-reach, -reach, reach, reach);
    const QPointF offset = point - box.center();
    switch (shape.kind) {
    case DrawnBase::Kind::Clear: return false;
    case DrawnBase::Kind::Ellipse:
        return std::hypot(offset.x() / box.width(), offset.y() / box.height()) <= 0.5;
    case DrawnBase::Kind::Picture: return shape.box.contains(point) && isOpaqueAt(shape, point);
    case DrawnBase::Kind::Polygon:
    case DrawnBase::Kind::Line:
    case DrawnBase::Kind::Points: return touchesPoints(shape, point, reach);
    default: return box.contains(point);
    }
}

/// From the front to the back. `budget` counts shapes down, since canvases can hold each other many times
/// over.
template <typename Test>
Located findShape(const Surface& surface, const Affine& carrier, const Test& test, int& budget)
{
    for (auto shape = surface.shapes.rbegin(); shape != surface.shapes.rend() && --budget > 0; ++shape) {
        if (shape->canvas) {
            const Affine inner = carrier * shape->transform * Affine::moving(-shape->part.topLeft());
            if (const Located found = findShape(*shape->canvas, inner, test, budget); found.shape)
                return found;
        } else if (test(*shape, carrier)) {
            return {&*shape, carrier};
        }
    }
    return {};
}

constexpr int mostShapesSearched = 300'000;

} // namespace

PartialScreen screenAfter(const Screen& screen, std::size_t calls)
{
    const std::span<const DrawingCall> all(screen.calls);
    const auto done = all.first(std::min(calls, all.size()));
    const auto drawsOn = [](const DrawingCall& call) { return call.shape.kind != DrawnBase::Kind::Clear; };
    const auto last = std::find_if(done.rbegin(), done.rend(), drawsOn);
    const bool showsCanvas =
        done.size() < all.size() && last != done.rend() &&
        std::ranges::none_of(
            done, [&](const DrawingCall& call) { return call.canvas == 0 && drawsOn(call); });
    const Identity target = showsCanvas ? last->canvas : 0;
    PartialScreen partial{{showsCanvas ? last->canvasSize : screen.size, screen.kept}, {}};
    for (const DrawingCall& call : done) {
        if (call.canvas == target)
            partial.drawn.shapes.push_back(call.shape);
    }
    if (done.size() == all.size())
        return partial;
    partial.finished = partial.drawn;
    for (const DrawingCall& call : all.subspan(done.size())) {
        // A canvas is often wiped once it has been shown.
        if (call.canvas == target && showsCanvas && !drawsOn(call))
            break;
        if (call.canvas == target)
            partial.finished.shapes.push_back(call.shape);
    }
    return partial;
}

Located shapeAt(const Surface& surface, QPointF point, double reach)
{
    const auto isTouched = [&](const Drawn& shape, const Affine& carrier) {
        return shape.colour[3] > 0 && touches(shape, carrier * shape.transform, point, reach);
    };
    int budget = mostShapesSearched;
    return findShape(surface, {}, isTouched, budget);
}

Located shapeOfCall(const Surface& surface, int frame, int number)
{
    const auto isWanted = [=](const Drawn& shape, const Affine&) {
        return shape.frame == frame && shape.number == number;
    };
    int budget = mostShapesSearched;
    return findShape(surface, {}, isWanted, budget);
}

} // namespace framewise
