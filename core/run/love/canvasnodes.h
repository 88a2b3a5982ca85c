#pragma once

#include "core/run/love/device.h"

/// A canvas is a list of the shapes on it, in the Lua state. This keeps those lists, and keeps them bounded.
namespace framewise::love {

class Love;

/// Drawing calls in one frame. A canvas keeps at least as many.
/// Canvases that are drawn into each other in every frame go back as far as the run does. They are shown this
/// deep.
inline constexpr int deepestCanvas = 8;

/// Of the texture at a stack index, which is 0 for none.
void* contentAt(lua_State* lua, int texture);

/// Adds a shape to the current canvas. The rest is as for `Recorder::add`.
void keepOnCanvas(Love& love, const DrawnBase& shape, std::span<const std::byte> detail, int source);

} // namespace framewise::love
