#include "core/session/scheduler.h"

namespace framewise {

Scheduler::Scheduler(Clock& clock, Transactor& transactor)
    : m_clock(clock), m_transactor(transactor),
      m_nextSlice(clock, [this] { work(m_clock.endOfSlice(), Urgency::Background); })
{
    connect(&transactor, &Transactor::working, this, [this] {
        if (m_hasNewWork)
            work(m_clock.endOfSlice(), Urgency::CatchUp);
    });
}

void Scheduler::finish()
{
    work(QDeadlineTimer::Forever, Urgency::CatchUp);
}

Job* Scheduler::mostUrgent() const
{
    Job* found = nullptr;
    for (Job* job : m_jobs) {
        if (job->m_waiting && (!found || job->m_urgency < found->m_urgency))
            found = job;
    }
    return found;
}

void Scheduler::work(QDeadlineTimer deadline, Urgency least)
{
    const Transaction transaction(m_transactor, Transaction::Typing::Waits);
    for (Job* job = mostUrgent(); job && job->m_urgency <= least; job = mostUrgent()) {
        // This comes first, since what the job does may start it again.
        job->m_waiting = false;
        if (!job->m_proceed(deadline)) {
            job->m_waiting = true;
            break;
        }
    }
    m_hasNewWork = false;
    if (mostUrgent() && !m_nextSlice.isSet())
        m_nextSlice.ringIn({});
}

Job::Job(Scheduler& scheduler, Scheduler::Urgency urgency, Proceed proceed)
    : m_scheduler(scheduler), m_urgency(urgency), m_proceed(std::move(proceed))
{
    scheduler.m_jobs.push_back(this);
}

Job::~Job()
{
    std::erase(m_scheduler.m_jobs, this);
}

void Job::start()
{
    m_waiting = m_scheduler.m_hasNewWork = true;
    if (!m_scheduler.m_nextSlice.isSet())
        m_scheduler.m_nextSlice.ringIn({});
}

} // namespace framewise
