#pragma once

#include "core/lesson/recipe.h"

namespace framewise {

/// Runs a recipe ahead of the cursor, apart from the run on screen, so that axes can be sized before play
/// starts.
class Forecast
{
public:
    /// Starts a forecast that watches the same values as the run `like`. Nothing happens if the forecast
    /// already has this recipe, these values and this length.
    void prepare(const Recipe& recipe, const Run& like, int frames);
    bool hasCodeOf(const Recipe& recipe) const { return m_frames > 0 && m_recipe.hasCodeOf(recipe); }
    bool isDone() const { return !m_run; }
    /// A slow script is given up after a few calls, with the frames that it has reached.
    void proceed(QDeadlineTimer deadline);
    const Columns& columns() const { return m_columns; }

private:
    Recipe m_recipe;
    std::tuple<QList<Formula>, Subject, Timing> m_watched;
    int m_frames = 0;
    int m_slicesLeft = 0;
    std::shared_ptr<Run> m_run;
    Columns m_columns;
};

} // namespace framewise
