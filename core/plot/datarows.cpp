#include "core/plot/datarows.h"

#include "core/plot/units.h"

namespace framewise {

void addDataRows(std::vector<Row>& rows, const Session& session)
{
    const std::vector<DataTrace>& traces = session.traces();
    const auto indexOf = [&traces](const DataTrace* trace) {
        return static_cast<int>(trace - traces.data());
    };
    for (Row& row : rows) {
        const DataTrace* place = row.kind <= Row::Kind::Velocity ? session.traceAlong(row.axis) : nullptr;
        if (const DataTrace* own = row.kind == Row::Kind::Acceleration ? nullptr : session.traceOf(row.value))
            row.measured = {indexOf(own), &DataTrace::values};
        else if (place)
            row.measured = {indexOf(place),
                            row.kind == Row::Kind::Position ? &DataTrace::values : &DataTrace::rates};
    }
    for (const DataTrace& trace : traces) {
        const Row::Measured values{indexOf(&trace), &DataTrace::values};
        const Formula variable =
            trace.match.variable.isEmpty() ? Formula() : session.bound(trace.match.variable);
        // The choice of axes says whether a motion is shown.
        const bool isMotion = std::ranges::any_of(allAxes, [&](Axis axis) {
            return &trace == session.traceAlong(axis) ||
                   &trace == session.traceOf(session.motion(axis).velocity);
        });
        if (isMotion || std::ranges::count(rows, values, &Row::measured) > 0)
            continue;
        const QString name = variable.isEmpty() ? trace.name : variable.label();
        rows.push_back({.value = variable,
                        .title = name,
                        .unit = typeset(trace.unit),
                        .quantity = variable.isEmpty()
                                        ? Quantity::Y
                                        : session.quantityOf(variable.text()).value_or(Quantity::Y),
                        .name = variable.isEmpty() ? QString() : name,
                        .valueUnit = typeset(trace.unit),
                        .measured = values});
    }
    // One row of residuals leaves the others room. It is for the last variable that is in view.
    const auto compared = std::find_if(rows.rbegin(), rows.rend(), [](const Row& row) {
        return row.measured.part == &DataTrace::values && !row.value.isEmpty();
    });
    if (compared != rows.rend() && !session.ceiling())
        rows.push_back({.title = QObject::tr("Measured minus model, %1").arg(compared->value.label()),
                        .unit = compared->valueUnit,
                        .reversed = compared->reversed,
                        .valueUnit = compared->valueUnit,
                        .measured = {compared->measured.trace, &DataTrace::residuals}});
}

std::optional<RowSeries> measuredSeries(const Session& session, const Row& row)
{
    if (!row.measured.part || row.measured.trace >= std::ssize(session.traces()))
        return std::nullopt;
    const Dots& dots = session.traces()[row.measured.trace].*row.measured.part;
    return RowSeries{.role = RowSeries::Role::Measured,
                     .name = QObject::tr("measured"),
                     .values = {dots.values, dots.peaks},
                     .colour = row.value.isEmpty() ? row.quantity : Quantity::Other,
                     .row = row,
                     .dots = &dots};
}

std::pair<int, int> dotsInView(const PlotMapping& map, const Dots& dots)
{
    const auto before = [&dots](double seconds) {
        return static_cast<int>(std::ranges::lower_bound(dots.times, seconds) - dots.times.begin());
    };
    return {before(map.times->at(map.first - 0.01)), before(map.times->at(map.last + 0.01)) - 1};
}

QString measuredReading(const Session& session, const Dots& dots, int digits)
{
    const double now = session.times().at(session.moment().cursor.frame);
    const double value = dots.at(now);
    if (std::isnan(value))
        return QStringLiteral("–");
    const QString text = displayText(value, digits);
    return (text == displayText(dots.values[dots.nearest(now)], digits) ? "" : "≈") + text;
}

void drawDots(PlotCanvas& canvas, const RowSeries& series, std::optional<int> hover)
{
    const Dots& dots = *series.dots;
    const PlotMapping& map = canvas.map;
    const Ink ink = series.row.value.isEmpty() ? Ink(series.colour) : Colour::Text;
    const auto [first, last] = dotsInView(map, dots);
    const double spacing = map.axes.width() / (canvas.scale * std::max(last - first, 1));
    shape::Crowd discs;
    shape::Bars band;
    for (const int index : series.values.outline(first, last)) {
        const QPointF point = placeOf(map, series, index, dots.values[index]);
        const QRect speck(qRound(point.x()) - 1, qRound(point.y()) - 1, 2, 2);
        // Where points are closer than pixels, each column of pixels shows the span of its values.
        if (spacing > 1)
            discs.members.push_back({point, std::clamp(spacing / 2, 1.5, 3.0) * canvas.scale});
        else if (band.bars.isEmpty() || band.bars.last().left() != speck.left())
            band.bars << speck;
        else
            band.bars.last() |= speck;
    }
    canvas.fill(std::move(discs), ink);
    canvas.fill(std::move(band), ink.faded(series.row.value.isEmpty() ? 1 : 0.55));
    if (!hover || last < first)
        return;
    const int index = std::clamp(dots.nearest(map.times->at(*hover)), first, last);
    const QPointF point = placeOf(map, series, index, dots.values[index]);
    canvas.add(shape::Disc{point, 4 * canvas.scale}, canvas.pen(ink, 2), Colour::Card);
    canvas.tag(phrase(QObject::tr("measured at %1 s: %2"), fullText(dots.times[index]),
                      fullText(dots.values[index])),
               Colour::Text, point,
               Qt::AlignBottom | (point.x() > map.axes.center().x() ? Qt::AlignLeft : Qt::AlignRight));
}

} // namespace framewise
