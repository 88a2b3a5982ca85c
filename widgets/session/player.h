#pragma once

#include "widgets/session/stepper.h"

#include <QElapsedTimer>

namespace framewise {

/// Steps frames by the clock. The clock decides only when a frame is shown, never what is in it.
class Player : public QObject
{
    Q_OBJECT
public:
    /// Speeds are powers of two, from 1/16× to 4×.
    static constexpr int slowest = -4;
    static constexpr int fastest = 2;

    Player(Session& session, Stepper& stepper, Edits& edits);

    bool playing() const { return m_timer.isActive(); }
    void play();
    /// Plays, and pauses exactly at this cursor.
    void playTo(Cursor stop);
    void pause();

    int speed() const { return m_speed; }
    void setSpeed(int power);
    static QString speedText(int power);

signals:
    void changed();
    void remarked(const QString& message);

private:
    void tick();
    void restartClock();
    double framesPerSecond() const;

    Session& m_session;
    Stepper& m_stepper;
    Edits& m_edits;
    QTimer m_timer;
    QElapsedTimer m_clock;
    /// Frames that are due but not yet shown.
    double m_owed = 0;
    int m_speed = 0;
    std::optional<Cursor> m_stop;
};

} // namespace framewise
