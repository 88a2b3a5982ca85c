#include "core/plot/rows.h"

#include "core/picture/scales.h"

#include <cmath>

namespace framewise {
namespace {

/// QCustomPlot ignores ranges that reach 1e250. Larger values are drawn off the scale.
constexpr double largestPlotted = 1e200;

QString named(const QString& what, const Formula& formula, const Session& session)
{
    return formula.path() || session.shape() ? what + u' ' + formula.text() : what;
}

void addMotionRows(std::vector<Row>& rows, const Session& session, const ViewState& view, Axis axis)
{
    const Motion& motion = session.motion(axis);
    const bool across = axis == Axis::Horizontal;
    const bool pointsDown = !across && !session.stage().yUp;
    const bool reversed = pointsDown && !view.is(ViewState::MathsAxes);
    const auto add = [&](Row::Kind kind, const Formula& value, const QString& title, const QString& unit,
                         Quantity quantity) {
        const QString note = reversed     ? QObject::tr("%1, down is +")
                             : pointsDown ? QObject::tr("%1, flipped")
                                          : QStringLiteral("%1");
        if (!value.isEmpty())
            rows.push_back({kind,
                            axis,
                            value,
                            {},
                            title,
                            note.arg(unit),
                            session.bodies().size() > 1 ? session.body().colour : quantity,
                            reversed});
    };
    add(Row::Kind::Position, motion.position, named(QObject::tr("Position"), motion.position, session),
        session.stage().unit, across ? Quantity::X : Quantity::Y);
    add(Row::Kind::Velocity, motion.velocity, named(QObject::tr("Velocity"), motion.velocity, session),
        session.velocityUnit(), across ? Quantity::VelocityX : Quantity::VelocityY);
    if (view.shows(Tool::Acceleration))
        add(Row::Kind::Acceleration, motion.velocity, QObject::tr("Acceleration"),
            session.velocityUnit() + u'²', Quantity::Other);
}

/// The change of velocity over the time that it took; a frame in which no time passes has none.
double acceleration(double change, double step)
{
    return step == 0 && change == 0 ? 0 : change / step;
}

/// The student's velocities, or the positions that they lead to.
Samples sketched(const Session& session, const Sketch& sketch, Row::Kind kind)
{
    std::vector<double> values(static_cast<std::size_t>(sketch.first), toPlotted({}));
    if (kind == Row::Kind::Position) {
        std::ranges::copy(sketch.positions(session), std::back_inserter(values));
    } else if (kind == Row::Kind::Velocity) {
        values.push_back(toPlotted({}));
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
    const std::vector<Curve> offered = view.offeredCurves();
    for (const Formula& formula : view.view().curves) {
        const auto curve = std::ranges::find(offered, formula, &Curve::value);
        const bool known = curve != offered.end() && !curve->label.isEmpty();
        rows.push_back({.value = session.bound(formula),
                        .title = known ? curve->label : session.bound(formula).text(),
                        .unit = known ? curve->unit : QString(),
                        .quantity = formula.path()
                                        ? session.quantityOf(formula.text()).value_or(Quantity::Other)
                                        : Quantity::Other});
    }
    if (const auto& phase = view.phase()) {
        const Formula across = session.bound(phase->first);
        const Formula up = session.bound(phase->second);
        rows.push_back({.kind = Row::Kind::Phase,
                        .value = up,
                        .across = across,
                        .title = QObject::tr("%1 against %2").arg(up.text(), across.text())});
    }
    return rows;
}

Samples::Samples(const Session& session, Session::Which run, const Formula& formula)
    : m_column(session.column(formula, run))
{
    const auto played = static_cast<std::size_t>(std::ptrdiff_t{session.horizon()} + 1);
    m_column = m_column.first(std::min(m_column.size(), played));
    if (const auto& literal = formula.literal())
        m_derived.assign(played, toPlotted(*literal));
}

Series seriesIn(const Session& session, Session::Which run, const Row& row)
{
    Series series{.values = {session, run, row.value}, .isPhase = row.kind == Row::Kind::Phase};
    if (run == Session::Which::Pinned) {
        series.role = Series::Role::Pinned;
        series.name = QObject::tr("pinned");
    }
    if (series.isPhase)
        series.across = {session, run, row.across};
    if (row.kind == Row::Kind::Acceleration) {
        const Samples step(session, run, session.motion(row.axis).timeStep);
        std::vector<double> changes(series.values.all().size());
        for (int frame = 0; frame < series.values.size(); ++frame)
            changes[frame] =
                acceleration(series.values.at(frame) - series.values.at(frame - 1), step.at(frame));
        series.values = Samples(std::move(changes));
    }
    return series;
}

std::vector<Series> seriesOf(const Session& session, const ViewState& view, const Row& row)
{
    std::vector<Series> all;
    if (const Motion& motion = session.motion(row.axis);
        row.kind == Row::Kind::Position && !motion.reference.isEmpty())
        all.push_back({Series::Role::Reference,
                       motion.referenceLabel,
                       {session, Session::Which::Own, motion.reference}});
    if (session.pinned())
        all.push_back(seriesIn(session, Session::Which::Pinned, row));
    for (const Body& body : session.bodies()) {
        Row theirs = row;
        theirs.value =
            row.kind == Row::Kind::Position ? body.along(row.axis).position : body.along(row.axis).velocity;
        if (&body == &session.body() || row.kind > Row::Kind::Acceleration || theirs.value.isEmpty())
            continue;
        Series& series = all.emplace_back(seriesIn(session, Session::Which::Own, theirs));
        series.role = Series::Role::OtherBody;
        series.name = body.name;
        series.colour = body.colour;
    }
    if (const auto& sketch = view.sketch())
        all.push_back({Series::Role::Sketch, {}, sketched(session, *sketch, row.kind)});
    all.push_back(seriesIn(session, Session::Which::Own, row));
    return all;
}

Value valueAtCursor(const Session& session, const Row& row)
{
    Value value = session.evaluate(row.value);
    const int frame = session.moment().cursor.frame;
    if (row.kind != Row::Kind::Acceleration)
        return value;
    const double before = Samples(session, Session::Which::Own, row.value).at(frame - 1);
    if (frame == 0 || !toNumber(value))
        return {};
    return acceleration(toPlotted(value) - before,
                        toPlotted(session.evaluate(session.motion(row.axis).timeStep)));
}

void Extent::include(double value)
{
    if (std::abs(value) <= largestPlotted) {
        m_low = std::min(m_low, value);
        m_high = std::max(m_high, value);
    }
}

void Extent::include(const Samples& samples, int first, int last)
{
    const std::span<const double> values = samples.all();
    for (int frame = std::max(first, 0), end = std::min(last + 1, samples.size()); frame < end; ++frame)
        include(values[frame]);
}

std::pair<double, double> Extent::range(double smallestSpan) const
{
    const double middle = m_low <= m_high ? m_low / 2 + m_high / 2 : 0;
    // Values that are all tiny get a scale of their own, unless they are only rounding noise.
    const double largest = m_low <= m_high ? roundedForDisplay(std::max(-m_low, m_high)) : 0;
    if (largest > 0 && largest < smallestSpan / 100)
        smallestSpan = largest;
    // Rounding noise in a steady value must not fill the graph.
    const double span =
        std::max({m_low <= m_high ? m_high - m_low : 0, smallestSpan, std::abs(middle) * 1e-9});
    const double step = roundStep(span / 12);
    return {std::floor((middle - 0.55 * span) / step) * step,
            std::ceil((middle + 0.55 * span) / step) * step};
}

} // namespace framewise
