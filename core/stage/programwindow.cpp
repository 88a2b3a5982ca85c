#include "core/stage/programwindow.h"

namespace framewise {
namespace {

void drawShapeTrail(Canvas& canvas, const Affine& toStage, int last)
{
    constexpr int trailFrames = 90;
    const Column& x = canvas.session.column(canvas.session.motion(Axis::Horizontal).position);
    const Column& y = canvas.session.column(canvas.session.motion(Axis::Vertical).position);
    QPointF previous;
    // From a multiple of the spacing, so that the dots stand still.
    for (int frame = std::max(last - trailFrames, 0) / 3 * 3; frame < last && frame < std::ssize(x);
         frame += 3) {
        const QPointF place = toStage.map({x[frame], y[frame]});
        if (canvas.clip.contains(place) && std::isfinite(place.x() + place.y()) &&
            std::exchange(previous, place) != place)
            canvas.add(shape::Disc{place, 2.6 * canvas.scale}, canvas.pen({Colour::Card, 0.8}, 1),
                       Quantity::Y);
    }
}

void markFollowedShape(Canvas& canvas, const shape::Window& window)
{
    const DrawingCall* call = canvas.session.shapeCall();
    const Surface& surface = window.screen->whole();
    const Located found = call ? shapeOfCall(surface, call->shape.frame, call->shape.number) : Located();
    if (!found.shape)
        return;
    const Affine toStage = window.fromSurface() * found.carrier;
    drawShapeTrail(canvas, toStage, call->shape.frame);
    const Affine transform = toStage * found.shape->transform;
    const double gap = 4 * canvas.scale / std::hypot(transform.across.x(), transform.across.y());
    const QRectF box = found.shape->box.normalized().adjusted(-gap, -gap, gap, gap);
    shape::Polygon outline;
    for (const QPointF corner : {box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()}) {
        outline.corners << transform.map(corner);
        if (!(outline.corners.last().manhattanLength() < 30'000))
            return;
    }
    // Two colours, so that one of them shows on any picture.
    canvas.add(outline, canvas.pen(Colour::Card, 4.5));
    canvas.add(outline, canvas.pen(Quantity::Y, 2.5));
}

} // namespace

shape::Window drawProgramWindow(Canvas& canvas)
{
    const Moment& moment = canvas.session.moment();
    const auto screen = std::make_shared<PartialScreen>(screenAfter(*moment.screen, moment.callsMade));
    QRectF bounds({}, QSizeF(screen->drawn.size).scaled(canvas.map.screen().size(), Qt::KeepAspectRatio));
    bounds.moveCenter(canvas.map.screen().center());
    shape::Window window{screen, bounds.toRect()};
    canvas.add(window, {});
    canvas.clip = window.bounds;
    markFollowedShape(canvas, window);
    canvas.clip = canvas.area;
    return window;
}

} // namespace framewise
