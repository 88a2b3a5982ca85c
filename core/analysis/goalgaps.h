#pragma once

#include "core/lesson/recipe.h"

#include <map>

namespace framewise {

/// The gaps between a run and the lesson's own data, for a goal's formulas. `gap` is that of the first
/// matched column, and a name such as `gap_y` that of each.
class GoalGaps
{
public:
    explicit GoalGaps(const Lesson& lesson);

    QStringList names() const { return m_matches.keys(); }
    /// Has the run keep what the gaps need, and makes them infinite until they are measured.
    void watch(Run& run, const Recipe& recipe, std::map<std::string, Value>& values) const;
    /// A gap stays infinite unless the run has a number for every point from time 0 on.
    void measure(Run& run, std::map<std::string, Value>& values) const;
    /// Throws a Failure if the goal uses a gap where it cannot have been measured.
    void requireToFit(const Goal& goal) const;

private:
    /// It is null if the lesson has no data to hold a run against.
    LessonPointer m_lesson;
    QMap<QString, Match> m_matches;
};

/// True if the goal is judged on the lesson's measurements, whichever are on screen.
bool asksForGap(const Lesson& lesson, const Goal& goal);
/// True if the step has such a goal, or a question in a lesson with measurements.
bool asksAboutData(const Lesson& lesson, const WalkthroughStep& step);

} // namespace framewise
