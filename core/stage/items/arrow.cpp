#include "core/picture/numbers.h"
#include "core/stage/canvas.h"

#include <QLineF>
#include <QtMath>

namespace framewise {
namespace {

/// The longest that an arrow from this point can be and still end in view.
double roomFor(const QRectF& area, QPointF from, QPointF unit)
{
    const auto along = [](double part, double start, double low, double high) {
        return std::abs(part) < 1e-9 ? 1e9 : ((part > 0 ? high : low) - start) / part;
    };
    return std::min(along(unit.x(), from.x(), area.left(), area.right()),
                    along(unit.y(), from.y(), area.top(), area.bottom()));
}

/// Half the size of the body that is drawn at the same place as this item, in pixels.
QSizeF bodyReachAt(const Canvas& canvas, const StageItem& item)
{
    for (const StageItem& body : canvas.session.stage().items) {
        if (body.kind->isBody &&
            canvas.formula(body, "x").names().contains(canvas.formula(item, "x").names().value(0)))
            return QSizeF(1, isUpright(body) ? 2 : 1) * canvas.bodyRadius(canvas.number(body, "radius"));
    }
    return {0, 0};
}

struct VelocityArrow {
    QPointF origin;
    /// Pixels to a unit of velocity, and from the origin to the tail.
    double stretch = 1;
    double gap = 0;

