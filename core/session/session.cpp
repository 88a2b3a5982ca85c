#include "core/session/session.h"

#include "core/analysis/tracetable.h"

namespace framewise {

Cursor Session::target() const
{
    return m_position.activity == Position::Activity::Replaying ? m_position.target : moment().cursor;
}

State Session::stateAfterSetUp() const
{
    return lastFrame() >= 0 ? m_runs.shown().stateAt(0) : State();
}

const Column& Session::column(const Formula& formula, Which which) const
{
    static const Column unpinned;
    if (which == Which::Own)
        return m_runs.shown().column(formula);
    return m_runs.pinned() ? m_runs.pinned()->column(formula) : unpinned;
}

QString Session::table(const QList<Formula>& columns, int first, int last, QChar separator,
                       QChar decimalPoint) const
{
    return traceTable(m_runs.shown(), columns, first, last, separator, decimalPoint);
}

QList<Formula> Session::scalarVariables() const
{
    return framewise::scalarVariables(m_runs.shown(), horizon());
}

int Session::bodyCount() const
{
    const auto& bodies = lesson().bodies;
    return bodies ? static_cast<int>(moment().state.entries(bodies->list).size()) : 0;
}

QList<Formula> Session::motionValues() const
{
    QList<Formula> values;
    for (const Motion& motion : m_position.binding.motions)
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
    const QHash<QString, Quantity>& quantities = m_position.binding.quantities;
    const auto found = quantities.find(name.section(u'.', -1));
    return found == quantities.end() ? std::nullopt : std::optional(*found);
}

Value Session::evaluate(const Formula& formula) const
{
    return m_calculator.evaluate(bound(formula), moment().state.lookup(), moment().cursor.frame);
}

QString Session::fill(const QString& text) const
{
    const auto lookup = [this](Path path) {
        if (const auto& bodies = lesson().bodies;
            bodies && path.front() == Value(bodies->name.toStdString())) {
            path.front() = Integer{followed()};
            path.insert(path.begin(), bodies->list.begin(), bodies->list.end());
        }
        return moment().state.at(path);
    };
    return m_calculator.fill(text, lookup, moment().cursor.frame);
}

} // namespace framewise
