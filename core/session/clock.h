#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <QPointer>

#include <chrono>
#include <functional>
#include <map>

namespace framewise {

/// The model's only source of time. It paces what is shown, and never decides what is in a frame.
class Clock
{
public:
    using Time = std::chrono::nanoseconds;

    virtual ~Clock() = default;
    virtual Time now() const = 0;
    /// When a slice of work that starts now should stop.
    virtual QDeadlineTimer endOfSlice() const = 0;
    /// Calls back from the event loop, unless the owner has gone by then.
    virtual void callAt(Time time, QObject* owner, std::function<void()> call) = 0;
};

class SystemClock : public Clock
{
public:
    Time now() const override;
    QDeadlineTimer endOfSlice() const override;
    void callAt(Time time, QObject* owner, std::function<void()> call) override;
};

/// A clock that stands still until it is moved on. Exports and tests use it.
class ManualClock : public Clock
{
public:
    Time now() const override { return m_now; }
    QDeadlineTimer endOfSlice() const override { return m_endOfSlice; }
    void callAt(Time time, QObject* owner, std::function<void()> call) override;

    /// Makes the calls that fall due meanwhile, each at its own time.
    void advance(Time by);
    /// While true, every slice is over at once, as if all work were long.
    void setHurried(bool hurried) { m_endOfSlice = hurried ? QDeadlineTimer(0) : QDeadlineTimer::Forever; }

private:
    Time m_now{};
    QDeadlineTimer m_endOfSlice = QDeadlineTimer::Forever;
    std::multimap<Time, std::pair<QPointer<QObject>, std::function<void()>>> m_calls;
};

/// A timer on a Clock.
class Alarm : public QObject
{
public:
    Alarm(Clock& clock, std::function<void()> ring) : m_clock(clock), m_ring(std::move(ring)) {}

    /// Setting the alarm, with either of these functions, replaces its earlier setting.
    void ringIn(Clock::Time delay) { set(m_clock.now() + delay, {}); }
    void ringEvery(Clock::Time interval) { set(m_clock.now() + interval, interval); }
    void stop();

    bool isSet() const { return m_isSet; }
    Clock::Time interval() const { return m_interval; }

private:
    void set(Clock::Time due, Clock::Time interval);

    Clock& m_clock;
    std::function<void()> m_ring;
    bool m_isSet = false;
    Clock::Time m_interval{};
    /// Counts the settings, so that a call from the clock for an earlier one can be ignored.
    quint64 m_setting = 0;
};

} // namespace framewise
