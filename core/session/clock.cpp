#include "core/session/clock.h"

#include <QTimer>

namespace framewise {

Clock::Time SystemClock::now() const
{
    return std::chrono::steady_clock::now().time_since_epoch();
}

QDeadlineTimer SystemClock::endOfSlice() const
{
    // A slice is short enough that typing stays smooth, and long enough to replay ten minutes of one ball.
    return {std::chrono::milliseconds(15), Qt::PreciseTimer};
}

void SystemClock::callAt(Time time, QObject* owner, std::function<void()> call)
{
    // QTimer::singleShot is not used, since with no delay it would go ahead of the user's keys and clicks.
    auto* timer = new QTimer(owner);
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    QObject::connect(timer, &QTimer::timeout, owner, [timer, call = std::move(call)] {
        timer->deleteLater();
        call();
    });
    timer->start(std::chrono::ceil<std::chrono::milliseconds>(std::max(time - now(), Time())));
}

void ManualClock::callAt(Time time, QObject* owner, std::function<void()> call)
{
    // Even a call for now waits a moment, so that work which goes on and on cannot hold up the clock.
    m_calls.emplace(std::max(time, m_now + std::chrono::microseconds(100)),
                    std::pair(owner, std::move(call)));
}

void ManualClock::advance(Time by)
{
    const Time end = m_now + by;
    while (!m_calls.empty() && m_calls.begin()->first <= end) {
        const auto due = m_calls.extract(m_calls.begin());
        m_now = due.key();
        if (const auto& [owner, call] = due.mapped(); owner)
            call();
    }
    m_now = end;
}

void Alarm::stop()
{
    m_isSet = false;
    ++m_setting;
}

void Alarm::set(Clock::Time due, Clock::Time interval)
{
    m_isSet = true;
    m_interval = interval;
    m_clock.callAt(due, this, [this, due, setting = ++m_setting] {
        if (setting != m_setting)
            return;
        m_isSet = false;
        // After a stall the alarm rings once, not once for each time that it missed.
        if (m_interval > Clock::Time())
            set(std::max(due + m_interval, m_clock.now()), m_interval);
        m_ring();
    });
}

} // namespace framewise
