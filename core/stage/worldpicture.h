#pragma once

#include "core/stage/slabs.h"
#include "core/stage/worldview.h"

namespace framewise {

class Canvas;
struct StagePicture;

/// A scene as the stage has drawn it.
struct DrawnWorld {
    /// The object that a click on this pixel means; 0 if there is none.
    Identity solidAt(QPointF point) const;

    WorldView view;
    /// The objects that are in view, and where.
    std::vector<std::pair<const Solid*, Block>> places;
};

/// Draws the ground, the objects, the labels and the rulers of a program's scene.
void drawWorld(Canvas& canvas, const ViewState& view, const WorldView& seen, StagePicture& picture);

/// A scene has its own background in any theme, so this gives its text and its grid colours that show on
/// that.
void suitInksTo(const World& world, Shapes& shapes);

} // namespace framewise
