#include "core/plot/tools.h"
#include "core/picture/numbers.h"

#include <QLineF>

namespace framewise {

namespace {

/// The time that a frame takes, in the unit that velocities are given in.
double runOf(const Session& session, const Row& row, int frame)
{
    if (row.kind <= Row::Kind::Acceleration)
        return session.kinematics(row.axis).timeStep(frame);
    if (row.kind == Row::Kind::Phase) {
        const Samples across(session, Session::Which::Own, row.across);
        return across.at(frame) - across.at(frame - 1);
    }
    return session.columns().stepOf(frame);
}

QString describeSlopeOf(const Session& session, const Row& row, int frame)
{
    if (frame < 1)
        return QObject::tr("Step forward: a slope needs two frames.");
    const Series series = seriesIn(session, Session::Which::Own, row);
    const double rise = series.values.at(frame) - series.values.at(frame - 1);
    const double run = runOf(session, row, frame);
    if (!std::isfinite(rise / run))
        return QObject::tr("The curve has no slope in this frame.");
    const QString sum = slopeSum(rise, run, shownDigits);
    if (row.kind == Row::Kind::Velocity)
        return phrase(
            QObject::tr(
                "%1 %2. The slope of a velocity graph is the acceleration: here, its mean in this frame."),
            sum, session.velocityUnit() + u'²');
    if (row.kind == Row::Kind::Phase)
        return phrase(QObject::tr("%1: the change of %2 for each 1 of %3."), sum, row.value.label(),
                      row.across.label());
    return phrase(session.lesson().inSeconds ? QObject::tr("%1: the change of %2 in each second.")
                                             : QObject::tr("%1: the change of %2 in each frame."),
                  sum, row.name.isEmpty() || row.kind == Row::Kind::Acceleration ? row.title : row.name);
}

/// The line through a frame's two points, with its triangle where that is large enough to see.
void drawSlopeOf(PlotCanvas& canvas, const Series& series, int frame, Ink ink)
{
    const Samples& values = series.values;
    const PlotMapping& map = canvas.map;
    const double rise = values.at(frame) - values.at(frame - 1);
    const double run = runOf(canvas.session, canvas.row, frame);
    const QPointF from = placeOf(map, series, frame - 1, values.at(frame - 1));
    const QPointF to = placeOf(map, series, frame, values.at(frame));
    if (!std::isfinite(rise / run) || from == to)
        return;
    const QPointF reach = (to - from) / QLineF(from, to).length() * 70 * canvas.scale;
    canvas.line(from - reach, to + reach, canvas.pen(Colour::Text, 1.5));
    canvas.reserve(QRectF(from, to).normalized().adjusted(-4, -4, 4, 4));
    if (std::abs(to.x() - from.x()) < 16 * canvas.scale)
        return canvas.tag(QObject::tr("slope %1").arg(fullText(rise / run)), ink, to,
                          Qt::AlignRight | Qt::AlignBottom);
    const QPointF corner(to.x(), from.y());
    canvas.add(shape::Polygon{{from, corner, to}}, canvas.pen(Colour::Text, 2), ink.faded(0.25));
    canvas.line(corner, to, canvas.pen(ink, 3.5));
    const QString time = canvas.session.lesson().inSeconds && !series.isPhase
                             ? QObject::tr("%1 s").arg(fullText(run))
                             : fullText(run);
    canvas.tag(QObject::tr("run %1").arg(time), Colour::Text, (from + corner) / 2,
               to.y() < from.y() ? Qt::AlignBottom : Qt::AlignTop);
    canvas.tag(QObject::tr("rise %1").arg(fullText(rise)), ink, (corner + to) / 2, Qt::AlignRight);
}

void drawStrips(PlotCanvas& canvas, const Kinematics& kinematics, int first, int last)
{
    const PlotMapping& map = canvas.map;
    const double spacing = static_cast<double>(map.axes.width()) / std::max(map.last - map.first, 1);
    const double gap = spacing > 4 ? 0.6 : 0;
    const int stride = std::max(static_cast<int>(1 / spacing), 1);
    // For the positive area and the negative: its ink, and its tallest strip.
    const std::array<Ink, 2> inks{canvas.row.quantity, Colour::Keyword};
    std::array<QRectF, 2> tallest;
    for (int frame = std::max(first, map.first) + 1; frame <= std::min(last, map.last); frame += stride) {
        const double used = kinematics.velocityUsed(frame);
        if (!std::isfinite(used) || kinematics.timeStep(frame) == 0)
            continue;
        const QRectF strip =
            QRectF(map.pointOf(frame - 1, 0), map.pointOf(frame - 1 + stride, used)).normalized();
        const std::size_t sign = used < 0 ? 1 : 0;
        canvas.fill(shape::Box{strip.adjusted(gap, 0, -gap, 0)}, inks[sign].faded(0.35));
        tallest[sign] = strip.height() > tallest[sign].height() ? strip : tallest[sign];
    }
    const auto [forward, back] = kinematics.signedAreas(first, last);
    if (roundedForDisplay(forward) != 0 && roundedForDisplay(back) != 0) {
        canvas.label(u'+' + fullText(forward), inks[0], tallest[0].center());
        canvas.label(fullText(back), inks[1], tallest[1].center());
        return;
    }
    canvas.tag(QObject::tr("area %1").arg(fullText(forward + back)), inks[back < -forward ? 1 : 0],
               map.pointOf((first + last) / 2.0, 0),
               (forward + back > 0) == map.reversed ? Qt::AlignTop : Qt::AlignBottom);
}

} // namespace

std::vector<Row> slopeCandidates(const Session& session, const ViewState& view)
{
    std::vector<Row> curves;
    for (const Row& row : rowsOf(session, view)) {
        curves.push_back(row);
        for (const Curve& curve : row.companions)
            curves.push_back({.value = curve.value, .title = curve.label, .unit = row.unit});
    }
    return curves;
}

std::optional<Row> slopeCurve(const Session& session, const ViewState& view)
{
    const std::vector<Row> curves = slopeCandidates(session, view);
    auto found = std::ranges::find(curves, session.bound(view.view().slopeOf), &Row::key);
    if (found == curves.end())
        found = std::ranges::find_if(curves, [&view](const Row& row) {
            return row.kind == Row::Kind::Position && row.axis == view.axes().last();
        });
    return curves.empty() ? std::nullopt : std::optional(found == curves.end() ? curves.front() : *found);
}

QString toolReading(const Session& session, const ViewState& view)
{
    if (session.hasGaps())
        return {};
    const bool isSlope = view.shows(Tool::Slope);
    const std::optional<Row> curve = isSlope ? slopeCurve(session, view) : std::nullopt;
    const int frame = std::min(session.moment().cursor.frame, session.horizon());
    if (isSlope && session.moment().lastWholeFrame() < session.moment().cursor.frame)
        return QObject::tr("Step to the end of the frame to see its slope.");
    const Axis axis = curve ? curve->axis : view.axes().value(view.axes().size() - 1);
    const Motion& motion = session.motion(axis);
    if (curve && (curve->kind != Row::Kind::Position || motion.velocity.isEmpty()))
        return describeSlopeOf(session, *curve, frame);
    if (motion.velocity.isEmpty() || motion.position.isEmpty())
        return QObject::tr("This needs both a position and a velocity.");
    const auto [first, last] = areaFrames(session, view);
    return isSlope ? session.kinematics(axis).describeSlope(frame)
                   : session.kinematics(axis).describeArea(first, last, session.positionUnit());
}

std::pair<int, int> areaFrames(const Session& session, const ViewState& view)
{
    constexpr int usualFrames = 10;
    const int whole = std::max(session.moment().lastWholeFrame(), 0);
    const auto [first, last] = view.view().area.value_or(std::pair(whole - usualFrames, whole));
    const int played = std::max(session.horizon(), 0);
    std::pair span(std::clamp(first, 0, played), std::clamp(last, 0, played));
    // A body that comes and goes has an area only while it exists.
    const QList<Axis> axes = view.axes();
    const Samples places(session, Session::Which::Own, session.motion(axes.value(axes.size() - 1)).position);
    while (span.first < span.second && std::isnan(places.at(span.first)))
        ++span.first;
    while (span.first < span.second && std::isnan(places.at(span.second)))
        --span.second;
    return span;
}

void drawSlope(PlotCanvas& canvas, const ViewState& view, const std::vector<Series>& all)
{
    const Moment& moment = canvas.session.moment();
    const int frame = moment.lastWholeFrame();
    const std::optional<Row> curve = slopeCurve(canvas.session, view);
    if (!curve || frame < std::max(moment.cursor.frame, 1))
        return;
    const Row& row = canvas.row;
    const Quantity velocity = row.axis == Axis::Horizontal ? Quantity::VelocityX : Quantity::VelocityY;
    for (const Series& series : all) {
        const bool isPlotted = series.role == Series::Role::Own ||
                               (series.role == Series::Role::Companion && row.kind == Row::Kind::Curve);
        if (isPlotted && row.kind == curve->kind && series.row.value == curve->value)
            drawSlopeOf(canvas, series, frame, row.kind == Row::Kind::Position ? velocity : series.colour);
    }
    // The same number is marked on the graph below, whose height it is.
    const bool isBelow = row.axis == curve->axis &&
                         ((curve->kind == Row::Kind::Position && row.kind == Row::Kind::Velocity) ||
                          (curve->kind == Row::Kind::Velocity && row.kind == Row::Kind::Acceleration));
    if (!isBelow || runOf(canvas.session, row, frame) == 0)
        return;
    const double used = row.kind == Row::Kind::Velocity
                            ? canvas.session.kinematics(row.axis).velocityUsed(frame)
                            : all.back().values.at(frame);
    if (!std::isfinite(used))
        return;
    canvas.line(canvas.map.pointOf(frame - 1, used), canvas.map.pointOf(frame, used),
                canvas.pen({row.quantity, 0.5}, 5));
    canvas.tag(fullText(used), row.quantity, canvas.map.pointOf(frame, used), Qt::AlignRight);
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
        drawStrips(canvas, kinematics, first, last);
    } else if (canvas.row.kind == Row::Kind::Position && std::isfinite(values.at(first) + values.at(last))) {
        const QPointF from = map.pointOf(first, values.at(first));
        const QPointF to = map.pointOf(last, values.at(last));
        const QPointF corner(to.x(), from.y());
        canvas.fill(shape::Box{{QPointF(from.x(), map.axes.top()), QPointF(to.x(), map.axes.bottom())}},
                    {quantity, 0.08});
        canvas.line(from, corner, canvas.pen(Colour::Muted, 1, Stroke::Pattern::Dashed));
        canvas.line(corner, to, canvas.pen(quantity, 5));
        canvas.reserve(QRectF(corner, to).normalized().adjusted(-4, 0, 4, 0));
        canvas.tag(QObject::tr("displacement %1").arg(fullText(kinematics.displacement(first, last))),
                   quantity, (corner + to) / 2, Qt::AlignRight);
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
