#pragma once

#include "core/session/clock.h"
#include "core/session/transaction.h"

#include <vector>

namespace framewise {

class Job;

/// Does long work in slices between events, the most urgent first, so that it can be cancelled. Each slice is
/// a transaction, and a command that starts work ends with one slice of it, so short work is over before it
/// returns.
class Scheduler : public QObject
{
public:
    enum class Urgency : std::uint8_t {
        /// Work that brings the run to the cursor.
        Replay,
        Search,
        /// What the panes can do without for a moment, such as a new column.
        CatchUp,
        /// What nobody is waiting for, such as goals. It is left for later slices.
        Background
    };

    explicit Scheduler(Clock& clock, Transactor& transactor);
    Clock& clock() const { return m_clock; }

    /// Does all but the background work, however long it takes.
    void finish();

private:
    friend class Job;

    void work(QDeadlineTimer deadline, Urgency least);
    Job* mostUrgent() const;

    Clock& m_clock;
    Transactor& m_transactor;
    Alarm m_nextSlice;
    std::vector<Job*> m_jobs;
    /// A job has been started since the last slice.
    bool m_hasNewWork = false;
};

/// One kind of long work. It is known to its scheduler for as long as it lives.
class Job
{
public:
    /// Returns false if the deadline came before the work was over.
    using Proceed = std::function<bool(QDeadlineTimer)>;

    Job(Scheduler& scheduler, Scheduler::Urgency urgency, Proceed proceed);
    ~Job();
    Q_DISABLE_COPY(Job)

    void start();
    void stop() { m_waiting = false; }

private:
    friend class Scheduler;

    Scheduler& m_scheduler;
    Scheduler::Urgency m_urgency;
    Proceed m_proceed;
    bool m_waiting = false;
};

} // namespace framewise
