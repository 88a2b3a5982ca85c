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

    Player(Transactor& transactor, Playhead& playhead, Stepper& stepper, Edits& edits, Notices& notices,
           Clock& clock);

    bool playing() const { return m_session.playing(); }
    void play();
    /// Plays, and pauses exactly at this cursor.
    void playTo(Cursor stop);
    void pause() { m_edits.pause(); }

    int speed() const { return m_speed; }
    void setSpeed(int power);
    static QString speedText(int power);

private:
    void tick();
    /// Sets the ticks to the frame rate and the speed, as they are now.
    void keepPace();
    double framesPerSecond() const;

    Transactor& m_transactor;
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
