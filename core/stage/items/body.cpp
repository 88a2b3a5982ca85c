#include "core/picture/numbers.h"
#include "core/stage/canvas.h"
#include "core/stage/sprites.h"

#include <QLineF>

namespace framewise {
namespace {

/// A mark at the edge of the view that points to a body beyond it.
void drawPointerTo(Canvas& canvas, const StageItem& item, QPointF stagePlace)
{
    const QRectF inner = canvas.area.marginsRemoved(QMarginsF(3, 3, 3, 3) * canvas.scale);
    const QPointF beyond = canvas.map.toScreen(stagePlace);
    const QPointF edge(std::clamp(beyond.x(), inner.left(), std::max(inner.left(), inner.right())),
                       std::clamp(beyond.y(), inner.top(), std::max(inner.top(), inner.bottom())));
    const QPointF outward = (beyond - edge) / std::max(QLineF(edge, beyond).length(), 1e-6);
    canvas.arrow(edge - outward * 26 * canvas.scale, edge, canvas.colourOf(item), 4.5);
    // A picture may be drawn a little off its body's position, and the number must agree with the graph's.
    const auto coordinate = [&](Axis axis, const char* key, double drawn) {
        const Formula& position = canvas.session.bodies()[item.body].along(axis).position;
        const bool isOwn = position.path() && position.path()->size() == 1 &&
                           canvas.formula(item, key).names().contains(position.text());
        return isOwn ? std::pair(position.text(), fullText(toPlotted(canvas.evaluate(position))))
                     : std::pair(QString(key), fullText(drawn));
    };
    const auto x = coordinate(Axis::Horizontal, "x", stagePlace.x());
    const auto y = coordinate(Axis::Vertical, "y", stagePlace.y());
    QString text = QObject::tr("off the stage at (%1, %2)").arg(x.second, y.second);
    // A coordinate that the script lacks has a place on the stage, but no number.
    const auto varies = [&](const char* key) {
        return canvas.number(item, key) && !canvas.formula(item, key).literal();
    };
    if (const auto& [name, value] = varies("x") ? x : y; varies("x") != varies("y"))
        text = QObject::tr("off the stage at %1").arg(name + " = " + value);
    // It may only be outside a close-up.
    if (StageMapping(canvas.session, canvas.area, 0).stage().contains(stagePlace))
        text = canvas.session.bodies()[item.body].name;
    canvas.label(canvas.pin ? *canvas.pin : text, canvas.pin ? Ink(pinnedColour) : Colour::Text, edge,
                 -outward, 32);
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
            const Alias other = session.subject().under(Integer{number});
            return toPlotted(session.evaluateWith(
                formula, [&](const Path& named) { return state.at(other.resolved(named)); }));
        };
    };
    const auto x = reader("x");
    const auto y = reader("y");
    const auto size = reader("radius");
    const auto angle = reader("angle");
    shape::Crowd others{.boxes = item.form == u"box"};
    canvas.handles.reserve(canvas.handles.size() + state.entries(crowd.list).size() + 8);
    int number = 0;
    for (const State::Entry& entry : state.entries(crowd.list)) {
        ++number;
        const auto* table = std::get_if<TableRef>(&entry.value);
        if (!table || (session.isFollowed(item.body) && session.isPresent() && number == session.followed()))
            continue;
        const QPointF stagePlace(x(table->id, number), y(table->id, number));
        if (!std::isfinite(stagePlace.x() + stagePlace.y()))
            continue;
        const QPointF place = canvas.map.toScreen(stagePlace);
        const double given = size(table->id, number);
        const double radius =
            canvas.bodyRadius(std::isfinite(given) ? std::optional(given) : std::nullopt) - canvas.slack();
        const double degrees = angle(table->id, number);
        others.members.push_back(
            {place, radius, std::isfinite(degrees) ? -canvas.map.anticlockwise(std::fmod(degrees, 90)) : 0});
        canvas.handles.push_back({.kind = Handle::Kind::OtherBody,
                                  .position = place,
                                  .reach = radius + 4 * canvas.scale,
                                  .body = number});
    }
    canvas.fill(std::move(others),
                Ink::paint(item.colour == Quantity::VelocityY ? Quantity::Other : Quantity::VelocityY, 0.7));
}

QString nameOfBody(const Canvas& canvas, const StageItem& item)
{
    if (canvas.pin)
        return &item == canvas.firstBody() ? *canvas.pin : QString();
    return item.text.isEmpty() ? canvas.session.bodies()[item.body].name : canvas.textOf(item);
}

void drawBody(Canvas& canvas, const StageItem& item)
{
    const Session& session = canvas.session;
    if (const auto& crowd = session.lesson().crowd; crowd && item.each && !canvas.pin)
        drawOthers(canvas, item, *crowd);
    const auto stagePlace = canvas.place(item);
    if (!stagePlace) {
        const Value x = session.evaluate(canvas.formula(item, "x"));
        const Value y = session.evaluate(canvas.formula(item, "y"));
        if (!canvas.pin && (isNonFinite(x) || isNonFinite(y)))
            canvas.label(
                QObject::tr("The body cannot be drawn at (%1, %2)").arg(displayText(x), displayText(y)),
                Colour::Bad, canvas.area.center());
        return;
    }
    const QPointF place = canvas.map.toScreen(*stagePlace);
    const double radius = canvas.bodyRadius(canvas.number(item, "radius"));
    const QRectF outline = outlineOf(item, place, radius);
    if (!canvas.area.intersects(outline)) {
        drawPointerTo(canvas, item, *stagePlace);
        return;
    }
    if (item.each)
        canvas.add(shape::Disc{place, 1.5 * radius + 4 * canvas.scale}, canvas.pen(canvas.colourOf(item), 2),
                   {Colour::Card, 0.85});
    canvas.fill(spriteOf(canvas, item, place, radius), Ink::paint(canvas.colourOf(item)));
    canvas.reserve(outline);
    // A pinned body's name leans away from the body of the run on screen.
    const bool isRightOfOwn =
        canvas.pin && stagePlace->x() > toPlotted(session.evaluate(canvas.formula(item, "x")));
    canvas.label(nameOfBody(canvas, item), canvas.colourOf(item), {place.x(), outline.top()},
                 {isRightOfOwn ? 1.0
                  : canvas.pin ? -1.0
                               : 0.0,
                  -1},
                 3);
    if (canvas.pin)
        return;
    if (!session.isFollowed(item.body)) {
        canvas.handles.push_back({.kind = Handle::Kind::OtherBody,
                                  .position = place,
                                  .reach = radius + 4 * canvas.scale,
                                  .body = item.body + 1});
    } else if (&item == canvas.firstBody()) {
        canvas.bodyOutline = outline;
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
            .title = QT_TRANSLATE_NOOP("StagePage", "Ball"),
            .usualKeys =
                [](const NewPlace& at) {
                    return QVariantMap{{"x", at.x()}, {"y", at.y()}, {"radius", at.size()}};
                },
            .offeredForms = {"ball", "box", "cart", "car", "figure", "planet"},

            .required = {"x", "y"},
            .optional = {"radius", "angle", "facing", "stretch_x", "stretch_y"},
            .formKey = "shape",
            .forms = spriteForms(),
            .text = ItemKind::TextKey::Optional,
            .isBody = true,
            .isMirroredByPin = true,
            .draw = &drawBody};
}

} // namespace framewise
