#include "core/session/session.h"

#include "core/analysis/csv.h"

namespace framewise {

Cursor Session::target() const
{
    return replaying() ? m_state.target : moment().cursor;
}

State Session::stateAfterSetUp() const
{
    return lastFrame() >= 0 ? m_runs.shown().stateAt(0) : State();
}

const Column& Session::column(const Formula& formula, Which which) const
{
    static const Column unpinned;
    if (which == Which::Coming && m_runs.status() == Runs::Status::Pending)
        return m_runs.newest().column(formula.bySlot());
    if (which != Which::Pinned)
        return m_runs.shown().column(formula);
    return m_runs.pinned() ? m_runs.pinned()->column(inPinned(formula)) : unpinned;
}

const Column& Session::forecast(const Formula& formula, Which which) const
{
    static const Column hidden;
    return ceiling() ? hidden : m_state.forecasts[static_cast<std::size_t>(which)].column(formula.bySlot());
}

std::optional<State> Session::pinnedState() const
{
    const auto& run = m_runs.pinned();
    const int frame = std::max(moment().lastWholeFrame(), 0);
    return run && run->lastFrame() >= frame ? std::optional(run->stateAt(frame)) : std::nullopt;
}

QString Session::table(const QList<Formula>& columns, int first, int last, QChar separator,
                       QChar decimalPoint) const
{
    return csvOf(m_runs.shown(), columns, first, last, separator, decimalPoint);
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

QList<Formula> Session::motionValues() const
{
    QList<Formula> values;
    for (const Motion& motion : body().motions)
        values << motion.position << motion.velocity;
    values.removeAll(Formula());
    return values;
}

QString Session::velocityUnit() const
{
    return (lesson().inSeconds ? tr("%1/s") : tr("%1/frame")).arg(stage().unit);
}

std::optional<Quantity> Session::quantityOf(const QString& name) const
{
    const QHash<QString, Quantity>& quantities = m_state.binding.quantities;
    const auto found = quantities.find(name.section(u'.', -1));
    return found == quantities.end() ? std::nullopt : std::optional(*found);
}

const DrawingCall* Session::shapeCall() const
{
    if (!shape() || !moment().screen)
        return nullptr;
    const std::vector<DrawingCall>& calls = moment().screen->calls;
    const auto found = std::ranges::find(calls, *shape(), &DrawingCall::key);
    return found == calls.end() ? nullptr : &*found;
}

Value Session::evaluate(const Formula& formula) const
{
    if (const auto& part = formula.shapePart(); part && moment().screen) {
        const DrawingCall* call = shapeCall();
        const bool isToCome = call && std::cmp_greater_equal(call->shape.number, moment().callsMade);
        const int frame = moment().screen->frame - (isToCome ? 1 : 0);
        return frame >= 0 && frame <= lastFrame() ? m_runs.shown().valueAt(frame, formula) : Value();
    }
    return m_calculator.evaluate(bound(formula), moment().state.lookup(), moment().cursor.frame);
}

QString Session::fill(const QString& text, int digits) const
{
    const auto lookup = [this](Path path) {
        if (const auto& crowd = lesson().crowd; crowd && path.front() == Value(crowd->name.toStdString())) {
            path.front() = Integer{followed()};
            path.insert(path.begin(), crowd->list.begin(), crowd->list.end());
        }
        return moment().state.at(path);
    };
    return m_calculator.fill(text, lookup, moment().cursor.frame, nullptr, digits);
}

} // namespace framewise
