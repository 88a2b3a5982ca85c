#pragma once

#include <QIcon>

namespace framewise {

enum class Glyph : std::uint8_t {
    Play,
    Pause,
    Restart,
    FrameBack,
    FrameForward,
    LineBack,
    LineForward,
    Dice,
    Close,
    Left,
    Right,
    Up,
    Down
};

QIcon icon(Glyph glyph, const QColor& colour);

} // namespace framewise
