#pragma once

#include "core/lesson/stage.h"

namespace framewise {

/// What a variable's name suggests about it, such as `ball.pos.x`, `x1`, `vy` or `playerSpeedX`.
struct MotionName {
    enum class Role : std::uint8_t { Other, Position, Velocity };

    /// `others` are all the script's variables.
    MotionName(const QString& name, const QStringList& others);

    Role role = Role::Other;
    /// The axis that the name suggests. It is unset for a name such as `speed`.
    std::optional<Axis> axis;
    /// Whether the variable is a position that is called a height, and so grows upward.
    bool isHeight = false;
    /// The name in small letters, without the words for its role and axis. It is the same for all of one
    /// body's variables.
    QString body;
};

} // namespace framewise
