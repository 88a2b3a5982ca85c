#include "core/lab/gap.h"
#include "core/session/playhead.h"

namespace framewise {

void Playhead::setData(const std::optional<RealData>& data)
{
    const Transaction transaction(m_transactor, Transaction::Typing::Waits);
    m_state.ownData = data;
    layData();
    m_transactor.note(Changed::Data);
}

void Playhead::showData(bool shown)
{
    m_showsData = shown;
    layData();
}

void Playhead::holdLessonData(bool isHeld)
{
    if (std::exchange(m_state.holdsLessonData, isHeld) != isHeld && m_state.ownData)
        setData(m_state.ownData);
}

void Playhead::layData()
{
    const std::pair wanted(m_showsData ? m_session.data() : RealData(),
                           m_session.lesson().inSeconds ? 1 : 1 / m_session.fps());
    m_hasResiduals = false;
    m_catchUp.start();
    if (std::exchange(m_state.traced, wanted) == wanted || (!wanted.first.readings && m_state.traces.empty()))
        return;
    m_state.traces = tracesOf(wanted.first, wanted.second);
    watchAlso(m_plotted);
    m_transactor.note(Changed::Data | Changed::Binding | Changed::Moment | Changed::View);
}

void Playhead::watchAlso(const QList<Formula>& formulas)
{
    m_plotted = formulas;
    QList<Formula> all = formulas;
    for (const DataTrace& trace : m_state.traces) {
        if (!trace.match.variable.isEmpty())
            all << trace.match.variable;
    }
    m_runs.watchAlso(all);
    m_catchUp.start();
}

bool Playhead::reachData()
{
    const int last =
        std::min(m_session.lastDataFrame(), m_runs.shown().isOver() ? m_session.lastFrame() : limits::frames);
    if (m_state.ceiling || m_state.horizon >= last)
        return false;
    m_state.horizon = last;
    m_transactor.note(Changed::Moment);
    return true;
}

void Playhead::findResiduals()
{
    if (m_state.traces.empty() || m_state.ceiling || std::exchange(m_hasResiduals, true))
        return;
    for (DataTrace& trace : m_state.traces) {
        const Column& model = m_session.column(trace.match.variable);
        const Points due = pointsDue(trace.values, model, m_session.times());
        trace.residuals = {residualsOf(due, model, m_session.times())};
        trace.gap = trace.residuals.times.size() == due.times.size() ? rmsOf(trace.residuals) : noNumber;
    }
    m_transactor.note(Changed::Moment);
}

} // namespace framewise
