#include "core/stage/ghosts.h"

namespace framewise {
namespace {

/// A dotted outline at the last of these places, with a ring for each earlier one.
void drawGhost(Canvas& canvas, const StageItem& body, const std::vector<QPointF>& places, Colour colour,
               const QString& name)
{
    if (places.empty() || !std::isfinite(places.back().x() + places.back().y()))
        return;
    for (const QPointF place : places) {
        if (std::isfinite(place.x() + place.y()))
            canvas.add(shape::Disc{canvas.map.toScreen(place), 2 * canvas.scale},
                       canvas.pen({colour, 0.55}, 1));
    }
    const double radius = canvas.bodyRadius(canvas.number(body, "radius"));
    const QPointF place = canvas.map.toScreen(places.back());
    Shape::Geometry outline = shape::Disc{place, radius};
    if (isUpright(body))
        outline = shape::Box{
            {place - QPointF(0.8, body.form == u"figure" ? 4 : 2) * radius, QSizeF(1.6, 4) * radius},
            radius / 2};
    canvas.add(outline, canvas.pen(colour, 2, Stroke::Pattern::Dotted), {colour, 0.18});
    if (canvas.area.contains(place))
        canvas.label(name, colour, place, {-1, -1}, radius / canvas.scale + 3);
}

/// Where a run has the body in a frame. An axis that the lesson does not pair stays where it is `now`.
QPointF placeIn(const Session& session, Session::Which run, int frame, QPointF now)
{
    const auto part = [&](Axis axis, double fallback) {
        const Formula& position = session.motion(axis).position;
        if (position.isEmpty())
            return fallback;
        const Column& column = session.column(position, run);
        return frame < std::ssize(column) ? column[frame] : toPlotted({});
    };
    return {part(Axis::Horizontal, now.x()), part(Axis::Vertical, now.y())};
}

std::vector<QPointF> pinnedPlaces(const Session& session, QPointF now)
{
    constexpr int trailFrames = 150;
    const int last = std::max(session.moment().lastWholeFrame(), 0);
    std::vector<QPointF> places;
    for (int frame = std::max(last - trailFrames, 0); frame <= last; ++frame)
        places.push_back(placeIn(session, Session::Which::Pinned, frame, now));
    return places;
}

std::vector<QPointF> sketchedPlaces(const Session& session, const Sketch& sketch, QPointF now)
{
    const std::vector<double> positions = sketch.positions(session);
    const int played = std::max(session.moment().lastWholeFrame(), sketch.first);
    const int last = sketch.ghostFrame.value_or(played);
    std::vector<QPointF> places;
    for (int i = 0; i < std::ssize(positions) && sketch.first + i <= last; ++i) {
        // The other axis is the real run's, but only as far as that has been revealed.
        QPointF place = placeIn(session, Session::Which::Own, std::min(sketch.first + i, played), now);
        (sketch.axis == Axis::Horizontal ? place.rx() : place.ry()) = positions[i];
        places.push_back(place);
    }
    return places.size() > 1 ? places : std::vector<QPointF>();
}

} // namespace

void drawGhosts(Canvas& canvas, const StageItem& body, const std::optional<Sketch>& sketch)
{
    const Session& session = canvas.session;
    const QPointF now = canvas.place(body).value_or(QPointF());
    if (session.pinned())
        drawGhost(canvas, body, pinnedPlaces(session, now), Colour::Muted, QObject::tr("pinned"));
    if (sketch)
        drawGhost(canvas, body, sketchedPlaces(session, *sketch, now), Colour::Keyword,
                  QObject::tr("your sketch"));
}

} // namespace framewise
