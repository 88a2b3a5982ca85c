#include "core/analysis/guessedstage.h"

#include "core/analysis/motionnames.h"
#include "core/picture/scales.h"

namespace framewise {
namespace {

/// The least and the greatest that any body's position along an axis is, in so many frames.
std::pair<double, double> reachOf(const Guess& guess, const FirstFrames& frames, Axis axis, int count)
{
    constexpr double farthest = 1e12;
    static const QRegularExpression slot(QStringLiteral(R"(\[\d+\](?=\.))"));
    std::pair reach(farthest, -farthest);
    for (auto column = frames.columns.begin(); column != frames.columns.end(); ++column) {
        const QString name =
            guess.crowd ? QString(column.key()).replace(slot, QStringLiteral("[1]")) : column.key();
        if (std::ranges::none_of(guess.bodies,
                                 [&](const Body& body) { return body.along(axis).position.text() == name; }))
            continue;
        for (const double value :
             std::span(*column).first(static_cast<std::size_t>(std::min(count, frames.count)))) {
            if (std::abs(value) < farthest)
                reach = {std::min(reach.first, value), std::max(reach.second, value)};
        }
    }
    return reach.first > reach.second ? std::pair(0.0, 0.0) : reach;
}

QRectF boxOf(const Guess& guess, const FirstFrames& frames, int count)
{
    const auto [left, right] = reachOf(guess, frames, Axis::Horizontal, count);
    const auto [top, bottom] = reachOf(guess, frames, Axis::Vertical, count);
    return {QPointF(left, top), QPointF(right, bottom)};
}

bool holds(const QRectF& outer, const QRectF& inner)
{
    return outer.contains(inner.topLeft()) && outer.contains(inner.bottomRight());
}

bool suits(const QRectF& stage, const QRectF& motion)
{
    return holds(stage, motion) && sizeOf(motion) > sizeOf(stage) / 4;
}

double arrowScaleFor(const QRectF& stage, double fastest)
{
    return toSignificantDigits(sizeOf(stage) / 8 / fastest, 1);
}

/// The least and the greatest of a formula's values in a run, widened to hold those of `reach`.
void widenReach(std::pair<double, double>& reach, const Columns& columns, const Formula& formula)
{
    const Columns::Watch& watch = columns.watchOf(formula);
    for (const int frame : watch.peaks.between(watch.values, 0, limits::frames)) {
        if (const double value = watch.values[frame]; std::abs(value) < 1e100)
            reach = {std::fmin(reach.first, value), std::fmax(reach.second, value)};
    }
}

/// Returns a stage that holds the motion with a margin. Its edges are on round numbers, and it is not much
/// taller than it is wide, or the reverse.
QRectF stageAround(const QRectF& motion)
{
    const double size = sizeOf(motion) > 1e-9
                            ? sizeOf(motion)
                            : std::max({std::abs(motion.x()), std::abs(motion.y()), 5.0}) * 2;
    QRectF stage({}, QSizeF(std::max(motion.width(), 0.8 * size), std::max(motion.height(), 0.55 * size)) +
                         QSizeF(size, size) / 8);
    stage.moveCenter(motion.center());
    const double step = roundStep(size / 30);
    return {QPointF(std::floor(stage.left() / step), std::floor(stage.top() / step)) * step,
            QPointF(std::ceil(stage.right() / step), std::ceil(stage.bottom() / step)) * step};
}

/// The frames that a thrown body takes to turn round and come as far back again. It is 0 if it never turns.
int framesOfFlight(const Column& heights)
{
    for (std::size_t frame = 2; frame < heights.size(); ++frame) {
        if ((heights[frame] - heights[frame - 1]) * (heights[frame - 1] - heights[0]) < 0)
            return 2 * static_cast<int>(frame);
    }
    return 0;
}

double lastValueOf(const FirstFrames& frames, const Formula& step)
{
    const auto lastValue = [&frames](const Path& name) {
        return Value(frames.columns.value(QString::fromStdString(pathText(name)), {1}).back());
    };
    return toNumber(Calculator().evaluate(Timing{.step = step}.watchedStep(), lastValue)).value_or(1);
}

void takeBoundsOfFraming(Guess& guess)
{
    if (!guess.framing)
        return;
    guess.yUp = true;
    guess.inPixels = false;
    const Room& room = guess.framing->room;
    const double size = std::max(room.size().x, room.size().y);
    guess.bounds.setSize(size > 0 ? QSizeF(room.size().x, room.size().y).expandedTo(QSizeF(0.9, 0.6) * size)
                                  : QSizeF(2, 2));
    guess.bounds.moveCenter({room.middle().x, room.middle().y});
}

} // namespace

void suitToWorld(Guess& guess, const FirstFrames& frames, const Formula& step)
{
    if (!frames.framework->hasScene)
        return;
    takeBoundsOfFraming(guess);
    const Column clock = frames.columns.value(frames.clock);
    const double tick = clock.size() > 2 ? clock.back() - clock[clock.size() - 2] : 0;
    const double steps = step.isEmpty() ? 1 : tick / lastValueOf(frames, step);
    if (tick > 0 && (std::abs(steps - 1) < 0.1 || (steps > 1 && std::abs(steps - std::round(steps)) < 1e-5)))
        guess.clock = Formula(frames.clock);
    // A velocity with no step is for each frame. A program that only animates takes the time for which it
    // waits.
    const bool hasVelocity =
        !guess.bodies.empty() && std::ranges::any_of(guess.bodies[0].motions, [](const Motion& motion) {
            return !motion.velocity.isEmpty();
        });
    guess.inSeconds = !step.isEmpty() || !hasVelocity;
}

bool fitFramingToRun(Guess& guess, Run& run)
{
    std::optional<Framing> framing = framingOf(run, guess.bodies, guess.framing);
    if (framing == guess.framing)
        return false;
    guess.framing = framing;
    takeBoundsOfFraming(guess);
    return true;
}

double sizeOf(const QRectF& box)
{
    return std::max(box.width(), box.height());
}

void findStage(Guess& guess, const FirstFrames& frames, const Corrections& corrections, const Guess& earlier)
{
    constexpr int earlyFrames = 70;
    const Motion& first = guess.bodies[0].motions[0];
    const double step = lastValueOf(frames, first.timeStep);
    const QRectF start = boxOf(guess, frames, 1);
    const QRectF whole = boxOf(guess, frames, frames.count);
    guess.inSeconds = step < 1 || !first.timeStep.names().isEmpty();
    const bool isGame = frames.framework->givesTimeStep;
    const double farthestStart = std::max(start.right(), start.bottom());
    constexpr double beyondAnyScreen = 1e5;
    const bool isHeight = MotionName(guess.bodies[0].along(Axis::Vertical).position.text(), {}).isHeight;
    const bool suitsPixels = guess.inSeconds
                                 ? farthestStart >= 150
                                 : std::max(farthestStart, sizeOf(whole)) >= 10 || sizeOf(whole) == 0;
    // A program with its own loop has no screen, and its own plots have y upward.
    const bool ownsLoop = frames.framework->ownsLoop;
    guess.inPixels = isGame || (suitsPixels && !ownsLoop && !isHeight && farthestStart < beyondAnyScreen);
    guess.inPixels = corrections.value(QStringLiteral("unit"), guess.inPixels ? "px" : "m") == u"px";
    const double gravity =
        steadyChangeOf(frames.columns.value(guess.bodies[0].along(Axis::Vertical).velocity.text()));
    guess.yUp = gravity != 0 && !isGame && !ownsLoop && !isHeight ? gravity < 0 : !guess.inPixels;
    guess.yUp = corrections.value(QStringLiteral("y_grows"), guess.yUp ? "up" : "down") == u"up";

    const QRectF screen({}, QSizeF(frames.framework->window));
    // In half as long again, a steady motion goes 1.5 times as far, and a fall 2.25 times. What runs away
    // ever faster is shown only for as long as it takes to see that it does.
    const QRectF later = boxOf(guess, frames, frames.count * 2 / 3);
    const bool runsAway = sizeOf(whole) > 1.3 * sizeOf(later);
    const int flight =
        framesOfFlight(frames.columns.value(guess.bodies[0].along(Axis::Vertical).position.text()));
    const bool speedsUp = sizeOf(whole) > 1.7 * sizeOf(later);
    const QRectF shown = speedsUp ? boxOf(guess, frames, std::max(earlyFrames, flight)) : whole;
    // A body may go a little past the screen's edge before it turns or wraps round.
    const QRectF aroundScreen = screen.marginsAdded(QMarginsF(1, 1, 1, 1) * screen.width() / 16);
    if (guess.inPixels && holds(screen, start) &&
        holds(aroundScreen, runsAway ? boxOf(guess, frames, std::max(earlyFrames / 4, flight)) : whole))
        guess.bounds = screen;
    else if (!earlier.bodies.empty() && (suits(earlier.bounds, shown) || (ownsLoop && !guess.crowd)))
        guess.bounds = earlier.bounds;
    else
        guess.bounds = stageAround(shown);

    double fastest = 0;
    for (const Motion& motion : guess.bodies[0].motions) {
        const Column speeds = frames.columns.value(motion.velocity.text());
        for (const double speed : std::span(speeds).first(std::min<std::size_t>(speeds.size(), earlyFrames)))
            fastest = std::fmax(fastest, std::abs(speed));
    }
    const bool isUsual = guess.bounds == screen && !guess.inSeconds;
    guess.arrowScale =
        isUsual || !(fastest > 1e-9 && fastest < 1e12) ? 4 * step : arrowScaleFor(guess.bounds, fastest);
    if (ownsLoop && guess.bounds == earlier.bounds && !earlier.bodies.empty())
        guess.arrowScale = earlier.arrowScale;
}

bool fitStageToRun(Guess& guess, const Columns& columns)
{
    std::array<std::pair<double, double>, 2> places{{{noNumber, noNumber}, {noNumber, noNumber}}};
    std::pair speeds(0.0, 0.0);
    for (const Body& body : guess.bodies) {
        for (std::size_t axis = 0; axis < places.size(); ++axis) {
            widenReach(places[axis], columns, body.motions[axis].position);
            widenReach(speeds, columns, body.motions[axis].velocity);
        }
    }
    if (std::isnan(places[0].first) && std::isnan(places[1].first))
        return false;
    for (auto& reach : places)
        reach = std::isnan(reach.first) ? std::pair(0.0, 0.0) : reach;
    const QRectF motion(QPointF(places[0].first, places[1].first),
                        QPointF(places[0].second, places[1].second));
    const std::pair before(guess.bounds, guess.arrowScale);
    // The columns have only one member of a crowd, so its stage may grow but not shrink.
    if (guess.crowd ? !holds(guess.bounds, motion) : !suits(guess.bounds, motion))
        guess.bounds = guess.crowd ? stageAround(motion) | guess.bounds : stageAround(motion);
    const double fastest = std::max(-speeds.first, speeds.second);
    if (const double longest = fastest * guess.arrowScale / sizeOf(guess.bounds);
        fastest > 1e-9 && (longest > 0.3 || longest < 0.04))
        guess.arrowScale = arrowScaleFor(guess.bounds, fastest);
    return before != std::pair(guess.bounds, guess.arrowScale);
}

} // namespace framewise
