#pragma once

#include "core/picture/drawing.h"
#include "core/run/world.h"

namespace framewise {

/// The box that holds something in a scene. It is in pixels, with y downward and z towards the viewer.
struct Block {
    /// How far it reaches from its middle along a unit vector.
    double reach(Triple direction) const;
    QRectF outline() const;
    /// True if it lies within so many pixels of this point of the picture.
    bool covers(QPointF point, double slack) const;

    Triple middle;
    /// The way from the middle to three of its faces.
    std::array<Triple, 3> halves;
    /// It is the ellipsoid within that box.
    bool isRound = false;
};

/// An object, or a stretch of a curve, that is drawn all at one depth.
struct Slab {
    Block block;
    Shapes shapes;
    /// Its faces tell what is in front of it, as those of a floor or a wall must.
    bool hasFaces = false;
};

/// The shapes of all the slabs, from the back to the front.
Shapes inDepthOrder(std::vector<Slab> slabs);

inline QPointF flattened(Triple pixels)
{
    return {pixels.x, pixels.y};
}

/// A program's colour, in light of this strength. At 1 it is a little paler than it was given, since pure
/// blue is lost on a projector.
Ink inkOfColour(Triple colour, double light = 1, double opacity = 1);

/// Draws an object that has a body, in its block. `pixelsPerUnit` sizes its other measures.
void drawSolid(Drawing& drawing, const Solid& solid, const Block& block, double pixelsPerUnit);

} // namespace framewise
