#include "core/plot/tools.h"

namespace framewise {

std::pair<int, int> areaFrames(const Session& session, const ViewState& view)
{
    constexpr int usualFrames = 10;
    const int whole = std::max(session.moment().lastWholeFrame(), 0);
    const auto [first, last] = view.view().area.value_or(std::pair(whole - usualFrames, whole));
    const int played = std::max(session.horizon(), 0);
    return {std::clamp(first, 0, played), std::clamp(last, 0, played)};
}

void drawSlope(PlotCanvas& canvas, const Samples& values)
{
    const PlotMapping& map = canvas.map;
    const Moment& moment = canvas.session.moment();
    const int frame = moment.lastWholeFrame();
    const Kinematics kinematics = canvas.session.kinematics(canvas.row.axis);
    const Quantity velocity = canvas.row.axis == Axis::Horizontal ? Quantity::VelocityX : Quantity::VelocityY;
    const Qt::Alignment side =
        map.pointOf(frame, 0).x() > map.axes.right() - 90 * canvas.scale ? Qt::AlignLeft : Qt::AlignRight;
    if (frame < std::max(moment.cursor.frame, 1) || kinematics.timeStep(frame) == 0 ||
        !std::isfinite(values.at(frame) + values.at(frame - 1)))
        return;
    if (canvas.row.kind == Row::Kind::Velocity) {
        const double used = kinematics.velocityUsed(frame);
        canvas.line(map.pointOf(frame - 1, used), map.pointOf(frame, used), canvas.pen({velocity, 0.5}, 5));
        canvas.tag(displayText(used), velocity, map.pointOf(frame, used), side);
    } else if (canvas.row.kind == Row::Kind::Position) {
        const QPointF from = map.pointOf(frame - 1, values.at(frame - 1));
        const QPointF to = map.pointOf(frame, values.at(frame));
        const QPointF corner(to.x(), from.y());
        canvas.add(shape::Polygon{{from, corner, to}}, canvas.pen(Colour::Text, 2), {velocity, 0.25});
        canvas.line(corner, to, canvas.pen(velocity, 3.5));
        canvas.tag(QObject::tr("run %1").arg(displayText(kinematics.timeStep(frame))), Colour::Text,
                   (from + corner) / 2, to.y() < from.y() ? Qt::AlignBottom : Qt::AlignTop);
        canvas.tag(QObject::tr("rise %1").arg(displayText(kinematics.displacement(frame - 1, frame))),
                   velocity, side == Qt::AlignRight ? (corner + to) / 2 : QPointF(from.x(), to.y()), side);
    }
}

void drawArea(PlotCanvas& canvas, const Samples& values, std::pair<int, int> frames)
{
    const PlotMapping& map = canvas.map;
    const auto [first, last] = frames;
    const Kinematics kinematics = canvas.session.kinematics(canvas.row.axis);
    const Quantity quantity = canvas.row.quantity;
    if (last <= first)
        return;
    if (canvas.row.kind == Row::Kind::Velocity) {
        const double spacing = map.pointOf(1, 0).x() - map.pointOf(0, 0).x();
        const double gap = spacing > 4 ? 0.6 : 0;
        const int stride = std::max(static_cast<int>(1 / spacing), 1);
        for (int frame = std::max(first, map.first) + 1; frame <= std::min(last, map.last); frame += stride) {
            const double used = kinematics.velocityUsed(frame);
            const QRectF strip(map.pointOf(frame - 1, 0), map.pointOf(frame - 1 + stride, used));
            if (std::isfinite(used) && kinematics.timeStep(frame) != 0)
                canvas.fill(shape::Box{strip.normalized().adjusted(gap, 0, -gap, 0)}, {quantity, 0.35});
        }
        const double area = kinematics.area(first, last);
        canvas.tag(QObject::tr("area %1").arg(displayText(area)), quantity,
                   map.pointOf((first + last) / 2.0, 0),
                   (area > 0) == map.reversed ? Qt::AlignTop : Qt::AlignBottom);
    } else if (canvas.row.kind == Row::Kind::Position && std::isfinite(values.at(first) + values.at(last))) {
        const QPointF from = map.pointOf(first, values.at(first));
        const QPointF to = map.pointOf(last, values.at(last));
        const QPointF corner(to.x(), from.y());
        canvas.fill(shape::Box{{QPointF(from.x(), map.axes.top()), QPointF(to.x(), map.axes.bottom())}},
                    {quantity, 0.08});
        canvas.line(from, corner, canvas.pen(Colour::Muted, 1, Stroke::Pattern::Dashed));
        canvas.line(corner, to, canvas.pen(quantity, 5));
        canvas.tag(QObject::tr("change %1").arg(displayText(kinematics.displacement(first, last))), quantity,
                   (corner + to) / 2,
                   to.x() > map.axes.right() - 100 * canvas.scale ? Qt::AlignLeft : Qt::AlignRight);
    }
}

void drawSketch(PlotCanvas& canvas, const Series& series, const Sketch& sketch)
{
    const PlotMapping& map = canvas.map;
    const bool isPad = canvas.row.kind == Row::Kind::Velocity;
    if (isPad && sketch.editable) {
        const QRectF pad(QPointF(map.pointOf(sketch.first, 0).x(), map.axes.top()),
                         QPointF(map.pointOf(sketch.last(), 0).x(), map.axes.bottom()));
        canvas.fill(shape::Box{pad}, {Colour::Keyword, 0.07});
        if (std::ranges::all_of(sketch.velocities, [](double value) { return std::isnan(value); }))
            canvas.tag(QObject::tr("Draw here"), Colour::Keyword, {pad.center().x(), pad.top()},
                       Qt::AlignBottom);
    }
    canvas.curve(series, 0, map.last,
                 canvas.pen(Colour::Keyword, isPad ? 3.5 : 2.5, Stroke::Pattern::Dotted));
    if (const int frame = sketch.ghostFrame.value_or(-1); std::isfinite(series.values.at(frame)))
        canvas.add(shape::Disc{map.pointOf(frame, series.values.at(frame)), 5 * canvas.scale},
                   canvas.pen(Colour::Keyword, 2), Colour::Card);
}

} // namespace framewise
