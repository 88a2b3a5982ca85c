#include "widgets/stage/figures.h"
#include "widgets/stage/items.h"

#include <QLineF>
#include <QtMath>

namespace framewise {
namespace {

/// In pixels: a body stays visible however small the script makes it.
constexpr double smallestRadius = 2.5;

QPointF velocityOf(const Canvas& canvas)
{
    const auto part = [&canvas](Axis axis) {
        const double value = toPlotted(canvas.session.evaluate(canvas.session.motion(axis).velocity));
        return std::isfinite(value) ? value : 0;
    };
    return {part(Axis::Horizontal), part(Axis::Vertical)};
}

double radiusOf(const Canvas& canvas, std::optional<double> radius)
{
    return std::max(std::abs(canvas.map.length(radius.value_or(10))), smallestRadius);
}

/// A stride depends on the distance covered, so it plays the same forward and back.
Pose poseOf(const Canvas& canvas, const StageItem& item, QPointF screenPlace, double radius)
{
    const QPointF velocity = canvas.map.turned(velocityOf(canvas));
    const bool sideOn = item.form == u"figure";
    const bool walksAcross = sideOn || std::abs(velocity.x()) >= std::abs(velocity.y());
    const double pace = sideOn ? std::abs(velocity.x()) : velocity.manhattanLength();
    const double covered = walksAcross ? screenPlace.x() : screenPlace.y();
    Pose pose{std::sin(covered / radius * 1.1) * std::min(canvas.map.length(pace) / (0.15 * radius), 1.0)};
    if (!walksAcross)
        pose.side = velocity.y() > 0 ? Pose::Side::Front : Pose::Side::Back;
    return pose;
}

void drawShape(Canvas& canvas, const StageItem& item, QPointF place, double radius)
{
    QPainter& painter = canvas.painter;
    const auto stretch = [&](const char* key) {
        return std::clamp(canvas.number(item, key).value_or(1), 0.05, 20.0);
    };
    const double angle = std::fmod(canvas.number(item, "angle").value_or(0), 360);
    const bool walks = isUpright(item);
    const double facing =
        walks && canvas.number(item, "facing").value_or(velocityOf(canvas).x()) < 0 ? -1 : 1;
    painter.save();
    painter.translate(place);
    painter.rotate(canvas.session.stage().yUp ? -angle : angle);
    painter.scale(radius * stretch("stretch_x") * facing, radius * stretch("stretch_y"));
    painter.setPen(Qt::NoPen);
    painter.setBrush(canvas.colours.of(Quantity::Y));
    if (item.form == u"figure") {
        drawWalker(painter, canvas.colours, poseOf(canvas, item, place, radius));
    } else if (item.form == u"skeleton") {
        drawSkeleton(painter, poseOf(canvas, item, place, radius));
    } else if (item.form == u"pointer") {
        drawPointer(painter, canvas.colours, poseOf(canvas, item, place, radius));
    } else if (item.form == u"box") {
        painter.drawRoundedRect(QRectF(-1, -1, 2, 2), 0.2, 0.2);
    } else {
        painter.drawEllipse(QPointF(), 1, 1);
        painter.setBrush(withAlpha(Qt::white, 0.3));
        painter.drawEllipse(QPointF(-0.32, -0.34), 0.3, 0.26);
    }
    painter.restore();
}

/// A mark at the edge of the view that points to a body beyond it.
void drawPointerTo(Canvas& canvas, QPointF stagePlace)
{
    const QRectF inner = canvas.area.marginsRemoved(QMarginsF(3, 3, 3, 3) * canvas.scale);
    const QPointF far = canvas.map.toScreen(stagePlace);
    const QPointF edge(std::clamp(far.x(), inner.left(), std::max(inner.left(), inner.right())),
                       std::clamp(far.y(), inner.top(), std::max(inner.top(), inner.bottom())));
    const QPointF outward = (far - edge) / std::max(QLineF(edge, far).length(), 1e-6);
    canvas.arrow(edge - outward * 26 * canvas.scale, edge, canvas.colours.of(Quantity::Y), 4.5);
    canvas.label(QObject::tr("off the stage at (%1, %2)")
                     .arg(displayText(stagePlace.x()), displayText(stagePlace.y())),
                 canvas.colours.text, edge, -outward, 32);
}

/// The bodies that are not being followed, plain and pale, since there may be a thousand.
void drawOthers(Canvas& canvas, const StageItem& item, const Bodies& bodies)
{
    const Session& session = canvas.session;
    const State& state = session.moment().state;
    const auto reader = [&](const char* key) {
        const Formula formula = item.formulas.value(QLatin1String(key));
        const auto& path = formula.path();
        const bool isField = path && path->size() == 2 && path->front() == Value(bodies.name.toStdString());
        return [&, formula, field = isField ? path->back() : Value()](int table, int number) {
            if (!isNil(field))
                return toPlotted(state.get(table, field));
            return toPlotted(
                session.run().calculator().evaluate(session.lesson().bound(formula, number), state.lookup()));
        };
    };
    const auto x = reader("x");
    const auto y = reader("y");
    const auto size = reader("radius");
    const auto angle = reader("angle");
    QPainter& painter = canvas.painter;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(canvas.colours.faint, 0.55));
    int number = 0;
    for (const State::Entry& entry : state.entries(bodies.list)) {
        const auto* table = std::get_if<TableRef>(&entry.value);
        if (++number == session.followed() || !table)
            continue;
        const QPointF stagePlace(x(table->id, number), y(table->id, number));
        if (!std::isfinite(stagePlace.x() + stagePlace.y()))
            continue;
        const QPointF place = canvas.map.toScreen(stagePlace);
        const double given = size(table->id, number);
        const double radius = radiusOf(canvas, std::isfinite(given) ? std::optional(given) : std::nullopt);
        if (item.form == u"box") {
            const double degrees = angle(table->id, number);
            const double corner = qDegreesToRadians(std::isfinite(degrees) ? degrees + 45 : 45);
            const QPointF arm =
                canvas.map.turned({std::cos(corner), std::sin(corner)}) * radius * std::numbers::sqrt2;
            const QPointF across(-arm.y(), arm.x());
            const std::array corners{place + arm, place + across, place - arm, place - across};
            painter.drawConvexPolygon(corners.data(), corners.size());
        } else {
            painter.drawEllipse(place, radius, radius);
        }
        canvas.handles.push_back({.kind = Handle::Kind::OtherBody,
                                  .position = place,
                                  .reach = radius + 4 * canvas.scale,
                                  .body = number});
    }
}

const StageItem* firstBody(const Canvas& canvas)
{
    const std::vector<StageItem>& items = canvas.session.stage().items;
    const auto found = std::ranges::find(items, StageItem::Kind::Body, &StageItem::kind);
    return found == items.end() ? nullptr : &*found;
}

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
QPointF placeIn(const Canvas& canvas, const Run& run, int frame)
{
    const StageItem* body = firstBody(canvas);
    const QPointF now = body ? canvas.place(*body).value_or(QPointF()) : QPointF();
    const auto part = [&](Axis axis, double fallback) {
        const Formula& position = canvas.session.motion(axis).position;
        const Column& column = run.column(position);
        return position.isEmpty() ? fallback : frame < std::ssize(column) ? column[frame] : toPlotted({});
    };
    return {part(Axis::Horizontal, now.x()), part(Axis::Vertical, now.y())};
}

} // namespace

