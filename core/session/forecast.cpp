#include "core/session/forecast.h"

namespace framewise {

void Forecast::prepare(const Recipe& recipe, const QList<Formula>& formulas, int frames)
{
    constexpr int mostSlices = 6;
    if (recipe == m_recipe && formulas == m_formulas && frames == m_frames)
        return;
    m_recipe = recipe;
    m_formulas = formulas;
    m_frames = frames;
    m_slicesLeft = mostSlices;
    m_run = startRun(recipe);
    m_run->watch(formulas);
}

void Forecast::proceed(QDeadlineTimer deadline)
{
    if (!m_run || (!m_run->advanceTo(m_frames, deadline) && --m_slicesLeft > 0))
        return;
    m_columns.clear();
    for (const Formula& formula : m_formulas)
        m_columns.emplace_back(formula, m_run->column(formula));
    m_run.reset();
}

const Column& Forecast::column(const Formula& formula) const
{
    static const Column unknown;
    const auto found = std::ranges::find(m_columns, formula, &std::pair<Formula, Column>::first);
    return found == m_columns.end() ? unknown : found->second;
}

} // namespace framewise
