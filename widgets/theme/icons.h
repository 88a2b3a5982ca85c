#pragma once

#include <QIcon>

namespace framewise {

enum class Glyph : std::uint8_t {
    Play,
    Pause,
    Restart,
    PreviousEvent,
    NextEvent,
    Dice,
    Flip,
    More,
    Close,
    Left,
    Right,
    Up,
    Down
};

QIcon icon(Glyph glyph, const QColor& colour);

} // namespace framewise
