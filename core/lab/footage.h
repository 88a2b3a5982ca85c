#pragma once

#include <QByteArray>
#include <QLineF>
#include <QSize>

#include <cstdint>
#include <memory>
#include <vector>

namespace framewise {

/// One frame of a video, the right way up.
struct Still {
    /// The time that the video's file gives it, in seconds.
    double time = 0;
    /// The picture may be smaller than the footage's `size`.
    QByteArray jpeg;
};

/// The frames that are kept of a video. They have no sound, and none of the camera's notes.
struct Footage {
    /// The size of the video's own frames. Every place in the footage is in those pixels, from the top left.
    QSize size;
    std::vector<Still> stills;
};

/// Where the followed thing is in one frame.
struct Spot {
    enum class Kind : std::uint8_t { Lost, Doubtful, Followed, Placed };
    Kind kind = Kind::Lost;
    QPointF place;

    bool operator==(const Spot&) const = default;
};

/// A video with all that a user has marked on it.
struct Tracking {
    /// It is null unless the measurements came from a video.
    std::shared_ptr<const Footage> footage;
    /// There is one for each still.
    std::vector<Spot> spots;
    /// The ruler's ends, and the metres between them.
    QLineF ruler;
    double metres = 1;
    /// The axes' origin, and how far they are turned anticlockwise on screen, in degrees. Unturned, y is up.
    QPointF origin;
    double degrees = 0;
    /// The true seconds that pass in one of the video's. It is less than 1 for slow motion.
    double pace = 1;

    /// A place in the footage as metres along the axes.
    QPointF inMetres(QPointF pixel) const;
    /// The true time of a still, in seconds after the first.
    double timeOf(std::size_t still) const
    {
        return (footage->stills[still].time - footage->stills.front().time) * pace;
    }
    bool operator==(const Tracking&) const = default;
};

} // namespace framewise
