#pragma once

#include "core/analysis/goals.h"
#include "core/session/scheduler.h"
#include "core/session/session.h"

namespace framewise {

/// Tries some goals again, in the background, whenever the recipe changes.
class GoalWatch : public QObject
{
    Q_OBJECT
public:
    GoalWatch(const Transactor& transactor, const Session& session, Scheduler& scheduler);

    void setGoals(std::vector<Goal> goals);
    const Goal& goal(std::size_t index) const { return m_goals[index]; }
    /// The result of a goal. There is none while that goal is still being tried.
    std::optional<GoalResult> result(std::size_t index) const;

signals:
    void changed();

private:
    void restart();
    bool proceed(QDeadlineTimer deadline);

    const Session& m_session;
    std::vector<Goal> m_goals;
    std::vector<GoalResult> m_results;
    std::optional<GoalCheck> m_check;
    Job m_job;
    Alarm m_settled;
};

} // namespace framewise
