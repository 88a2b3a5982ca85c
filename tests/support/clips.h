#pragma once

#include <QPointF>
#include <QSize>
#include <QStringList>

#include <array>
#include <functional>

namespace framewise::test {

/// A made-up video of a ball before a striped wall, whose every place is known.
struct ClipPlan {
    QSize size{320, 240};
    int frames = 24;
    int rate = 30;
    double radius = 7;
    std::array<int, 3> colour{235, 110, 30};
    /// The ball's middle at a time, in pixels from the picture's top left corner.
    std::function<QPointF(double)> path = [](double t) {
        return QPointF(40 + 300 * t, 150 - 500 * t + 700 * t * t);
    };
    /// The share of a frame's time for which the shutter is open.
    double exposure = 0;
    /// Balls of the same colour that lie still.
    QList<QPointF> lookAlikes;
    /// Where the ball's shadow on the wall is at a time, from the ball's middle. It is empty for no shadow.
    std::function<QPointF(double)> shadow;
    /// The ball is hidden while it is between these distances from the left.
    std::pair<double, double> screen{};
    /// The file stores the picture turned this many quarters anticlockwise, and says to turn it back.
    int quarterTurns = 0;
    /// These are FFmpeg's.
    QStringList filters;
    QStringList options;
};

/// Encodes the clip with the program `ffmpeg`, as H.264 with B-frames. Returns false if that fails.
/// If FRAMEWISE_CLIPS names a folder, each clip is made only once and kept there.
bool writeClip(const QString& path, const ClipPlan& plan);

} // namespace framewise::test
