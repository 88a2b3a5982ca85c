#pragma once

#include "core/screen/screen.h"

namespace framewise {

/// What there is to see after some of a frame's calls. It is the window, or while nothing has reached that
/// yet, the canvas that is being drawn on.
struct PartialScreen {
    Surface drawn;
    /// The same surface once it is finished; empty if it is already.
    Surface finished;

    const Surface& whole() const { return finished.shapes.empty() ? drawn : finished; }
};

PartialScreen screenAfter(const Screen& screen, std::size_t calls);

/// A shape on a surface, perhaps by way of canvases.
struct Located {
    /// The shape, which points into the surface. It is null if none was found.
    const Drawn* shape = nullptr;
    /// Maps from the canvas that the shape was drawn on to the surface.
    Affine carrier;
};

/// The shape in front at a point, or within `reach` pixels of it.
Located shapeAt(const Surface& surface, QPointF point, double reach);
/// The shape that one of a frame's calls drew.
Located shapeOfCall(const Surface& surface, int frame, int number);

} // namespace framewise
