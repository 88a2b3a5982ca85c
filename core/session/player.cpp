#include "core/session/player.h"

#include <cmath>

namespace framewise {
namespace {

/// The display is not updated more often than this, in milliseconds.
constexpr double shortestTick = 1000.0 / 60;
/// The most seconds that play makes up after a stall. It falls behind by the rest, rather than leap ahead.
constexpr double longestCatchUp = 0.1;
/// Each frame that is searched for a breakpoint must be explained, so a tick takes no more than this many.
constexpr int mostFramesSearched = 200;

} // namespace

Player::Player(Transactor& transactor, Playhead& playhead, Stepper& stepper, Edits& edits, Notices& notices,
               Clock& clock)
    : m_transactor(transactor), m_playhead(playhead), m_session(playhead.session()), m_stepper(stepper),
      m_edits(edits), m_notices(notices), m_clock(clock), m_ticks(clock, [this] { tick(); })
{
}

double Player::framesPerSecond() const
{
    return std::ldexp(m_session.pace(m_session.target().frame), m_speed);
}

void Player::keepPace()
{
    const std::chrono::milliseconds interval(qRound(std::max(1000 / framesPerSecond(), shortestTick)));
    if (playing() && interval == m_ticks.interval())
        return;
    m_lastTick = m_clock.now();
    m_ticks.ringEvery(interval);
}

void Player::play()
{
    const Transaction transaction(m_transactor);
    m_stop.reset();
    m_owed = 0;
    if (m_session.hasEnded() && m_session.target().frame == m_session.lastFrame())
        m_playhead.seek({0});
    if (const double scale = m_session.timeScale(); scale != 1 && m_session.lesson().inSeconds)
        m_notices.send(
            {tr("At 1×, a second of play shows %1 s of the program's time.").arg(displayText(scale))});
    keepPace();
    m_playhead.setPlaying(true);
}

void Player::playTo(Cursor stop)
{
    play();
    m_stop = stop;
}

void Player::setSpeed(int power)
{
    m_speed = std::clamp(power, slowest, fastest);
    if (playing())
        keepPace();
    m_transactor.note(Changed::Playing);
}

QString Player::speedText(int power)
{
    return (power < 0 ? QStringLiteral("1/%1×") : QStringLiteral("%1×")).arg(1 << std::abs(power));
}

void Player::tick()
{
    if (!playing())
        return m_ticks.stop();
    const Transaction transaction(m_transactor);
    keepPace();
    if (m_session.codeProblem()) {
        pause();
        m_notices.send({tr("The code has a mistake, so it cannot be played.")});
        return;
    }
    const double rate = framesPerSecond();
    const Clock::Time now = m_clock.now();
    const std::chrono::duration<double> elapsed = now - std::exchange(m_lastTick, now);
    m_owed += std::min(elapsed.count() * rate, std::max(longestCatchUp * rate, 1.0));
    // Rounding to the nearest keeps a timer that is a little early from dropping a frame.
    const int frames = m_session.busy() ? 0 : qRound(m_owed);
    m_owed = m_session.busy() ? 0 : m_owed - frames;
    if (frames < 1)
        return;

    const Cursor end{m_session.lastPossibleFrame()};
    Cursor stop = std::min({end, m_stop.value_or(end), m_session.ceiling().value_or(end)});
    const Cursor next{m_session.moment().lastWholeFrame() +
                      (m_stepper.breakpoints().isEmpty() ? frames : std::min(frames, mostFramesSearched))};
    if (!m_stop)
        stop = std::min(stop, m_stepper.breakpointUpTo(next.frame).value_or(stop));
    // A mouse that rests on the stage must not change the run that a caption describes.
    m_stepper.advance(std::min(next, stop), !m_stop);
    if (next >= stop)
        pause();
    m_playhead.onArrival([this] {
        const bool hasQuit = m_session.moment().screen && m_session.moment().screen->hasQuit;
        if (m_session.moment().failed() || hasQuit)
            pause();
        if (hasQuit)
            m_notices.send({tr("The program has quit. Go back to any frame and play on from there.")});
    });
    if (next.frame >= limits::frames && !m_session.hasEnded())
        m_notices.send({tr("The run has reached its limit of 2,000,000 frames. All of it is kept.")});
}

} // namespace framewise
