#pragma once

#include "core/session/stepper.h"

namespace framewise {

/// Steps frames by the clock. The clock decides only when a frame is shown, never what is in it.
class Player : public QObject
{
    Q_OBJECT
public:
    /// Speeds are powers of two, from 1/16× to 4×.
    static constexpr int slowest = -4;
    static constexpr int fastest = 2;

    Player(Playhead& playhead, Stepper& stepper, Edits& edits, Notices& notices, Clock& clock);

    bool playing() const { return m_ticks.isSet(); }
    void play();
    /// Plays, and pauses exactly at this cursor.
    void playTo(Cursor stop);
    void pause();

    int speed() const { return m_speed; }
    void setSpeed(int power);
    static QString speedText(int power);

signals:
    void changed();

private:
    void tick();
    void restartClock();
    double framesPerSecond() const;

    Playhead& m_playhead;
    const Session& m_session;
    Stepper& m_stepper;
    Edits& m_edits;
    Notices& m_notices;
    const Clock& m_clock;
    Alarm m_ticks;
    Clock::Time m_lastTick{};
    /// Frames that are due but not yet shown.
    double m_owed = 0;
    int m_speed = 0;
    std::optional<Cursor> m_stop;
};

} // namespace framewise
