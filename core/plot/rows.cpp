#include "core/plot/rows.h"
#include "core/plot/chartpicture.h"
#include "core/plot/datarows.h"
#include "core/plot/units.h"

#include <QtMath>
#include <cmath>

namespace framewise {
namespace {

/// A game's paths can be too long for a heading, and their ends say the most.
QString shortLabel(const Formula& variable)
{
    return variable.label().size() > 24 ? variable.label().section(u'.', -2) : variable.label();
}

void addMotionRows(std::vector<Row>& rows, const Session& session, const ViewState& view, Axis axis)
{
    const Motion& motion = session.motion(axis);
    const bool across = axis == Axis::Horizontal;
    // Where a shape is drawn is in the window's pixels, whichever way the program's own y runs.
    const bool pointsDown = !across && (!session.stage().yUp || motion.position == drawnValues()[1]);
    const bool reversed = pointsDown && !view.is(ViewState::MathsAxes);
    const bool hasSeveral = session.bodies().size() > 1 && !session.followsShape();
    const auto named = [&](const QString& what, const Formula& formula) {
        const bool isMeasured = isDrawnValue(formula);
        if (formula.isEmpty())
            return what + (across ? " x" : " y");
        return !hasSeveral && !isMeasured && formula.path() ? what + u' ' + shortLabel(formula)
               : isMeasured ? QObject::tr("%1, as drawn").arg(what + (across ? " x" : " y"))
                            : what;
    };
    const auto add = [&](Row::Kind kind, const Formula& value, const QString& title, const QString& unit,
                         Quantity quantity) {
        const QString note = reversed     ? QObject::tr("%1, down is +")
                             : pointsDown ? QObject::tr("%1, flipped")
                                          : QStringLiteral("%1");
        if (!value.isEmpty() || (kind != Row::Kind::Acceleration && session.traceAlong(axis)))
            rows.push_back({kind,
                            axis,
                            value,
                            {},
                            title,
                            note.arg(unit),
                            hasSeveral ? session.body().colour : quantity,
                            reversed,
                            session.body().name,
                            {},
                            unit});
    };
    if (view.view().rows.contains(MotionRow::Position))
        add(Row::Kind::Position, motion.position, named(QObject::tr("Position"), motion.position),
            session.positionUnit(axis), across ? Quantity::X : Quantity::Y);
    if (view.view().rows.contains(MotionRow::Velocity) || view.sketch())
        add(Row::Kind::Velocity, motion.velocity, named(QObject::tr("Velocity"), motion.velocity),
            session.velocityUnit(axis), across ? Quantity::VelocityX : Quantity::VelocityY);
    if (view.shows(Tool::Acceleration))
        add(Row::Kind::Acceleration, motion.velocity,
            view.axes().size() < 2 ? QObject::tr("Acceleration")
            : across               ? QObject::tr("Horizontal acceleration")
            : axis == Axis::Depth  ? QObject::tr("Acceleration in depth")
                                   : QObject::tr("Vertical acceleration"),
            session.velocityUnit(axis) + u'²', Quantity::Other);
}

/// The change of velocity over the time that it took; a frame in which no time passes has none.
double acceleration(double change, double step)
{
    return step == 0 && change == 0 ? 0 : change / step;
}

/// The lesson's name and unit for a formula, if it has any.
Curve curveOf(const Session& session, const ViewState& view, const Formula& formula)
{
    const std::vector<Curve> offered = view.offeredCurves();
    const auto found = std::ranges::find(offered, formula, &Curve::value);
    Curve curve = found == offered.end() ? Curve() : *found;
    curve.value = session.bound(formula);
    if (curve.label.isEmpty())
        curve.label = curve.value.label();
    curve.label = typeset(curve.label);
    curve.unit = typeset(curve.unit);
    if (!curve.colour && formula.path())
        curve.colour = session.quantityOf(formula.text());
    for (const Body& body : session.bodies()) {
        for (const Motion& motion : body.motions) {
            if (curve.unit.isEmpty() && (curve.value == motion.position || curve.value == motion.velocity))
                curve.unit = curve.value == motion.position ? session.positionUnit() : session.velocityUnit();
        }
    }
    return curve;
}

void joinRow(Row& row, Curve curve, const QString& title)
{
    if (row.companions.empty() && row.quantity == Quantity::Other && curve.colour != Quantity::Y)
        row.quantity = Quantity::Y;
    const auto isFree = [&row](Quantity colour) {
        return colour != row.quantity && std::ranges::none_of(row.companions, [colour](const Curve& other) {
                   return other.colour == colour;
               });
    };
    constexpr std::array colours{Quantity::Y, Quantity::VelocityY, Quantity::X, Quantity::VelocityX,
                                 Quantity::Angle};
    if (!curve.colour || !isFree(*curve.colour)) {
        const auto* free = std::ranges::find_if(colours, isFree);
        curve.colour = free == colours.end() ? Quantity::Other : *free;
    }
    const auto labelled = [](const QString& name, const QString& unit) {
        return unit.isEmpty() ? name : name + " (" + unit + u')';
    };
    // Curves with different units each carry their own.
    if (curve.unit != row.unit) {
        row.name = labelled(row.name, row.unit);
        for (Curve& other : row.companions)
            other.label = labelled(other.label, row.unit);
        row.unit.clear();
        curve.label = labelled(curve.label, curve.unit);
    }
    row.title = title;
    row.companions.push_back(curve);
}

void addCurveRows(std::vector<Row>& rows, const Session& session, const ViewState& view)
{
    QHash<QString, std::size_t> rowOfGraph;
    for (const Formula& formula : view.view().curves) {
        const Curve curve = curveOf(session, view, formula);
        const QString graph = view.view().overlay ? QObject::tr("Values") : curve.graph;
        const auto isSame = [&curve](const Row& row) {
            return row.kind <= Row::Kind::Velocity && row.value == curve.value;
        };
        if (graph.isEmpty() && std::ranges::any_of(rows, isSame))
            continue;
        if (rowOfGraph.contains(graph)) {
            joinRow(rows[rowOfGraph[graph]], curve, graph);
            continue;
        }
        if (!graph.isEmpty())
            rowOfGraph[graph] = rows.size();
        rows.push_back({.value = curve.value,
                        .title = curve.label,
                        .unit = curve.unit,
                        .quantity = curve.colour.value_or(Quantity::Other),
                        .name = curve.label,
                        .valueUnit = curve.unit});
    }
}

Row phaseRow(const Curve& across, const Curve& up)
{
    return {.kind = Row::Kind::Phase,
            .value = up.value,
            .across = across.value,
            .title = QObject::tr("%1 against %2").arg(up.label, across.label),
            .unit = up.unit,
            .quantity = up.colour.value_or(Quantity::Other),
            .name = up.label,
            .valueUnit = up.unit,
            .acrossName = across.label,
            .acrossUnit = across.unit};
}

/// The first `count` accelerations that follow from a velocity. They are kept, since a run may have millions.
Samples accelerations(const Columns& columns, const Formula& velocity, const Formula& timeStep, int count)
{
    const Columns::Watch& watch = columns.watchOf(velocity);
    if (std::exchange(watch.rateStep, timeStep) != timeStep)
        watch.forgetDerivedFrom(0);
    const Column& speeds = watch.values;
    // A velocity that is a literal has no column.
    if (speeds.empty())
        return Samples(std::vector<double>(static_cast<std::size_t>(count), 0));
    for (auto frame = static_cast<int>(watch.rates.size()); frame < count; ++frame)
        watch.rates.push_back(
            frame == 0 ? noNumber
                       : acceleration(speeds[frame] - speeds[frame - 1], columns.stepOf(frame, timeStep)));
    return {std::span(watch.rates).first(static_cast<std::size_t>(count)), watch.ratePeaks};
}

using Reader = std::function<Samples(const Formula&)>;

RowSeries seriesFrom(const Columns& columns, const Reader& read, const Session& session, const Row& row)
{
    RowSeries series{.name = row.name,
                     .values = read(row.value),
                     .isPhase = row.kind == Row::Kind::Phase,
                     .colour = row.quantity,
                     .row = row,
                     .times = columns.times};
    if (series.isPhase)
        series.across = read(row.across);
    if (row.kind == Row::Kind::Acceleration)
        series.values =
            accelerations(columns, row.value, session.motion(row.axis).timeStep, series.values.size());
    return series;
}

/// The student's velocities, or the positions that they lead to.
Samples sketched(const Session& session, const Sketch& sketch, Row::Kind kind)
{
    std::vector<double> values(static_cast<std::size_t>(sketch.first), noNumber);
    if (kind == Row::Kind::Position) {
        std::ranges::copy(sketch.positions(session), std::back_inserter(values));
    } else if (kind == Row::Kind::Velocity) {
        values.push_back(noNumber);
        std::ranges::copy(sketch.velocities, std::back_inserter(values));
    }
    return Samples(std::move(values));
}

} // namespace

std::vector<Row> rowsOf(const Session& session, const ViewState& view)
{
    std::vector<Row> rows;
    for (const Axis axis : view.axes())
        addMotionRows(rows, session, view, axis);
    addCurveRows(rows, session, view);
    addDataRows(rows, session);
    if (const auto& phase = view.phase())
        rows.push_back(phaseRow(curveOf(session, view, phase->first), curveOf(session, view, phase->second)));
    std::ranges::transform(view.charts(), std::back_inserter(rows), chartRow);
    return rows;
}

Samples::Samples(const Session& session, Session::Which run, const Formula& formula)
    : Samples(session.column(formula, run), session.columns(run).watchOf(formula).peaks)
{
    const int last = run == Session::Which::Coming ? session.target().frame
                                                   : qCeil(session.frameIn(run, session.horizon()));
    const auto played = static_cast<std::size_t>(std::ptrdiff_t{last} + 1);
    m_column = m_column.first(std::min(m_column.size(), played));
    if (const auto& literal = formula.literal())
        m_derived.assign(played, toPlotted(*literal));
}

std::vector<int> Samples::outline(int first, int last) const
{
    const Peaks unkept;
    return (m_peaks && m_derived.empty() ? *m_peaks : unkept).between(all(), first, last);
}

RowSeries seriesIn(const Session& session, Session::Which run, const Row& row)
{
    return seriesFrom(
        session.columns(run), [&](const Formula& formula) { return Samples(session, run, formula); }, session,
        row);
}

RowSeries forecastOf(const Session& session, Session::Which run, const Row& row)
{
    const Columns& columns = session.forecast(run);
    return seriesFrom(
        columns,
        [&](const Formula& formula) { return Samples(columns.of(formula), columns.watchOf(formula).peaks); },
        session, row);
}

std::vector<RowSeries> seriesOf(const Session& session, const ViewState& view, const Row& row)
{
    if (row.chart)
        return chartSeries(session, view, row);
    const std::optional<RowSeries> measured = measuredSeries(session, row);
    if (measured && row.value.isEmpty())
        return {*measured};
    std::vector<RowSeries> all;
    if (const Motion& motion = session.motion(row.axis);
        row.kind == Row::Kind::Position && !motion.reference.isEmpty())
        all.push_back({.role = RowSeries::Role::Reference,
                       .name = motion.referenceLabel,
                       .values = {session, Session::Which::Own, motion.reference},
                       .row = {.value = motion.reference}});
    if (session.pinned()) {
        RowSeries& pinned = all.emplace_back(seriesIn(session, Session::Which::Pinned, row));
        pinned.role = RowSeries::Role::Pinned;
        pinned.name = row.companions.empty() ? view.pinnedName() : row.name + ", " + view.pinnedName();
        pinned.colour = pinnedColour;
    }
    std::vector<Curve> companions = row.companions;
    for (const Body& body : session.bodies()) {
        const Motion& motion = body.along(row.axis);
        if (!session.isFollowed(static_cast<int>(&body - session.bodies().data())) &&
            !session.followsShape() && row.kind <= Row::Kind::Acceleration)
            companions.push_back(
                {.label = body.name,
                 .value = row.kind == Row::Kind::Position ? motion.position : motion.velocity,
                 .colour = body.colour});
    }
    for (const Curve& curve : companions) {
        const Row theirs{.kind = row.kind,
                         .axis = row.axis,
                         .value = curve.value,
                         .title = curve.label,
                         .unit = row.unit,
                         .quantity = curve.colour.value_or(Quantity::Other),
                         .name = curve.label};
        if (!curve.value.isEmpty())
            all.emplace_back(seriesIn(session, Session::Which::Own, theirs)).role =
                RowSeries::Role::Companion;
    }
    if (const auto& sketch = view.sketch())
        all.push_back({RowSeries::Role::Sketch, {}, sketched(session, *sketch, row.kind)});
    if (measured)
        all.push_back(*measured);
    all.push_back(seriesIn(session, Session::Which::Own, row));
    if (measured && companions.empty() && !session.pinned())
        all.back().name = QObject::tr("model");
    if (all.size() > 1 && companions.empty() && !view.view().runName.isEmpty())
        all.back().name = view.view().runName;
    return all;
}

Value valueAtCursor(const Session& session, const Row& row, Session::Which run)
{
    if (const auto measured = row.value.isEmpty() ? measuredSeries(session, row) : std::nullopt) {
        const double found = measured->dots->at(session.times().at(session.moment().cursor.frame));
        return std::isnan(found) ? Value() : Value(found);
    }
    Value value = session.evaluate(row.value, run);
    if (row.kind != Row::Kind::Acceleration)
        return value;
    const double exact = session.frameIn(run, session.moment().cursor.frame);
    const int frame = qCeil(exact);
    if (frame == 0 || !toNumber(value))
        return {};
    const Columns& columns = session.columns(run);
    const double now = exact == frame ? toPlotted(value) : columns.at(row.value, frame);
    return acceleration(now - columns.at(row.value, frame - 1),
                        columns.stepOf(frame, session.motion(row.axis).timeStep));
}

} // namespace framewise
