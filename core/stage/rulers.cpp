#include "core/stage/layers.h"

#include "core/picture/scales.h"
#include "core/stage/canvas.h"

namespace framewise {
namespace {

/// The multiples of `step` from `first` on, over this length, each with its label.
QList<std::pair<double, QString>> rulerMarks(double first, double length, double step, double sign)
{
    constexpr int mostMarks = 60;
    QList<double> values;
    for (int i = 0; i <= length / step + 1 && i < mostMarks; ++i)
        values << (std::ceil(first / step) + i) * step * sign;
    QList<std::pair<double, QString>> marks;
    for (const QString& label : tickLabels(values))
        marks.emplace_back(values[marks.size()] * sign, label);
    return marks;
}

} // namespace

double gridStep(const Canvas& canvas)
{
    return roundStep(std::max(canvas.map.stage().width(), canvas.map.stage().height()) / 14);
}

void drawRulers(Canvas& canvas, std::pair<QChar, double> across, std::pair<QChar, double> up)
{
    const QRectF seen = canvas.map.inView(canvas.area);
    const bool yUp = canvas.session.stage().yUp;
    const double size = 14 * canvas.scale;
    const QRectF room = canvas.area.adjusted(0.3 * size, 0.1 * size, -0.4 * size, -0.1 * size);
    const Typeface typeface = canvas.type(11, Typeface::Weight::Normal);
    QList<QRectF> written;
    const auto write = [&](const QString& text, QPointF centre, Qt::Alignment edge) {
        QRectF box(0, 0, canvas.measure(text, typeface).width(), size);
        box.moveCenter(centre);
        if (edge == Qt::AlignLeft)
            box.moveLeft(room.left());
        else if (edge == Qt::AlignRight)
            box.moveRight(room.right());
        const QRectF spaced = box.adjusted(-size / 3, 0, size / 3, 0);
        if (!room.adjusted(-1, -1, 1, 1).contains(box) ||
            std::ranges::any_of(written, [&spaced](const QRectF& other) { return other.intersects(spaced); }))
            return;
        written << box;
        canvas.write(text, box.adjusted(-2, 0, 2, 0), typeface, Colour::Muted, {Colour::Card, 0.7});
        canvas.reserveText(box);
    };

    const double row = yUp ? room.bottom() - size / 2 : room.top() + size / 2;
    write(QStringLiteral("%1 (%2) %3")
              .arg(across.first, canvas.session.stage().unit, QChar(across.second > 0 ? u'→' : u'←')),
          {0, row}, Qt::AlignRight);

    for (const auto& [value, label] :
         rulerMarks(seen.left(), seen.width(), 2 * gridStep(canvas), across.second))
        write(label, {canvas.map.toScreen({value, 0}).x(), row}, Qt::AlignHCenter);
    const auto lacks = [&canvas](Axis axis) {
        return std::ranges::all_of(canvas.session.bodies(),
                                   [axis](const Body& body) { return body.along(axis).position.isEmpty(); });
    };
    // Where things move only sideways, heights would be numbers that the code never uses.
    if (lacks(Axis::Vertical) && !lacks(Axis::Horizontal) && !canvas.session.hasWorld())
        return;
    write(up.first + (yUp == (up.second > 0) ? QStringLiteral(" ↑") : QStringLiteral(" ↓")),
          {0, room.top() + room.bottom() - row}, Qt::AlignLeft);
    for (const auto& [value, label] :
         rulerMarks(seen.top(), seen.height(), 2 * gridStep(canvas), up.second)) {
        if (const double y = canvas.map.toScreen({0, value}).y(); std::abs(y - row) > size)
            write(label, {0, y}, Qt::AlignLeft);
    }
}

} // namespace framewise
