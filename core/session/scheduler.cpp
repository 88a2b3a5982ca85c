#include "core/session/scheduler.h"

#include <QScopedValueRollback>

namespace framewise {

Scheduler::Scheduler(Clock& clock)
    : m_clock(clock), m_nextSlice(clock, [this] { work(m_clock.endOfSlice(), Urgency::Background); })
{
}

void Scheduler::work()
{
    work(m_clock.endOfSlice(), Urgency::CatchUp);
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
    if (m_working)
        return;
    {
        const QScopedValueRollback working(m_working, true);
        for (Job* job = mostUrgent(); job && job->m_urgency <= least; job = mostUrgent()) {
            job->m_waiting = false; // Beforehand, since what it does may start it again.
            if (!job->m_proceed(deadline)) {
                job->m_waiting = true;
                break;
            }
        }
    }
    if (mostUrgent() && !m_nextSlice.isSet())
        m_nextSlice.ringIn({});
    emit sliceEnded();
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
    m_waiting = true;
    if (!m_scheduler.m_nextSlice.isSet())
        m_scheduler.m_nextSlice.ringIn({});
}

} // namespace framewise
