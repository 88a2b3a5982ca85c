#include "core/session/forecast.h"

namespace framewise {

void Forecast::prepare(const Recipe& recipe, const Run& like, int frames)
{
    constexpr int mostSlices = 6;
    QList<Formula> formulas;
    std::ranges::transform(like.columns().watches, std::back_inserter(formulas), &Columns::Watch::formula);
    const std::tuple watched(formulas, like.subject(), like.columns().timing);
    if (recipe == m_recipe && watched == m_watched && frames == m_frames)
        return;
    m_recipe = recipe;
    m_watched = watched;
    m_frames = frames;
    m_slicesLeft = mostSlices;
    m_run = startRun(recipe);
    m_run->watch(formulas, like.subject(), like.columns().timing);
}

void Forecast::proceed(QDeadlineTimer deadline)
{
    if (!m_run || (!m_run->advanceTo(m_frames, deadline) && --m_slicesLeft > 0))
        return;
    m_columns = m_run->columns();
    m_run.reset();
}

} // namespace framewise
