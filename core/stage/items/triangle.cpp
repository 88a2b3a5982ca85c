#include "core/picture/numbers.h"
#include "core/stage/canvas.h"

#include <QtMath>

namespace framewise {
namespace {

void drawTriangle(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    const auto run = canvas.number(item, "run");
    const auto rise = canvas.number(item, "rise");
    if (!place || !run || !rise)
        return;
    // The right angle goes under the slope, in the ground, whichever way the slope runs.
    QPointF low = canvas.map.toScreen(*place);
    QPointF high = canvas.map.toScreen(*place + QPointF(*run, *rise));
    if (low.y() < high.y())
        std::swap(low, high);
    const QPointF corner(high.x(), low.y());
    canvas.add(shape::Polygon{{low, corner, high}}, canvas.pen(Colour::Text, 2), {Quantity::Angle, 0.1});
    canvas.line(low, corner, canvas.pen(Quantity::VelocityX, 3));
    canvas.line(corner, high, canvas.pen(Quantity::VelocityY, 3));

    for (const auto& [from, to] : {std::pair(low, corner), std::pair(corner, high), std::pair(low, high)})
        canvas.reserveAlong(from, to);
    if (!canvas.area.contains(corner))
        return;
    const double degrees = *run == 0 ? 90 : qRadiansToDegrees(std::atan(*rise / *run));
    const double inward = high.x() >= low.x() ? 1 : -1;
    canvas.angle(low, std::min(28 * canvas.scale, std::abs(high.x() - low.x()) * 0.6), inward > 0 ? 0 : 180,
                 degrees);
    canvas.label(QObject::tr("run %1").arg(fullText(*run)), Quantity::VelocityX, (low + corner) / 2, {0, 1},
                 4);
    canvas.label(QObject::tr("rise %1").arg(fullText(*rise)), Quantity::VelocityY, (corner + high) / 2,
                 {inward, 0}, 4);
    canvas.label(fullText(degrees) + u'°', Quantity::Angle, low, {-inward, 1}, 4);
}

} // namespace

ItemKind triangleItem()
{
    return {.name = "triangle",
            .title = QT_TRANSLATE_NOOP("StagePage", "Slope triangle"),
            .required = {"x", "y", "run", "rise"},
            .draw = &drawTriangle};
}

} // namespace framewise