    /// Draws it, cut short at the edge of the view, and returns its tip. Dragging that sets x and y.
    QPointF draw(Canvas& canvas, QPointF velocity, Ink ink, double width, const Formula& x,
                 const Formula& y) const
    {
        // Halved, so that no finite velocity overflows.
        const double size = std::hypot(velocity.x() / 2, velocity.y() / 2);
        if (size == 0)
            return origin;
        const QPointF unit = canvas.map.turned(velocity / 2 / size);
        const double length = std::min(gap + 2 * size * stretch, roomFor(canvas.area, origin, unit));
        const QPointF tip = origin + unit * length;
        canvas.arrow(origin + unit * std::min(gap, length), tip, ink, width);
        canvas.handles.push_back(
            {Handle::Kind::ArrowTip, tip, 11 * canvas.scale, 0, x, y, origin, stretch, gap});
        return tip;
    }
};

/// "vy = −16", or "speed.y = −16", since a bare y would read as the position. A formula that is not a
/// variable has no name to show.
QString labelFor(const Formula& formula, double value, const Language& language)
{
    const auto& path = formula.path();
    const bool isOfLatestRow = path && std::ranges::count(*path, latestItem) > 0;
    const int parts =
        isOfLatestRow || formula.text().endsWith(u".x") || formula.text().endsWith(u".y") ? 2 : 1;
    return path ? language.fromLua(formula.text().section(u'.', -parts)) + " = " + fullText(value)
                : fullText(value);
}

/// With several bodies, an arrow has its body's colour, as its graphs do.
Ink arrowInk(const Canvas& canvas, const StageItem& item, Ink usual)
{
    return canvas.session.bodies().size() > 1 ? canvas.colourOf(item) : canvas.inkOf(item, usual);
}

// These two return the component's tip. Beside the whole arrow, each label keeps to the side away from it.
QPointF drawAcross(Canvas& canvas, const StageItem& item, const VelocityArrow& arrow, QPointF velocity)
{
    const bool alone = item.form == u"parts";
    const Formula formula = canvas.formula(item, "dx");
    const QPointF tip = arrow.draw(canvas, {velocity.x(), 0}, arrowInk(canvas, item, Quantity::VelocityX),
                                   alone ? 3.2 : 2.4, formula, {});
    const bool wholeIsBelow = !alone && canvas.map.turned(velocity).y() > 0;
    canvas.label(labelFor(formula, velocity.x(), canvas.session.language()),
                 arrowInk(canvas, item, Quantity::VelocityX), tip,
                 {velocity.x() > 0 ? 1.0 : -1.0, wholeIsBelow ? -1.0 : 0.0}, 4);
    return tip;
}

QPointF drawUpOrDown(Canvas& canvas, const StageItem& item, const VelocityArrow& arrow, QPointF velocity)
{
    const bool alone = item.form == u"parts";
    const Formula formula = canvas.formula(item, "dy");
    const QPointF tip = arrow.draw(canvas, {0, velocity.y()}, arrowInk(canvas, item, Quantity::VelocityY),
                                   alone ? 3.2 : 2.4, {}, formula);
    const double ahead = velocity.x() >= 0 ? 1 : -1;
    canvas.label(labelFor(formula, velocity.y(), canvas.session.language()),
                 arrowInk(canvas, item, Quantity::VelocityY), (tip * 2 + arrow.origin) / 3,
                 {alone ? ahead : -ahead, 0}, 10);
    return tip;
}

void drawWhole(Canvas& canvas, const StageItem& item, const VelocityArrow& arrow, QPointF velocity)
{
    const Ink ink = arrowInk(canvas, item, Colour::Text);
    const QPointF tip =
        arrow.draw(canvas, velocity, ink, 3.5, canvas.formula(item, "dx"), canvas.formula(item, "dy"));
    if (item.form == u"plain")
        return canvas.label(canvas.textOf(item), ink, tip, tip - arrow.origin);
    const double degrees = qRadiansToDegrees(std::atan2(velocity.y(), velocity.x()));
    const double radius = std::min(26 * canvas.scale, QLineF(arrow.origin, tip).length() * 0.6);
    canvas.add(shape::Arc{arrow.origin, radius, 0, canvas.map.anticlockwise(degrees)},
               canvas.pen(Quantity::Angle, 2));
    const QString speed = fullText(std::hypot(velocity.x(), velocity.y()));
    canvas.label(item.text.isEmpty() ? QObject::tr("speed %1 at %2°").arg(speed, fullText(degrees))
                                     : canvas.textOf(item),
                 ink, tip, tip - arrow.origin);
}

void drawVelocity(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    if (!place || !canvas.area.contains(canvas.map.toScreen(*place)))
        return;
    const bool partsOnly = item.form == u"parts";
    const QPointF velocity(canvas.number(item, "dx").value_or(0), canvas.number(item, "dy").value_or(0));
    const double stretch =
        std::clamp(canvas.number(item, "scale").value_or(4) * canvas.map.pixelsPerUnit(), 1e-15, 1e15);
    // Components alone start at the body's edge, so that a slow one is not hidden inside it.
    const QSizeF gap = partsOnly ? bodyReachAt(canvas, item) + QSizeF(2, 2) * canvas.scale : QSizeF(0, 0);
    const QPointF origin = canvas.map.toScreen(*place);

    const auto shows = [&](double part) {
        return roundedForDisplay(part) != 0 && (partsOnly || item.form == u"both");
    };
    const QPointF xTip =
        shows(velocity.x()) ? drawAcross(canvas, item, {origin, stretch, gap.width()}, velocity) : origin;
    const QPointF yTip =
        shows(velocity.y()) ? drawUpOrDown(canvas, item, {origin, stretch, gap.height()}, velocity) : origin;
    if (partsOnly || roundedForDisplay(velocity.manhattanLength()) == 0)
        return;
    for (const QPointF tip : {xTip, yTip})
        canvas.line(tip, xTip + yTip - origin, canvas.pen(Colour::Faint, 1, Stroke::Pattern::Dashed));
    drawWhole(canvas, item, {origin, stretch, 0}, velocity);
}

} // namespace

ItemKind arrowItem()
{
    return {.name = "arrow",
            .title = QT_TRANSLATE_NOOP("StagePage", "Velocity arrow"),
            .usualKeys = [](const NewPlace& at) { return QVariantMap{{"x", at.x()}, {"y", at.y()}}; },

            .required = {"x", "y"},
            .optional = {"dx", "dy", "scale"},
            .formKey = "show",
            .forms = {"parts", "whole", "both", "plain"},
            .text = ItemKind::TextKey::Optional,
            .draw = &drawVelocity};
}

} // namespace framewise
