#include "core/session/goalwatch.h"

namespace framewise {

GoalWatch::GoalWatch(const Transactor& transactor, const Session& session, Scheduler& scheduler)
    : m_session(session),
      m_job(scheduler, Scheduler::Urgency::Background, [this](QDeadlineTimer end) { return proceed(end); }),
      m_settled(scheduler.clock(), [this] { m_job.start(); })
{
    transactor.follow(Changed::Recipe, this, &GoalWatch::restart);
}

void GoalWatch::setGoals(std::vector<Goal> goals)
{
    m_goals = std::move(goals);
    restart();
}

std::optional<GoalResult> GoalWatch::result(std::size_t index) const
{
    return index < m_results.size() ? std::optional(m_results[index]) : std::nullopt;
}

void GoalWatch::restart()
{
    m_job.stop();
    m_check.reset();
    m_results.clear();
    // A drag or live play changes the recipe many times a second, so the goals wait for it to settle.
    if (!m_goals.empty())
        m_settled.ringIn(std::chrono::milliseconds(120));
    emit changed();
}

bool GoalWatch::proceed(QDeadlineTimer deadline)
{
    while (m_results.size() < m_goals.size()) {
        if (!m_check)
            m_check.emplace(m_session.lesson(), m_goals[m_results.size()], m_session.recipe());
        const std::optional<GoalResult> result = m_check->proceed(deadline);
        if (!result)
            return false;
        m_results.push_back(*result);
        m_check.reset();
        emit changed();
    }
    return true;
}

} // namespace framewise
