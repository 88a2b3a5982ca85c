#include "widgets/export/animation.h"

#include "widgets/export/pictures.h"

namespace framewise {

Animation::Animation(Snapshot snapshot, std::pair<int, int> frames, std::optional<Pane> only)
    : m_only(only), m_first(frames.first), m_last(frames.second), m_next(m_first)
{
    // The walkthrough would hold the cursor back, and the lesson editor would add its handles.
    snapshot.guide = {};
    snapshot.isAuthoring = false;
    snapshot.cursor = Cursor{0};
    snapshot.horizon = 0;
    m_model.restore(snapshot);
}

bool Animation::proceed(QDeadlineTimer deadline)
{
    constexpr int framesAtOnce = 20;
    // Viewers slow down anything shorter.
    constexpr int shortestDelay = 2;
    const Session& session = m_model.session;
    // The run goes to its end first, so that the graphs' axes hold still.
    while (session.horizon() < std::min(m_last, session.lastPossibleFrame()) && !session.moment().failed()) {
        m_model.playhead.seek({std::min(session.horizon() + framesAtOnce * session.stride(), m_last)});
        if (deadline.hasExpired())
            return false;
    }
    m_last = std::min(m_last, session.lastFrame());
    if (m_last < m_first)
        throw Failure(session.error().value_or(endedIn(m_last)));
    // Delays are whole hundredths of a second, so each is rounded from the time since the start.
    const auto hundredthsTo = [&](int frame) { return qRound((frame - m_first) * 100 / session.pace(0)); };
    const int stride = session.stride();
    for (; m_next <= m_last && (m_next == m_first || !deadline.hasExpired()); m_next += stride) {
        m_model.playhead.seek({m_next});
        m_model.scheduler.finish();
        m_gif.add(pictureImage(session, m_model.view, m_only, 1),
                  std::max(hundredthsTo(m_next + stride) - hundredthsTo(m_next), shortestDelay));
    }
    return m_next > m_last;
}

} // namespace framewise
