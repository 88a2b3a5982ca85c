#pragma once

#include "widgets/theme/theme.h"

#include <QPainter>

/// Vector art for bodies, in units of the body's radius, with y down and facing right.
namespace framewise {

struct Pose {
    /// From -1 to 1: how far the legs are into a stride.
    double stride = 0;
    enum class Side : std::uint8_t { Profile, Front, Back };
    Side side = Side::Profile;
};

/// Four units tall, with its feet at the origin.
void drawWalker(QPainter& painter, const Colours& colours, Pose pose);
/// Four units tall, centred on the origin.
void drawSkeleton(QPainter& painter, Pose pose);
/// A walker seen from above.
void drawPointer(QPainter& painter, const Colours& colours, Pose pose);

} // namespace framewise
