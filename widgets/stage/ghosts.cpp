#include "widgets/stage/items.h"

namespace framewise {
namespace {

/// A dashed outline at the last of these places, with a ring for each earlier one.
void drawGhost(Canvas& canvas, const std::vector<QPointF>& places, const QColor& colour, const QString& name)
{
    const StageItem* body = firstBody(canvas);
    if (!body || places.empty() || !std::isfinite(places.back().x() + places.back().y()))
        return;
    QPainter& painter = canvas.painter;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(canvas.pen(withAlpha(colour, 0.55), 1));
    for (const QPointF place : places) {
        if (std::isfinite(place.x() + place.y()))
            painter.drawEllipse(canvas.map.toScreen(place), 2 * canvas.scale, 2 * canvas.scale);
    }
    const double radius = radiusOf(canvas, canvas.number(*body, "radius"));
    const QPointF place = canvas.map.toScreen(places.back());
    painter.setPen(canvas.pen(colour, 2, Qt::DotLine));
    painter.setBrush(withAlpha(colour, 0.18));
    if (isUpright(*body))
        painter.drawRoundedRect(
            QRectF(place - QPointF(0.8, body->form == u"figure" ? 4 : 2) * radius, QSizeF(1.6, 4) * radius),
            radius / 2, radius / 2);
    else
        painter.drawEllipse(place, radius, radius);
    if (canvas.area.contains(place))
        canvas.label(name, colour, place, {-1, -1}, radius / canvas.scale + 3);
}

/// Where a run has the body in a frame. An axis that the lesson does not pair stays where it is now.
QPointF placeIn(const Canvas& canvas, Session::Which run, int frame)
{
    const StageItem* body = firstBody(canvas);
    const QPointF now = body ? canvas.place(*body).value_or(QPointF()) : QPointF();
    const auto part = [&](Axis axis, double fallback) {
        const Formula& position = canvas.session.motion(axis).position;
        const Column& column = canvas.session.column(position, run);
        return position.isEmpty() ? fallback : frame < std::ssize(column) ? column[frame] : toPlotted({});
    };
    return {part(Axis::Horizontal, now.x()), part(Axis::Vertical, now.y())};
}

} // namespace

void drawPinnedGhost(Canvas& canvas)
{
    constexpr int trailFrames = 150;
    const auto& pinned = canvas.session.pinned();
    if (!pinned)
        return;
    const int last = std::max(canvas.session.moment().lastWholeFrame(), 0);
    std::vector<QPointF> places;
    for (int frame = std::max(last - trailFrames, 0); frame <= last; ++frame)
        places.push_back(placeIn(canvas, Session::Which::Pinned, frame));
    drawGhost(canvas, places, canvas.colours.muted, QObject::tr("pinned"));
}

void drawSketchGhost(Canvas& canvas, const Sketch& sketch)
{
    const std::vector<double> positions = sketch.positions(canvas.session);
    const int played = std::max(canvas.session.moment().lastWholeFrame(), sketch.first);
    const int last = sketch.ghostFrame.value_or(played);
    std::vector<QPointF> places;
    for (int i = 0; i < std::ssize(positions) && sketch.first + i <= last; ++i) {
        // The other axis is the real run's, but only as far as that has been revealed.
        QPointF place = placeIn(canvas, Session::Which::Own, std::min(sketch.first + i, played));
        (sketch.axis == Axis::Horizontal ? place.rx() : place.ry()) = positions[i];
        places.push_back(place);
    }
    if (places.size() > 1)
        drawGhost(canvas, places, canvas.colours.keyword, QObject::tr("your sketch"));
}

} // namespace framewise
