#include "core/picture/numbers.h"
#include "core/stage/canvas.h"

#include <QtMath>

namespace framewise {
namespace {

/// Lined up from one edge, so that the text stands still while its numbers change.
void writeAngle(Canvas& canvas, const StageItem& item, const QRectF& circle, double degrees)
{
    const double radians = qDegreesToRadians(degrees);
    const Formula angle = canvas.formula(item, "angle");
    const QString name = angle.path() ? canvas.session.written(angle.text()) + " = " : QString();
    QList<std::pair<QString, Quantity>> lines{
        {QObject::tr("%1%2° (%3 rad)").arg(name, fullText(degrees), fullText(radians)), Quantity::Angle}};
    if (item.form != u"sin")
        lines.emplace_back("cos = " + fullText(std::cos(radians)), Quantity::VelocityX);
    if (item.form != u"cos")
        lines.emplace_back("sin = " + fullText(std::sin(radians)), Quantity::VelocityY);

    const Typeface typeface = canvas.type(13);
    const bool onLeft = circle.center().x() < canvas.area.center().x();
    double top = circle.bottom() + 3 * canvas.scale;
    for (const auto& [full, quantity] : lines) {
        const QString text = roundedNumbers(full);
        const QSizeF size = canvas.measure(text, typeface);
        const QRectF box(QPointF(onLeft ? circle.left() : circle.right() - size.width(), top), size);
        if (!canvas.area.contains(box))
            return;
        canvas.write(text, box, typeface, quantity, {Colour::Card, 0.88}, full);
        canvas.reserveText(box);
        top = box.bottom();
    }
}

void drawUnitCircle(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    const auto degrees = canvas.number(item, "angle");
    if (!place || !degrees)
        return;
    const QPointF centre = canvas.map.toScreen(*place);
    const double radius = std::abs(canvas.map.length(canvas.number(item, "radius").value_or(50)));
    const double radians = qDegreesToRadians(*degrees);
    const QPointF end = centre + canvas.map.turned({std::cos(radians), std::sin(radians)}) * radius;
    canvas.add(shape::Disc{centre, radius}, canvas.pen(Colour::Faint, 1.5), {Colour::Card, 0.9});
    for (const QPointF axis : {QPointF(radius, 0), QPointF(0, radius)})
        canvas.line(centre - axis, centre + axis, canvas.pen(Colour::Border, 1));
    canvas.angle(centre, radius * 0.36, 0, *degrees);

    const QPointF foot(end.x(), centre.y());
    const Stroke unused = canvas.pen(Colour::Faint, 1, Stroke::Pattern::Dashed);
    canvas.line(centre, end, canvas.pen(Colour::Text, 2));
    canvas.line(centre, foot, item.form == u"sin" ? unused : canvas.pen(Quantity::VelocityX, 4));
    canvas.line(foot, end, item.form == u"cos" ? unused : canvas.pen(Quantity::VelocityY, 4));
    canvas.fill(shape::Disc{end, 3.5 * canvas.scale}, Colour::Text);
    canvas.reserve(boundsOf(centre, radius));
    if (canvas.area.contains(centre))
        canvas.label(canvas.textOf(item), Colour::Muted, centre, {-1, 0}, radius / canvas.scale + 4);
    if (canvas.hasText())
        writeAngle(canvas, item, boundsOf(centre, radius), *degrees);
}

} // namespace

ItemKind circleItem()
{
    return {.name = "circle",
            .title = QT_TRANSLATE_NOOP("StagePage", "Unit circle"),

            .required = {"x", "y", "radius", "angle"},
            .formKey = "show",
            .forms = {"both", "cos", "sin"},
            .text = ItemKind::TextKey::Optional,
            .angleKey = "angle",
            .draw = &drawUnitCircle};
}

} // namespace framewise
