#include "core/stage/layers.h"

#include "core/stage/canvas.h"
#include "core/stage/sprites.h"

namespace framewise {
namespace {

/// Where the run has the body in a frame. An axis that the lesson does not pair stays where it is `now`.
QPointF placeIn(const Session& session, int frame, QPointF now)
{
    const auto part = [&](Axis axis, double fallback) {
        const Formula& position = session.motion(axis).position;
        if (position.isEmpty())
            return fallback;
        const Column& column = session.column(position);
        return frame < std::ssize(column) ? column[frame] : noNumber;
    };
    return {part(Axis::Horizontal, now.x()), part(Axis::Vertical, now.y())};
}

std::vector<QPointF> sketchedPlaces(const Session& session, const Sketch& sketch, QPointF now)
{
    const std::vector<double> positions = sketch.positions(session);
    const int played = std::max(session.moment().lastWholeFrame(), sketch.first);
    const int last = sketch.ghostFrame.value_or(played);
    std::vector<QPointF> places;
    for (int i = 0; i < std::ssize(positions) && sketch.first + i <= last; ++i) {
        // The other axis is the real run's, but only as far as that has been revealed.
        QPointF place = placeIn(session, std::min(sketch.first + i, played), now);
        (sketch.axis == Axis::Horizontal ? place.rx() : place.ry()) = positions[i];
        if (std::isfinite(place.x() + place.y()))
            places.push_back(place);
    }
    return places;
}

} // namespace

void drawSketchGhost(Canvas& canvas, const StageItem& body, const std::optional<Sketch>& sketch)
{
    const std::vector<QPointF> places =
        sketch ? sketchedPlaces(canvas.session, *sketch, canvas.place(body).value_or(QPointF()))
               : std::vector<QPointF>();
    if (places.size() < 2)
        return;
    for (const QPointF place : places)
        canvas.add(shape::Disc{canvas.map.toScreen(place), 2 * canvas.scale},
                   canvas.pen({Colour::Keyword, 0.55}, 1));
    const double radius = canvas.bodyRadius(canvas.number(body, "radius"));
    const QRectF outline = outlineOf(body, canvas.map.toScreen(places.back()), radius);
    canvas.add(shape::Box{outline, body.form == u"ball" ? radius : radius / 3},
               canvas.pen(Colour::Keyword, 2, Stroke::Pattern::Dotted), {Colour::Keyword, 0.18});
    if (canvas.area.contains(outline.center()))
        canvas.label(QObject::tr("your sketch"), Colour::Keyword, outline.topLeft(), {-1, -1}, 2);
}

} // namespace framewise
