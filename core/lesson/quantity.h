#pragma once

#include <cstdint>

namespace framewise {

/// What a colour stands for. Each quantity has the same one in every pane.
enum class Quantity : std::uint8_t { X, VelocityX, Y, VelocityY, Angle, Other };

} // namespace framewise
