#include "core/plot/chartpicture.h"

#include "core/plot/chartframes.h"
#include "core/plot/heading.h"
#include "core/plot/mathtext.h"

#include <QSet>

namespace framewise {
namespace {

using Form = ChartCurve::Form;

/// A chart with more curves than this, as when each pass of a loop plots one, shows an even choice of them.
constexpr int mostChartCurves = 300;

double placeOnScale(const ChartScale& scale, double value)
{
    return !scale.isLogarithmic ? value : value > 0 ? std::log10(value) : noNumber;
}

QPointF chartPixel(const Chart& chart, const PlotMapping& map, const ChartCurve& curve, int point)
{
    const PlotMapping::Range& range = map.across;
    const double across = placeOnScale(chart.scales[0], curve.across.at(point));
    const double up = placeOnScale(chart.scales[1], curve.up.at(point));
    // A bar on a logarithmic axis comes from far below it.
    const bool isBar = curve.look.form == Form::Bars;
    if (!isBar && (std::isinf(across) || std::isinf(up)))
        return {noNumber, noNumber};
    return map.pixelOf(isBar && std::isnan(across) ? range.low
                                                   : std::clamp(across, range.low - 20 * range.size(),
                                                                range.high + 20 * range.size()),
                       isBar && std::isnan(up) ? map.values.low : up);
}

bool isDrawable(QPointF pixel)
{
    return std::isfinite(pixel.x() + pixel.y());
}

/// The range of a scale: what the program has set, or else all the curves with matplotlib's margin.
PlotMapping::Range rangeOfScale(const ChartScale& scale, const std::vector<RowSeries>& all,
                                Coordinates ChartCurve::* along)
{
    constexpr double largest = 1e200;
    double low = noNumber;
    double high = noNumber;
    // Lines that only go to the right fill the width, and so line up with the graphs of time above them.
    bool fills = along == &ChartCurve::across;
    for (const RowSeries& series : all) {
        fills = fills && series.curve->across.rises && series.curve->look.form != Form::Bars &&
                !series.curve->look.hasMarkers;
        const Coordinates& numbers = series.curve->*along;
        low =
            std::fmin(low, placeOnScale(scale, scale.isLogarithmic ? numbers.leastPositive : numbers.least));
        high = std::fmax(high, placeOnScale(scale, numbers.greatest));
    }
    const double margin = high - low > 1e-9 * std::abs(high) ? (fills ? 0 : (high - low) / 20)
                          : std::abs(high) > 0               ? std::abs(high) / 20
                                                             : 1;
    const auto end = [&](const std::optional<double>& given, double usual) {
        const double place = placeOnScale(scale, given.value_or(noNumber));
        return std::clamp(std::isfinite(place) ? place : std::isnan(usual) ? 0 : usual, -largest, largest);
    };
    const auto [from, to] = std::minmax({end(scale.from, low - margin), end(scale.to, high + margin)});
    return {from, to - from > std::max(1e-12 * std::abs(to), 1 / largest)
                      ? to
                      : from + std::max(std::abs(from), 1.0)};
}

void drawChartLine(PlotCanvas& canvas, const QList<QPointF>& pixels, bool rises, Stroke stroke)
{
    double length = 0;
    for (qsizetype at = 1; at < pixels.size(); ++at)
        length += std::fmax((pixels[at] - pixels[at - 1]).manhattanLength(), 0);
    // A curve that goes to and fro would be a blot, and slow to paint, with a thick line.
    if (length > (rises ? 25 : 12) * canvas.map.axes.width())
        stroke = {stroke.ink, 1};
    for (auto first = pixels.begin(); first != pixels.end();) {
        const auto end = std::find_if_not(first, pixels.end(), isDrawable);
        if (end - first > 1)
            canvas.add(shape::Trace{simplified({first, end})}, stroke);
        first = std::find_if(end, pixels.end(), isDrawable);
    }
}

void drawChartMarkers(PlotCanvas& canvas, const QList<QPointF>& pixels, Ink ink)
{
    const double radius = (pixels.size() > 100 ? 2 : 3.5) * canvas.scale;
    QSet<std::pair<int, int>> covered;
    for (const QPointF pixel : pixels) {
        const qsizetype before = covered.size();
        if (isDrawable(pixel) && canvas.clip.contains(pixel))
            covered.insert({qRound(pixel.x() / radius), qRound(pixel.y() / radius)});
        if (covered.size() > before)
            canvas.fill(shape::Disc{pixel, radius}, ink);
    }
}

void drawChartCurve(PlotCanvas& canvas, const RowSeries& series, const Stroke& stroke)
{
    const ChartCurve& curve = *series.curve;
    const QRectF axes = canvas.map.axes;
    const auto pixelOf = [&](int point) { return chartPixel(*canvas.row.chart, canvas.map, curve, point); };
    const QPointF first = pixelOf(0);
    if (curve.look.form == Form::Level && std::isfinite(first.y()))
        canvas.line({axes.left(), first.y()}, {axes.right(), first.y()}, stroke);
    if (curve.look.form == Form::Upright && std::isfinite(first.x()))
        canvas.line({first.x(), axes.top()}, {first.x(), axes.bottom()}, stroke);
    if (curve.look.form == Form::Text && isDrawable(first) && axes.contains(first))
        canvas.tag(withoutTex(curve.look.label), series.colour, first, Qt::AlignRight | Qt::AlignTop);
    for (int corner = 1; curve.look.form == Form::Bars && corner < std::min(curve.up.size(), 4000);
         corner += 2) {
        const bool isPinned = series.role == RowSeries::Role::Pinned;
        canvas.add(shape::Box{QRectF(pixelOf(corner - 1), pixelOf(corner)).normalized()},
                   isPinned ? stroke : canvas.pen(series.colour, 1),
                   isPinned ? Ink() : Ink(series.colour, 0.55));
    }
    if (curve.look.form != Form::Points)
        return;
    QList<QPointF> pixels;
    // A curve that gains its points one at a time has only those that have been played.
    const bool grows = !curve.frames.empty() && series.role != RowSeries::Role::Pinned;
    const auto played =
        grows ? static_cast<int>(std::ranges::upper_bound(curve.frames, canvas.session.chartHorizon()) -
                                 curve.frames.begin())
              : curve.up.size();
    for (const int point : curve.outline()) {
        if (point < played - 1)
            pixels << pixelOf(point);
    }
    if (played > 0)
        pixels << pixelOf(played - 1);
    if (curve.look.line != ChartCurve::Line::None)
        drawChartLine(canvas, pixels, curve.across.rises, stroke);
    if (curve.look.hasMarkers)
        drawChartMarkers(canvas, pixels, stroke.ink);
}

void addChartSeries(std::vector<RowSeries>& all, const Chart& chart, int horizon, RowSeries::Role role)
{
    const std::size_t stride = chart.curves.size() / mostChartCurves + 1;
    for (std::size_t index = 0; index < chart.curves.size() && chart.curves[index].frame <= horizon;
         index += stride) {
        const ChartCurve& curve = chart.curves[index];
        const qsizetype colour = wordsFor(Quantity()).indexOf(curve.look.colour);
        const bool isNamed = curve.look.form != Form::Text && !curve.look.label.startsWith(u'_');
        all.push_back({.role = role,
                       .name = isNamed ? withoutTex(curve.look.label) : QString(),
                       .colour = colour < 0 ? Quantity::Other : static_cast<Quantity>(colour),
                       .curve = &curve});
    }
}

} // namespace

Row chartRow(const std::shared_ptr<const Chart>& chart)
{
    const auto& [across, up] = chart->scales;
    const QString title = withoutTex(chart->title.isEmpty() ? up.name : chart->title);
    return {.kind = Row::Kind::Chart,
            .title = title.isEmpty() ? QObject::tr("Plot %1").arg(chart->number) : title,
            .unit = chart->title.isEmpty() || up.name.isEmpty() ? QString()
                                                                : QString(u'[' + withoutTex(up.name) + u']'),
            .reversed = up.from && up.to && up.from > up.to,
            .acrossName = withoutTex(across.name),
            .chart = chart};
}

std::vector<RowSeries> chartSeries(const Session& session, const ViewState& view, const Row& row)
{
    constexpr int longestLegend = 8;
    std::vector<RowSeries> all;
    for (const auto& chart : session.charts(Session::Which::Pinned)) {
        if (chart->number == row.chart->number)
            addChartSeries(all, *chart, limits::frames, RowSeries::Role::Pinned);
    }
    for (RowSeries& pinned : all) {
        pinned.name = &pinned == all.data() ? view.pinnedName() : QString();
        pinned.colour = pinnedColour;
    }
    addChartSeries(all, *row.chart, session.chartHorizon(), RowSeries::Role::Companion);
    int named = 0;
    for (RowSeries& series : all)
        series.name = !series.name.isEmpty() && ++named <= longestLegend ? series.name : QString();
    return all;
}

PlotMapping fitChart(const Session& session, const ViewState& view, const Row& row)
{
    const std::vector<RowSeries> all = chartSeries(session, view, row);
    return {.across = rangeOfScale(row.chart->scales[0], all, &ChartCurve::across),
            .values = rangeOfScale(row.chart->scales[1], all, &ChartCurve::up),
            .reversed = row.reversed};
}

void drawChart(PlotCanvas& canvas, const std::vector<RowSeries>& all)
{
    canvas.clip = canvas.map.axes;
    for (std::size_t index = 0; index < all.size(); ++index)
        drawChartCurve(canvas, all[index], strokeOf(canvas, all[index], index));
    canvas.clip += QMarginsF(1, 1, 1, 1) * 6 * canvas.scale;
    bool hasLine = false;
    for (const RowSeries& series : all) {
        const std::optional<int> point = pointAtCursor(canvas.session, series);
        const QPointF pixel = point ? chartPixel(*canvas.row.chart, canvas.map, *series.curve, *point)
                                    : QPointF(noNumber, noNumber);
        if (!isDrawable(pixel))
            continue;
        if (series.curve->across.rises && !std::exchange(hasLine, true))
            canvas.cursorLine(pixel.x());
        canvas.cursorDot(pixel, series.colour);
    }
}

std::optional<int> pointAtCursor(const Session& session, const RowSeries& series)
{
    if (series.role == RowSeries::Role::Pinned || session.showsEarlierCharts())
        return {};
    return ChartFrames(*series.curve, session.journal(), session.columns())
        .pointOf(session.moment().lastWholeFrame());
}

int frameInChart(const Session& session, const Row& row, const PlotMapping& mapping, QPointF pixel)
{
    std::vector<RowSeries> all;
    addChartSeries(all, *row.chart, session.showsEarlierCharts() ? -1 : session.chartHorizon(),
                   RowSeries::Role::Own);
    std::pair nearest(std::numeric_limits<double>::infinity(), session.moment().cursor.frame);
    for (const RowSeries& series : all) {
        const ChartCurve& curve = *series.curve;
        const ChartFrames frames(curve, session.journal(), session.columns());
        // Along a curve that only goes to the right, the pointer's height just chooses between curves.
        const double weightOfHeight = curve.across.rises ? 0.01 : 1;
        for (const int point : frames.frameOf(0) ? std::span(curve.outline()) : std::span<const int>()) {
            const QPointF away = chartPixel(*row.chart, mapping, curve, point) - pixel;
            if (const double distance = std::hypot(away.x(), weightOfHeight * away.y());
                distance < nearest.first)
                nearest = {distance, frames.frameOf(point).value_or(0)};
        }
    }
    return nearest.second;
}

} // namespace framewise
