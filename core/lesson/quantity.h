#pragma once

#include <QStringList>
#include <cstdint>

namespace framewise {

/// What a colour stands for. Each quantity has the same one in every pane.
enum class Quantity : std::uint8_t { X, VelocityX, Y, VelocityY, Angle, Other };

/// The colour of a pinned run's body and curves.
inline constexpr Quantity pinnedColour = Quantity::Angle;

/// The words that a lesson file uses for the quantities' colours, in the order of `Quantity`.
inline QStringList wordsFor(Quantity /*any*/)
{
    return {"green", "pink", "blue", "orange", "gold", "grey"};
}

} // namespace framewise
