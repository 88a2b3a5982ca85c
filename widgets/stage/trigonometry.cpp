#include "widgets/stage/items.h"

#include <QtMath>

namespace framewise {
namespace {

/// An arc from the x axis, which is a spiral's worth at most.
void drawAngle(Canvas& canvas, QPointF centre, double radius, double fromDegrees, double degrees)
{
    const double turn = canvas.session.stage().yUp ? 16 : -16;
    const QColor& colour = canvas.colours.of(Quantity::Angle);
    canvas.painter.setPen(canvas.pen(colour, 1.5));
    canvas.painter.setBrush(withAlpha(colour, 0.2));
    canvas.painter.drawPie(QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius),
                           qRound(turn * fromDegrees), qRound(turn * std::fmod(degrees, 360)));
}

} // namespace

void drawUnitCircle(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    const auto degrees = canvas.number(item, "angle");
    if (!place || !degrees)
        return;
    QPainter& painter = canvas.painter;
    const Colours& colours = canvas.colours;
    const QPointF centre = canvas.map.toScreen(*place);
    const double radius = std::abs(canvas.map.length(canvas.number(item, "radius").value_or(50)));
    const double radians = qDegreesToRadians(*degrees);
    const QPointF arm = canvas.map.turned({std::cos(radians), std::sin(radians)}) * radius;

    painter.setPen(canvas.pen(colours.faint, 1.5));
    painter.setBrush(withAlpha(colours.card, 0.9));
    painter.drawEllipse(centre, radius, radius);
    for (const QPointF axis : {QPointF(radius, 0), QPointF(0, radius)})
        canvas.line(centre - axis, centre + axis, canvas.pen(colours.border, 1));
    drawAngle(canvas, centre, radius * 0.36, 0, *degrees);
    const QPointF foot = centre + QPointF(arm.x(), 0);
    const auto leg = [&](bool shown, QPointF from, QPointF to, Quantity quantity) {
        canvas.line(from, to,
                    shown ? canvas.pen(colours.of(quantity), 4) : canvas.pen(colours.faint, 1, Qt::DashLine));
    };
    canvas.line(centre, centre + arm, canvas.pen(colours.text, 2));
    leg(item.form != u"sin", centre, foot, Quantity::VelocityX);
    leg(item.form != u"cos", foot, centre + arm, Quantity::VelocityY);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours.text);
    painter.drawEllipse(centre + arm, 3.5 * canvas.scale, 3.5 * canvas.scale);
    canvas.reserve(QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius));
    if (!canvas.hasLabels())
        return;

    // Lined up from one edge, so that the text stands still while its numbers change.
    const Formula angle = canvas.formula(item, "angle");
    const QString name = angle.path() ? angle.text() + " = " : QString();
    QList<std::pair<QString, Quantity>> lines{
        {QObject::tr("%1%2° (%3 rad)").arg(name, displayText(*degrees, 4), displayText(radians, 3)),
         Quantity::Angle}};
    if (item.form != u"sin")
        lines.emplace_back("cos = " + displayText(std::cos(radians)), Quantity::VelocityX);
    if (item.form != u"cos")
        lines.emplace_back("sin = " + displayText(std::sin(radians)), Quantity::VelocityY);
    painter.setFont(canvas.font(13));
    const QFontMetricsF metrics(painter.font());
    const bool onLeft = centre.x() < canvas.area.center().x();
    QPointF corner(onLeft ? centre.x() - radius : centre.x() + radius,
                   centre.y() + radius + 3 * canvas.scale);
    for (const auto& [text, quantity] : lines) {
        const QSizeF size = metrics.size(0, text);
        const QRectF box(corner - QPointF(onLeft ? 0 : size.width(), 0), size);
        painter.fillRect(box, withAlpha(colours.card, 0.8));
        painter.setPen(colours.of(quantity));
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, text);
        canvas.reserve(box);
        corner.ry() += size.height();
    }
}

void drawTriangle(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    const auto run = canvas.number(item, "run");
    const auto rise = canvas.number(item, "rise");
    if (!place || !run || !rise)
        return;
    // The right angle goes under the slope, in the ground, whichever way the slope runs.
    const QPointF start = canvas.map.toScreen(*place);
    const QPointF end = canvas.map.toScreen(*place + QPointF(*run, *rise));
    const QPointF low = start.y() >= end.y() ? start : end;
    const QPointF high = start.y() >= end.y() ? end : start;
    const QPointF corner(high.x(), low.y());
    const Colours& colours = canvas.colours;
    canvas.painter.setPen(canvas.pen(colours.text, 2));
    canvas.painter.setBrush(withAlpha(colours.of(Quantity::Angle), 0.1));
    canvas.painter.drawPolygon(QPolygonF{low, corner, high});
    canvas.line(low, corner, canvas.pen(colours.of(Quantity::VelocityX), 3));
    canvas.line(corner, high, canvas.pen(colours.of(Quantity::VelocityY), 3));

    const double degrees = *run == 0 ? 90 : qRadiansToDegrees(std::atan(*rise / *run));
    const double inward = high.x() >= low.x() ? 1 : -1;
    drawAngle(canvas, low, std::min(28 * canvas.scale, std::abs(high.x() - low.x()) * 0.6),
              inward > 0 ? 0 : 180, degrees);
    canvas.label(QObject::tr("run %1").arg(displayText(*run)), colours.of(Quantity::VelocityX),
                 (low + corner) / 2, {0, 1}, 4);
    canvas.label(QObject::tr("rise %1").arg(displayText(*rise)), colours.of(Quantity::VelocityY),
                 (corner + high) / 2, {inward, 0}, 4);
    canvas.label(displayText(degrees, 4) + u'°', colours.of(Quantity::Angle), low, {-inward, 1}, 4);
}

} // namespace framewise
