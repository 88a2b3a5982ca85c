#include "core/session/session.h"

#include "core/analysis/csv.h"
#include "core/analysis/shapesubject.h"
#include "core/lab/gap.h"
#include "core/script/startvalues.h"
#include "core/script/text.h"

namespace framewise {

State Session::stateAfterSetUp() const
{
    State state = lastFrame() >= 0 ? m_runs.shown().stateAt(0) : State();
    // A program may wait for an answer or a click before it has given all its start values.
    for (const QString& name : framework().ownsLoop ? startNames(*project().main()) : QStringList()) {
        const std::string key = name.toStdString();
        const auto start =
            isIdentifier(key) && isNil(state.get(0, key)) ? findStartValue(project(), name) : std::nullopt;
        if (start && start->literal)
            state.set(0, key, *start->literal);
    }
    return state;
}

const Columns& Session::columns(Which which) const
{
    static const Columns unpinned;
    if (which == Which::Pinned)
        return m_runs.pinned() ? m_runs.pinned()->columns() : unpinned;
    return (which == Which::Coming ? m_runs.newest() : m_runs.shown()).columns();
}

const Columns& Session::forecast(Which which) const
{
    static const Columns hidden;
    return ceiling()              ? hidden
           : framework().ownsLoop ? columns(which)
                                  : m_state.forecasts[static_cast<std::size_t>(which)].columns();
}

const DataTrace* Session::traceOf(const Formula& value) const
{
    const auto found = std::ranges::find_if(
        traces(), [&](const DataTrace& trace) { return !value.isEmpty() && trace.match.variable == value; });
    return found == traces().end() ? nullptr : &*found;
}

const DataTrace* Session::traceAlong(Axis axis) const
{
    if (const Formula& position = motion(axis).position; !position.isEmpty())
        return traceOf(position);
    const auto found = std::ranges::find_if(traces(), [&](const DataTrace& trace) {
        return trace.ownAxis == axis && trace.unit == stage().unit;
    });
    return found == traces().end() ? nullptr : &*found;
}

int Session::lastDataFrame() const
{
    int last = 0;
    for (const DataTrace& trace : traces())
        last = std::max(last, lastFrameFor(trace.values, times()));
    return last;
}

int Session::length() const
{
    const Run& run = m_runs.shown();
    return framework().ownsLoop && run.isOver()
               ? run.reach()
               : std::min(lesson().frames, limits::frames / stride()) * stride();
}

double Session::timeScale() const
{
    if (!keepsOwnTime())
        return 1;
    const auto powerAbove = [](double number) { return std::pow(10, std::ceil(std::log10(number) - 1e-9)); };
    const int frames = std::max(m_runs.shown().isOver() ? lastFrame() : 1, 1);
    const double seconds = times().at(frames) - times().at(0);
    const double step = seconds / frames;
    if (!(step > 0))
        return 1;
    if (!m_runs.shown().isOver())
        return step < 1e-6 || step > 1 ? powerAbove(10 * step) : 1;
    // A run that would be over in a blink, or last more than five minutes, plays for 6 to 60 seconds instead.
    const bool isAwkward = seconds > 300 || (lesson().inSeconds && (seconds < 0.5 || step > 1));
    return isAwkward ? std::max(powerAbove(seconds / 60), powerAbove(step)) : 1;
}

double Session::pace(int frame) const
{
    // A game may have a frame that takes next to no time, which says nothing of those that follow.
    constexpr int fastestGame = 250;
    if (const std::vector<double>& lengths = journal().lengths; !lengths.empty() && recipe().fps.isEmpty())
        return std::clamp<double>(1 / lengths[std::min<std::size_t>(frame + 1, lengths.size() - 1)], 0.1,
                                  draws() ? fastestGame : limits::frames);
    if (!keepsOwnTime())
        return fps();
    // A frame between two loops takes no time, so the steps on both sides of it are tried.
    for (const int near : {frame + 1, frame + 2, frame, frame - 1}) {
        if (const double step = times().stepOf(near); step > 0)
            return std::clamp<double>(timeScale() / step, 1, limits::frames);
    }
    return fps();
}

int Session::stride() const
{
    // A program with a scene may wait for a click before its loop or after it, at another pace.
    const double usual = hasWorld() ? std::max({pace(0), pace(lastFrame() / 2), pace(lastFrame())}) : pace(0);
    return std::max(qRound(usual / fps()), 1);
}

int Session::chartHorizon() const
{
    // What a frame plotted before it failed is shown too.
    return showsEarlierCharts() || (error() && horizon() == lastFrame()) ? limits::frames : horizon();
}

Charts Session::charts(Which which) const
{
    const int frame = moment().cursor.frame;
    if (which != Which::Pinned)
        return chartsAt(showsEarlierCharts() ? m_state.earlierCharts : journal().charts, frame,
                        chartHorizon());
    const auto& other = m_runs.pinned();
    return other ? chartsAt(other->journal().charts, qRound(frameIn(which, frame)), limits::frames)
                 : Charts();
}

QString Session::table(const QList<Formula>& columns, int first, int last, QChar separator,
                       QChar decimalPoint, const std::vector<DataColumn>& beside) const
{
    return csvOf(m_runs.shown(), columns, first, last, false, separator, decimalPoint, beside);
}

QList<Formula> Session::scalarVariables() const
{
    return framewise::scalarVariables(m_runs.shown(), horizon());
}

int Session::bodyCount() const
{
    const auto& crowd = lesson().crowd;
    return static_cast<int>(crowd ? moment().state.entries(crowd->list).size() : bodies().size());
}

Identity Session::solidOfBody(const Body& body) const
{
    const std::optional<Path>& path = body.along(Axis::Horizontal).position.path();
    return path && path->size() > 2 ? identityIn(moment().state.at({path->begin(), path->end() - 2})) : 0;
}

Formula Session::bound(const Formula& formula) const
{
    return formula.resolved(alias(), m_state.binding.shown, language(), moment().state.lookup());
}

QString Session::written(const QString& lua) const
{
    return Formula(lua).resolved({}, {}, language(), moment().state.lookup()).label();
}

QList<Formula> Session::motionValues() const
{
    QList<Formula> values;
    for (const Motion& motion : body().motions)
        values << motion.position << motion.velocity;
    values.removeAll(Formula());
    return values;
}

QString Session::positionUnit(Axis axis) const
{
    return (subject().isScaled || subject().isMagnified) && !isDrawnValue(motion(axis).position)
               ? tr("units")
               : stage().unit;
}

QString Session::velocityUnit(Axis axis) const
{
    return (lesson().inSeconds ? tr("%1/s") : tr("%1/frame")).arg(positionUnit(axis));
}

std::optional<Quantity> Session::quantityOf(const QString& name) const
{
    const QHash<QString, Quantity>& quantities = m_state.binding.quantities;
    const auto found = quantities.find(name.section(u'.', -1));
    return found == quantities.end() ? std::nullopt : std::optional(*found);
}

const DrawingCall* Session::shapeCall() const
{
    if (!followsShape() || !moment().screen)
        return nullptr;
    const auto drawnAt = [this](const Formula& position) {
        return columns().at(position, moment().screen->frame);
    };
    return callOf(subject(), *moment().screen,
                  {drawnAt(subject().position[0]), drawnAt(subject().position[1])});
}

Value Session::evaluate(const Formula& formula, Which which, QString* error) const
{
    if (followsShape() && moment().screen && isDrawnValue(formula)) {
        const DrawingCall* call = shapeCall();
        const bool isToCome = call && std::cmp_greater_equal(call->shape.number, moment().callsMade);
        const double measured =
            columns(which).at(formula, qRound(frameIn(which, moment().screen->frame - (isToCome ? 1 : 0))));
        return std::isnan(measured) ? Value() : Value(measured);
    }
    if (which != Which::Pinned)
        return m_calculator.evaluate(formula, alias().over(moment().state.lookup()), moment().cursor.frame,
                                     error);
    const std::optional<Counterpart>& other = moment().pinned;
    if (!other || !m_runs.pinned())
        return {};
    const auto valueIn = [&](const State& state, double frame) {
        return m_calculator.evaluate(Formula(formula.text()), m_runs.pinned()->alias().over(state.lookup()),
                                     static_cast<int>(frame));
    };
    Value value = valueIn(other->state, other->frame);
    if (const auto from = toNumber(value); from && other->next)
        value = std::lerp(*from, toNumber(valueIn(*other->next, other->frame + 1)).value_or(*from),
                          other->frame - std::floor(other->frame));
    return value;
}

Value Session::evaluateWith(const Formula& formula,
                            const std::function<std::optional<Value>(const Path&)>& extra) const
{
    const auto lookup = [&](const Path& path) {
        return extra(path).value_or(moment().state.at(alias().resolved(path)));
    };
    return m_calculator.evaluate(formula, lookup, moment().cursor.frame);
}

QString Session::fill(const QString& text, int digits) const
{
    return m_calculator.fill(text, alias().over(moment().state.lookup()), moment().cursor.frame, nullptr,
                             digits, language());
}

} // namespace framewise
