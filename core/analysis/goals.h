#pragma once

#include "core/analysis/history.h"
#include "core/lesson/work.h"

namespace framewise {

struct GoalResult {
    bool met = false;
    /// For a goal that is not met, these give the trial that broke it, the first frame that did, and why.
    Overrides trial;
    int frame = 0;
    QString reason;
    /// The reason is in the lesson's own words, and needs no frame number to be understood.
    bool isExplained = false;
    /// Says which of the user's changes the goal does not allow, and was judged without. It may be empty.
    QString putBack;
};

/// Tries a goal under each of its trials, in slices that a deadline can end.
class GoalCheck
{
public:
    /// It judges the attempt's code, with the inputs and the seed that the goal's challenge starts with.
    GoalCheck(const Lesson& lesson, Goal goal, const Recipe& attempt);

    /// Returns nothing if the deadline came first. Call it again to go on.
    std::optional<GoalResult> proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);

private:
    std::unique_ptr<Run> setUp(const Overrides& trial) const;
    void startTrial();
    void checkFrame();
    void measure();
    /// Looks a name up among the measures, and then among the run's variables at the frame reached.
    Lookup lookup();
    Value evaluate(const Formula& formula);
    [[noreturn]] void fail(const Check& check, const Formula& condition);

    Goal m_goal;
    /// What the goal's challenge starts from, and the user's code with no more changes than the goal allows.
    Recipe m_given;
    Recipe m_recipe;
    QString m_putBack;
    std::size_t m_trial = 0;
    std::unique_ptr<Run> m_run;
    std::unique_ptr<History> m_history;
    int m_frame = 0;
    int m_lastFrame = 0;
    /// For each of the goal's checks, whether its `eventually` has held yet in this trial.
    QList<bool> m_happened;
    std::map<std::string, Value> m_measured;
    Calculator m_calculator;
    bool m_isExplained = false;
};

/// Judges the user's attempts at a goal. It is met if any of them meets it. Otherwise, the result is that of
/// the likeliest attempt.
GoalResult judge(const Lesson& lesson, const Versions& versions, const Goal& goal);

/// Whether the recipe's code meets the goal, with the inputs and the seed that its challenge starts with.
bool meetsGoal(const Lesson& lesson, const Goal& goal, const Recipe& recipe);

/// Returns "Met", or says where and why the goal is not met. It leaves out what was put back.
QString describeResult(const GoalResult& result);

} // namespace framewise
