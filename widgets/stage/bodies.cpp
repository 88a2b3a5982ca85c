#include "widgets/stage/crowd.h"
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
void drawPointerTo(Canvas& canvas, const StageItem& item, QPointF stagePlace)
{
    const QRectF inner = canvas.area.marginsRemoved(QMarginsF(3, 3, 3, 3) * canvas.scale);
    const QPointF beyond = canvas.map.toScreen(stagePlace);
    const QPointF edge(std::clamp(beyond.x(), inner.left(), std::max(inner.left(), inner.right())),
                       std::clamp(beyond.y(), inner.top(), std::max(inner.top(), inner.bottom())));
    const QPointF outward = (beyond - edge) / std::max(QLineF(edge, beyond).length(), 1e-6);
    canvas.arrow(edge - outward * 26 * canvas.scale, edge, canvas.colours.of(Quantity::Y), 4.5);
    // A coordinate that the script lacks has a place on the stage, but no number.
    const QString x = displayText(stagePlace.x());
    const QString y = displayText(stagePlace.y());
    QString text = QObject::tr("off the stage at (%1, %2)").arg(x, y);
    if (!canvas.number(item, "x") || !canvas.number(item, "y"))
        text = QObject::tr("off the stage at %1").arg(canvas.number(item, "x") ? "x = " + x : "y = " + y);
    canvas.label(text, canvas.colours.text, edge, -outward, 32);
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
                session.calculator().evaluate(session.lesson().bound(formula, number), state.lookup()));
        };
    };
    const auto x = reader("x");
    const auto y = reader("y");
    const auto size = reader("radius");
    const auto angle = reader("angle");
    Crowd crowd(canvas.painter, withAlpha(canvas.colours.faint, 0.55), item.form == u"box",
                state.entries(bodies.list).size());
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
        const double degrees = angle(table->id, number);
        const double turn = std::isfinite(degrees) ? std::fmod(degrees, 90) : 0;
        crowd.draw(place, radius, session.stage().yUp ? -turn : turn);
        canvas.handles.push_back({.kind = Handle::Kind::OtherBody,
                                  .position = place,
                                  .reach = radius + 4 * canvas.scale,
                                  .body = number});
    }
}

} // namespace

const StageItem* firstBody(const Canvas& canvas)
{
    const std::vector<StageItem>& items = canvas.session.stage().items;
    const auto found = std::ranges::find(items, StageItem::Kind::Body, &StageItem::kind);
    return found == items.end() ? nullptr : &*found;
}

double radiusOf(const Canvas& canvas, std::optional<double> radius)
{
    return std::max(std::abs(canvas.map.length(radius.value_or(10))), smallestRadius);
}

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
        drawPointerTo(canvas, item, *stagePlace);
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

} // namespace framewise
