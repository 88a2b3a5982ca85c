#include "widgets/stage/items.h"

#include <QLineF>
#include <QtMath>

namespace framewise {
namespace {

/// The longest that an arrow from this point can be and still end in view.
double roomFor(const Canvas& canvas, QPointF from, QPointF unit)
{
    const QRectF area = canvas.area;
    const auto along = [](double part, double start, double low, double high) {
        return std::abs(part) < 1e-9 ? 1e9 : ((part > 0 ? high : low) - start) / part;
    };
    return std::min(along(unit.x(), from.x(), area.left(), area.right()),
                    along(unit.y(), from.y(), area.top(), area.bottom()));
}

struct Arrow {
    QPointF origin;
    /// Pixels to a unit of velocity, and from the origin to the tail.
    double stretch = 1;
    double gap = 0;

    /// Draws it, cut short at the edge of the view, and returns its tip.
    QPointF draw(Canvas& canvas, QPointF velocity, const QColor& colour, double width) const
    {
        const double size = std::hypot(velocity.x() / 2, velocity.y() / 2);
        if (size == 0)
            return origin;
        const QPointF unit = canvas.map.turned(velocity / 2 / size);
        const double length = std::min(gap + 2 * size * stretch, roomFor(canvas, origin, unit));
        canvas.arrow(origin + unit * std::min(gap, length), origin + unit * length, colour, width);
        return origin + unit * length;
    }

    void offer(Canvas& canvas, QPointF tip, const Formula& x, const Formula& y) const
    {
        canvas.handles.push_back(
            {Handle::Kind::ArrowTip, tip, 11 * canvas.scale, 0, x, y, origin, stretch, gap});
    }
};

/// "vy = −16". A formula that is not a variable has no name to show.
QString labelFor(const Formula& formula, double value)
{
    return formula.path() ? formula.text().section(u'.', -1) + " = " + displayText(value)
                          : displayText(value);
}

void drawWhole(Canvas& canvas, const StageItem& item, const Arrow& arrow, QPointF velocity)
{
    const QColor colour = canvas.colours.text;
    const QPointF tip = arrow.draw(canvas, velocity, colour, 3.5);
    const double degrees = qRadiansToDegrees(std::atan2(velocity.y(), velocity.x()));
    const double radius = std::min(26 * canvas.scale, QLineF(arrow.origin, tip).length() * 0.6);
    canvas.painter.setPen(canvas.pen(canvas.colours.of(Quantity::Angle), 2));
    canvas.painter.drawArc(QRectF(arrow.origin - QPointF(radius, radius), QSizeF(2, 2) * radius), 0,
                           qRound((canvas.session.stage().yUp ? 16 : -16) * degrees));
    const QString speed = displayText(std::hypot(velocity.x(), velocity.y()));
    canvas.label(QObject::tr("speed %1 at %2°").arg(speed, displayText(degrees, 3)), colour, tip,
                 tip - arrow.origin);
    arrow.offer(canvas, tip, canvas.formula(item, "dx"), canvas.formula(item, "dy"));
}

} // namespace

void drawArrow(Canvas& canvas, const StageItem& item)
{
    const auto place = canvas.place(item);
    if (!place || !canvas.area.contains(canvas.map.toScreen(*place)))
        return;
    const bool partsOnly = item.form == u"parts";
    const QPointF velocity(canvas.number(item, "dx").value_or(0), canvas.number(item, "dy").value_or(0));
    const double stretch =
        std::clamp(canvas.number(item, "scale").value_or(4) * canvas.map.pixelsPerUnit(), 1e-9, 1e9);
    // Components alone start at the body's edge, so that a slow one is not hidden inside it.
    const QSizeF gap = partsOnly ? canvas.bodyReachAt(item) + QSizeF(2, 2) * canvas.scale : QSizeF(0, 0);
    const QPointF origin = canvas.map.toScreen(*place);

    const auto drawPart = [&](const char* key, QPointF part, Quantity quantity) {
        const double value = part.x() + part.y();
        const Arrow arrow{origin, stretch, quantity == Quantity::VelocityX ? gap.width() : gap.height()};
        if (roundedForDisplay(value) == 0 || item.form == u"whole")
            return arrow.origin;
        const QColor& colour = canvas.colours.of(quantity);
        const QPointF tip = arrow.draw(canvas, part, colour, partsOnly ? 3.2 : 2.4);
        const Formula formula = canvas.formula(item, key);
        const bool across = quantity == Quantity::VelocityX;
        const QPointF side =
            across
                ? QPointF(part.x(), canvas.map.turned(velocity).y() > 0 && !partsOnly ? -std::abs(value) : 0)
                : QPointF(partsOnly == (velocity.x() >= 0) ? 1 : -1, 0);
        canvas.label(labelFor(formula, value), colour, across ? tip : (tip * 2 + arrow.origin) / 3, side,
                     across ? 4 : 10);
        arrow.offer(canvas, tip, across ? formula : Formula(), across ? Formula() : formula);
        return tip;
    };
    const QPointF xTip = drawPart("dx", {velocity.x(), 0}, Quantity::VelocityX);
    const QPointF yTip = drawPart("dy", {0, velocity.y()}, Quantity::VelocityY);
    if (partsOnly || roundedForDisplay(velocity.manhattanLength()) == 0)
        return;
    for (const QPointF tip : {xTip, yTip})
        canvas.line(tip, xTip + yTip - origin, canvas.pen(canvas.colours.faint, 1, Qt::DashLine));
    drawWhole(canvas, item, {origin, stretch, 0}, velocity);
}

void drawTrail(Canvas& canvas, const StageItem& item)
{
    const Session& session = canvas.session;
    const int length = qRound(std::clamp(canvas.number(item, "frames").value_or(150), 1.0, 2000.0));
    const int last = std::min(session.moment().lastWholeFrame(), session.lastFrame());
    const int first = std::max(last - length + 1, 0);
    const QPointF now = canvas.place(item).value_or(QPointF(toPlotted({}), toPlotted({})));
    // A coordinate that is fixed, or that the script lacks, has no column to speak of.
    const auto reader = [&](const char* key, double fixed) {
        const Formula formula = canvas.formula(item, key);
        const Column& column = session.column(formula);
        const bool isFixed = column.empty() || isNil(session.evaluate(formula));
        return [&column, isFixed, fixed](int frame) { return isFixed ? fixed : column[frame]; };
    };
    const auto x = reader("x", now.x());
    const auto y = reader("y", now.y());
    const double radius = 2.3 * std::max(canvas.scale, 0.7);
    canvas.painter.setPen(Qt::NoPen);
    QPointF previous;
    for (int frame = first; frame <= last; ++frame) {
        if (!std::isfinite(x(frame) + y(frame)))
            continue;
        const QPointF place = canvas.map.toScreen({x(frame), y(frame)});
        if (!canvas.area.contains(place) || place == std::exchange(previous, place))
            continue;
        const double age = static_cast<double>(last - frame) / std::max(last - first, 40);
        canvas.painter.setBrush(withAlpha(canvas.colours.of(Quantity::Y), 0.85 - 0.6 * age));
        canvas.painter.drawEllipse(place, radius, radius);
    }
}

} // namespace framewise