void drawBody(Canvas& canvas, const StageItem& item)
{
    const Session& session = canvas.session;
    if (const auto& bodies = session.lesson().bodies; bodies && item.each)
        drawOthers(canvas, item, *bodies);
    const auto stagePlace = canvas.place(item);
    if (!stagePlace) {
        const Value x = session.evaluate(canvas.formula(item, "x"));
        const Value y = session.evaluate(canvas.formula(item, "y"));
        if (isNonFinite(x) || isNonFinite(y))
            canvas.label(
                QObject::tr("The body cannot be drawn at (%1, %2)").arg(displayText(x), displayText(y)),
                canvas.colours.bad, canvas.area.center());
        return;
    }
    const QPointF place = canvas.map.toScreen(*stagePlace);
    const double radius = radiusOf(canvas, canvas.number(item, "radius"));
    const bool tall = isUpright(item);
    QRectF outline({}, QSizeF(2, tall ? 4 : 2) * radius);
    outline.moveCenter(place - QPointF(0, item.form == u"figure" ? 2 * radius : 0));
    if (!canvas.area.intersects(outline)) {
        drawPointerTo(canvas, *stagePlace);
        return;
    }
    if (item.each) {
        canvas.painter.setPen(canvas.pen(canvas.colours.of(Quantity::Y), 2));
        canvas.painter.setBrush(withAlpha(canvas.colours.card, 0.85));
        canvas.painter.drawEllipse(place, 1.5 * radius + 4 * canvas.scale, 1.5 * radius + 4 * canvas.scale);
    }
    drawShape(canvas, item, place, radius);
    canvas.reserve(outline);
    if (&item == firstBody(canvas)) {
        canvas.handles.push_back({.kind = Handle::Kind::Body,
                                  .position = outline.center(),
                                  .reach = outline.height() / 2 + 4 * canvas.scale,
                                  .x = session.motion(Axis::Horizontal).position,
                                  .y = session.motion(Axis::Vertical).position});
    }
}

void drawPinnedGhost(Canvas& canvas)
{
    constexpr int trailFrames = 150;
    const auto& pinned = canvas.session.pinned();
    if (!pinned)
        return;
    const int last = std::max(canvas.session.moment().lastWholeFrame(), 0);
    std::vector<QPointF> places;
    for (int frame = std::max(last - trailFrames, 0); frame <= last; ++frame)
        places.push_back(placeIn(canvas, *pinned->run, frame));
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
        QPointF place = placeIn(canvas, canvas.session.run(), std::min(sketch.first + i, played));
        (sketch.axis == Axis::Horizontal ? place.rx() : place.ry()) = positions[i];
        places.push_back(place);
    }
    if (places.size() > 1)
        drawGhost(canvas, places, canvas.colours.keyword, QObject::tr("your sketch"));
}

} // namespace framewise
