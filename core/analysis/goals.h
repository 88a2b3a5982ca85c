#pragma once

#include "core/analysis/history.h"
#include "core/lesson/work.h"

namespace framewise {

struct GoalResult {
    bool met = false;
    /// If it is not met: the trial that broke it, the first frame that did, and why.
    Overrides trial;
    int frame = 0;
    QString reason;
    /// The reason is in the lesson's own words, and needs no frame number to be understood.
    bool isExplained = false;
};

/// Tries a goal under each of its trials, in slices that a deadline can end.
class GoalCheck
{
public:
    GoalCheck(Goal goal, Recipe recipe) : m_goal(std::move(goal)), m_recipe(std::move(recipe)) {}

    /// Nothing if the deadline came first; call again to go on.
    std::optional<GoalResult> proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    void startTrial();
    void checkFrame();
    void measure();
    /// The run's variables at the frame reached, and the measures.
    Lookup lookup();
    Value evaluate(const Formula& formula);
    [[noreturn]] void fail(const Check& check, const Formula& condition);

    Goal m_goal;
    Recipe m_recipe;
    std::size_t m_trial = 0;
    std::unique_ptr<Run> m_run;
    std::unique_ptr<History> m_history;
    int m_frame = 0;
    int m_lastFrame = 0;
    /// By check: whether its `eventually` has held.
    QList<bool> m_happened;
    std::map<std::string, Value> m_measured;
    Calculator m_calculator;
    bool m_isExplained = false;
};

/// Met if any of the user's attempts meets it; otherwise the result of the likeliest.
GoalResult judge(const Lesson& lesson, const Versions& versions, const Goal& goal);

/// "x = 50, seed 3", or empty for a trial that changes neither.
QString describeTrial(const Overrides& trial);
/// "Met", or where and why it is not.
QString describeResult(const GoalResult& result);

} // namespace framewise
