#include "core/stage/canvas.h"

#include <QLineF>

namespace framewise {
namespace {

/// In the order of `shape::Sprite::Form`.
const QStringList& bodyForms()
{
    static const QStringList forms{"ball", "box", "pointer", "figure", "skeleton"};
    return forms;
}

QPointF velocityOf(const Session& session, const StageItem& item)
{
    const auto part = [&](Axis axis) {
        const double value = toPlotted(session.evaluate(session.bodies()[item.body].along(axis).velocity));
        return std::isfinite(value) ? value : 0;
    };
    return {part(Axis::Horizontal), part(Axis::Vertical)};
}

/// A stride depends on the distance covered, so it plays the same forward and back.
Pose poseOf(const Canvas& canvas, const StageItem& item, QPointF screenPlace, double radius)
{
    const QPointF velocity = canvas.map.turned(velocityOf(canvas.session, item));
    const bool sideOn = item.form == u"figure";
    const bool walksAcross = sideOn || std::abs(velocity.x()) >= std::abs(velocity.y());
    const double pace = sideOn ? std::abs(velocity.x()) : velocity.manhattanLength();
    const double covered = walksAcross ? screenPlace.x() : screenPlace.y();
    Pose pose{std::sin(covered / radius * 1.1) * std::min(canvas.map.length(pace) / (0.15 * radius), 1.0)};
    if (!walksAcross)
        pose.side = velocity.y() > 0 ? Pose::Side::Front : Pose::Side::Back;
    return pose;
}

shape::Sprite spriteOf(const Canvas& canvas, const StageItem& item, QPointF place, double radius)
{
    const auto stretch = [&](const char* key) {
        return std::clamp(canvas.number(item, key).value_or(1), 0.05, 20.0);
    };
    const bool facesLeft =
        isUpright(item) && canvas.number(item, "facing").value_or(velocityOf(canvas.session, item).x()) < 0;
    return {static_cast<shape::Sprite::Form>(bodyForms().indexOf(item.form)), place,
            QSizeF(facesLeft ? -stretch("stretch_x") : stretch("stretch_x"), stretch("stretch_y")) * radius,
            -canvas.map.anticlockwise(std::fmod(canvas.number(item, "angle").value_or(0), 360)),
            poseOf(canvas, item, place, radius)};
}

/// A mark at the edge of the view that points to a body beyond it.
void drawPointerTo(Canvas& canvas, const StageItem& item, QPointF stagePlace)
{
    const QRectF inner = canvas.area.marginsRemoved(QMarginsF(3, 3, 3, 3) * canvas.scale);
    const QPointF beyond = canvas.map.toScreen(stagePlace);
    const QPointF edge(std::clamp(beyond.x(), inner.left(), std::max(inner.left(), inner.right())),
                       std::clamp(beyond.y(), inner.top(), std::max(inner.top(), inner.bottom())));
    const QPointF outward = (beyond - edge) / std::max(QLineF(edge, beyond).length(), 1e-6);
    canvas.arrow(edge - outward * 26 * canvas.scale, edge, canvas.colourOf(item), 4.5);
    // A coordinate that the script lacks has a place on the stage, but no number.
    const QString x = displayText(stagePlace.x());
    const QString y = displayText(stagePlace.y());
    QString text = QObject::tr("off the stage at (%1, %2)").arg(x, y);
    if (!canvas.number(item, "x") || !canvas.number(item, "y"))
        text = QObject::tr("off the stage at %1").arg(canvas.number(item, "x") ? "x = " + x : "y = " + y);
    canvas.label(text, Colour::Text, edge, -outward, 32);
}

/// The bodies that are not being followed, plain and pale, since there may be a thousand.
void drawOthers(Canvas& canvas, const StageItem& item, const Crowd& crowd)
{
    const Session& session = canvas.session;
    const State& state = session.moment().state;
    const auto reader = [&](const char* key) {
        const Formula formula = item.formulas.value(QLatin1String(key));
        const auto& path = formula.path();
        const bool isField = path && path->size() == 2 && path->front() == Value(crowd.name.toStdString());
        return [&, formula, field = isField ? path->back() : Value()](int table, int number) {
            if (!isNil(field))
                return toPlotted(state.get(table, field));
            return toPlotted(
                session.calculator().evaluate(session.lesson().bound(formula, {number}), state.lookup()));
        };
    };
    const auto x = reader("x");
    const auto y = reader("y");
    const auto size = reader("radius");
    const auto angle = reader("angle");
    shape::Crowd others{.boxes = item.form == u"box"};
    int number = 0;
    for (const State::Entry& entry : state.entries(crowd.list)) {
        ++number;
        const auto* table = std::get_if<TableRef>(&entry.value);
        const Member& followed = session.member();
        if (!table || (followed.moves ? table->identity == followed.identity : number == followed.slot))
            continue;
        const QPointF stagePlace(x(table->id, number), y(table->id, number));
        if (!std::isfinite(stagePlace.x() + stagePlace.y()))
            continue;
        const QPointF place = canvas.map.toScreen(stagePlace);
        const double given = size(table->id, number);
        const double radius = canvas.bodyRadius(std::isfinite(given) ? std::optional(given) : std::nullopt);
        const double degrees = angle(table->id, number);
        others.members.push_back(
            {place, radius, std::isfinite(degrees) ? -canvas.map.anticlockwise(std::fmod(degrees, 90)) : 0});
        canvas.handles.push_back({.kind = Handle::Kind::OtherBody,
                                  .position = place,
                                  .reach = radius + 4 * canvas.scale,
                                  .body = number});
    }
    canvas.fill(std::move(others), {Colour::Faint, 0.55});
}

void drawBody(Canvas& canvas, const StageItem& item)
{
    const Session& session = canvas.session;
    if (const auto& crowd = session.lesson().crowd; crowd && item.each)
        drawOthers(canvas, item, *crowd);
    const auto stagePlace = canvas.place(item);
    if (!stagePlace) {
        const Value x = session.evaluate(canvas.formula(item, "x"));
        const Value y = session.evaluate(canvas.formula(item, "y"));
        if (isNonFinite(x) || isNonFinite(y))
            canvas.label(
                QObject::tr("The body cannot be drawn at (%1, %2)").arg(displayText(x), displayText(y)),
                Colour::Bad, canvas.area.center());
        return;
    }
    const QPointF place = canvas.map.toScreen(*stagePlace);
    const double radius = canvas.bodyRadius(canvas.number(item, "radius"));
    QRectF outline({}, QSizeF(2, isUpright(item) ? 4 : 2) * radius);
    outline.moveCenter(place - QPointF(0, item.form == u"figure" ? 2 * radius : 0));
    if (!canvas.area.intersects(outline)) {
        drawPointerTo(canvas, item, *stagePlace);
        return;
    }
    if (item.each)
        canvas.add(shape::Disc{place, 1.5 * radius + 4 * canvas.scale}, canvas.pen(canvas.colourOf(item), 2),
                   {Colour::Card, 0.85});
    canvas.fill(spriteOf(canvas, item, place, radius), canvas.colourOf(item));
    canvas.reserve(outline);
    if (const Body& body = session.bodies()[item.body]; !body.name.isEmpty())
        canvas.label(body.name, body.colour, place, {0, -1}, radius / canvas.scale + 3);
    if (&session.bodies()[item.body] != &session.body()) {
        canvas.handles.push_back({.kind = Handle::Kind::OtherBody,
                                  .position = place,
                                  .reach = radius + 4 * canvas.scale,
                                  .body = item.body + 1});
    } else if (&item == canvas.firstBody()) {
        canvas.handles.push_back({.kind = Handle::Kind::Body,
                                  .position = outline.center(),
                                  .reach = outline.height() / 2 + 4 * canvas.scale,
                                  .x = session.motion(Axis::Horizontal).position,
                                  .y = session.motion(Axis::Vertical).position});
    }
}

} // namespace

ItemKind bodyItem()
{
    return {.name = "body",
            .required = {"x", "y"},
            .optional = {"radius", "angle", "facing", "stretch_x", "stretch_y"},
            .formKey = "shape",
            .forms = bodyForms(),
            .isBody = true,
            .draw = &drawBody};
}

} // namespace framewise
