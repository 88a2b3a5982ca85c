#include "core/authoring/datastarters.h"

#include "core/lab/dataunits.h"
#include "core/lab/traces.h"
#include "core/lesson/lessontext.h"
#include "core/lesson/reader.h"
#include "core/picture/scales.h"
#include "core/plot/bestfit.h"

#include <QRegularExpression>

namespace framewise {
namespace {

const DataTrace* firstAlong(const std::vector<DataTrace>& traces, Axis axis)
{
    const auto found = std::ranges::find(traces, std::optional(axis), &DataTrace::ownAxis);
    return found == traces.end() ? nullptr : &*found;
}

/// A video goes on by one of its frames in each frame. A table plays in real time, unless it is very short or
/// long.
double stepFor(const RealData& data, double seconds)
{
    if (const auto& footage = data.tracking.footage; footage && footage->stills.size() > 1)
        return data.tracking.timeOf(footage->stills.size() - 1) /
               static_cast<double>(footage->stills.size() - 1);
    return seconds >= 2 && seconds <= 600 ? 1.0 / 30 : roundStep(std::max(seconds, 1e-6) / 300);
}

/// The velocity at the first point, from a line through those of the first flight. That point's own is the
/// least sure.
double openingVelocity(const Dots& rates)
{
    const auto [least, most] = std::ranges::minmax(rates.values);
    std::vector<QPointF> flight{{rates.times[0], rates.values[0]}};
    for (int i = 1; i < rates.size() && std::abs(rates.values[i] - flight.back().y()) < (most - least) / 4;
         ++i)
        flight.emplace_back(rates.times[i], rates.values[i]);
    const std::optional<BestFit> line = BestFit::of(flight, 1);
    return line ? line->at(rates.times[0]) : rates.values[0];
}

/// The height at which a ball turns round. The hit falls between two points, so it is where the lines of the
/// fall and the rise meet. A ball that is still falling at the end has its floor well below.
double floorUnder(const DataTrace& height)
{
    const auto [lowest, highest] = height.range;
    const Dots& rates = height.rates;
    double sum = 0;
    double weights = 0;
    for (int i = 1; i < rates.size(); ++i) {
        const double fall = -rates.values[i - 1];
        const double rise = rates.values[i];
        if (fall <= 0 || rise <= 0)
            continue;
        const double before = height.values.at(rates.times[i - 1]);
        const double between = rates.times[i] - rates.times[i - 1];
        const double wait = (before - height.values.at(rates.times[i]) + rise * between) / (fall + rise);
        // Harder hits count for more, so the jitter of a ball at rest counts for little.
        sum += fall * (before - fall * std::clamp(wait, 0.0, between));
        weights += fall;
    }
    const double floor = weights > 0 ? std::min(lowest, sum / weights) : lowest;
    const bool isFalling = rates.size() > 0 && height.values.values.back() == lowest &&
                           rates.values.back() < std::ranges::min(rates.values) / 2;
    return isFalling ? lowest - (highest - lowest) / 4 : floor;
}

} // namespace

RealData fromRelease(RealData data)
{
    const std::vector<DataTrace> traces = tracesOf(data, 1);
    const DataTrace* height = firstAlong(traces, Axis::Vertical);
    if (!height)
        return data;
    const Dots& places = height->values;
    const double span = height->range.second - height->range.first;
    const auto firstBeyond = [&](double share) {
        const auto hasMoved = [&](double place) { return std::abs(place - places.values[0]) > share * span; };
        return std::ranges::find_if(places.values, hasMoved) - places.values.begin();
    };
    auto release = span > 0 ? firstBeyond(0.02) - 1 : 0;
    // A fall begins too gently to notice, so earlier points belong to it as long as they lie on its parabola.
    std::vector<QPointF> fall;
    for (auto i = release, end = firstBeyond(0.3); i < end; ++i)
        fall.emplace_back(places.times[i], places.values[i]);
    const std::optional<BestFit> arc = BestFit::of(fall, 2);
    while (arc && release > 0 &&
           std::abs(arc->at(places.times[release - 1]) - places.values[release - 1]) < 0.003 * span)
        --release;
    data.start += places.times[release];
    // Rounding must not leave that point out.
    data.from = data.start - 1e-9;
    return data;
}

LessonPointer starterFor(const RealData& data, QString text, const QString& title, const Language& language)
{
    const std::vector<DataTrace> traces = tracesOf(data, 1);
    const bool isInMetres = !text.contains(u"UNIT");
    const auto put = [&text](const char* word, double number, int digits = 3) {
        text.replace(QRegularExpression("\\b" + QLatin1String(word) + "\\b"),
                     QString::number(number, 'g', digits));
    };
    double seconds = 0;
    for (const DataTrace& trace : traces)
        seconds = std::max(seconds, trace.values.times.back());
    const double step = stepFor(data, seconds);
    if (const double rate = std::round(1 / step); rate > 1 && std::abs(rate * step - 1) < 1e-4)
        text.replace(QStringLiteral("STEP"), "1 / " + QString::number(rate, 'g', 12));
    put("STEP", step, 6);
    put("FRAMES", std::clamp<double>(std::ceil(1.1 * seconds / step) + 1, 10, limits::frames), 9);

    // The places, and the velocities at the start, are listed across and then up.
    std::array<std::pair<double, double>, 2> spans{};
    std::array<double, 2> starts{};
    std::array<double, 2> velocities{};
    QString unit;
    double fastest = 1;
    for (const std::size_t axis : {0U, 1U}) {
        const DataTrace* trace = firstAlong(traces, allAxes[axis]);
        if (!trace)
            continue;
        unit = trace->unit;
        const double scale = isInMetres ? conversionOf(unit, QStringLiteral("m")).value_or(1) : 1;
        const auto [low, high] = trace->range;
        const Dots& places = trace->values;
        spans[axis] = {(axis == 1 && isInMetres ? floorUnder(*trace) : low) * scale, high * scale};
        starts[axis] = places.values.front() * scale;
        velocities[axis] = scale * (axis == 0 ? (places.values.back() - places.values.front()) /
                                                    std::max(places.times.back() - places.times.front(), step)
                                    : trace->rates.size() > 0 ? openingVelocity(trace->rates)
                                                              : 0);
        fastest = std::max(fastest, std::ceil(1.5 * std::abs(velocities[axis])));
    }
    const double size = std::max({spans[0].second - spans[0].first, spans[1].second - spans[1].first, 1e-6});
    const double margin = size / 6;
    const double bottom = spans[1].first - margin;
    put("LEFT", spans[0].first - margin, 6);
    put("BOTTOM", bottom, 6);
    put("WIDTH", spans[0].second - spans[0].first + 2 * margin);
    put("HEIGHT", spans[1].second - bottom + margin);
    const auto millimetres = [](double metres) { return std::round(metres * 1000) / 1000 + 0.0; };
    put("FLOOR", millimetres(spans[1].first), 9);
    put("DEEPEST", millimetres(bottom - 0.001), 9);
    put("SHALLOWEST", millimetres(spans[1].first + margin + 0.001), 9);
    put("TOP", millimetres(spans[1].second + margin + 0.001), 9);
    put("RADIUS", size / 60);
    put("FASTEST", fastest);
    put("X0", millimetres(starts[0]), 9);
    put("Y0", millimetres(starts[1]), 9);
    put("VX0", millimetres(velocities[0]), 9);
    put("VY0", millimetres(velocities[1]), 9);
    // The first line only explains the starter.
    LessonText file(text.replace(QStringLiteral("UNIT"), unit).section(u'\n', 1));
    file.set({"title"}, title);
    return std::make_shared<Lesson>(readLesson(file.text(), &translateLessonText, language));
}

RealData matchedToModel(RealData data)
{
    const std::vector<DataTrace> traces = tracesOf(data, 1);
    for (const Axis axis : {Axis::Horizontal, Axis::Vertical}) {
        const DataTrace* trace = firstAlong(traces, axis);
        if (!trace)
            continue;
        Match& match = *std::ranges::find(data.matches, trace->match);
        match.variable = Formula(axis == Axis::Horizontal ? "x" : "y");
        match.scale *= conversionOf(trace->unit, QStringLiteral("m")).value_or(1);
    }
    return data;
}

} // namespace framewise
