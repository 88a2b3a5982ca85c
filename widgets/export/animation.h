#pragma once

#include "core/session/model.h"
#include "widgets/export/gifwriter.h"

namespace framewise {

/// Makes a GIF of some frames of what a session shows, in slices that a deadline can end.
class Animation
{
public:
    /// The most pictures in an animation, which is two minutes at the usual rate. Each is a `stride` of
    /// frames on.
    static constexpr int mostFrames = 3600;

    /// The animation has a run of its own, so the session may go on or go away meanwhile.
    Animation(Snapshot snapshot, std::pair<int, int> frames, std::optional<Pane> only);

    /// Adds some more frames, and returns false if the deadline came first. Throws a Failure if the run stops
    /// before the first frame.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    int framesDone() const { return m_next - m_first; }
    QByteArray finish() { return m_gif.finish(); }

private:
    StillModel m_model;
    std::optional<Pane> m_only;
    int m_first;
    int m_last;
    int m_next;
    GifWriter m_gif;
};

} // namespace framewise
