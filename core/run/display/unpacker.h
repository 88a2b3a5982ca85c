#pragma once

#include "core/run/display/device.h"

#include <map>

namespace framewise::display {

/// Turns marks and canvases' nodes into shapes that need no Lua state. It serves for one frame.
class Unpacker
{
public:
    explicit Unpacker(const Media& media) : m_media(media) {}

    /// `source` is the content of the texture that the shape draws, if any.
    Drawn shapeOf(const DrawnBase& base, std::span<const std::byte> detail, const void* source,
                  int depth = 0);

private:
    std::shared_ptr<const Surface> surfaceOf(const CanvasNode* newest, QSize size, int depth);

    const Media& m_media;
    /// The canvases unpacked so far. They are keyed by the frame and the number of their newest shape, since
    /// a node's address may be used again.
    std::map<std::pair<int, int>, std::shared_ptr<const Surface>> m_surfaces;
};

} // namespace framewise::display
