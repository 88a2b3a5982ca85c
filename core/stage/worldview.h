#pragma once

#include "core/analysis/framing.h"
#include "core/session/viewstate.h"
#include "core/stage/mapping.h"

namespace framewise {

/// A program's scene at the cursor, and how the stage looks at it. There is no perspective, so lengths can be
/// measured anywhere. Face on, the stage's coordinates are the program's x and y.
class WorldView
{
public:
    /// The session must have a world.
    WorldView(const Session& session, const GraphZoom& zoom);

    /// A place or a step in pixels, with y downward and z towards the viewer.
    Triple placeInPixels(const StageMapping& map, Triple place) const;
    Triple stepInPixels(const StageMapping& map, Triple step) const;
    /// The place in the scene that a point of the stage stands for, at the depth of the scene's middle.
    Triple placeOf(QPointF onStage) const;
    /// The part of the stage that would hold this room.
    QRectF stageAround(const Room& room) const;

    WorldPointer world;
    /// In degrees from face on, as a `Camera` takes it.
    QPointF turn;
    Camera camera;
    /// The part of the stage that is in view.
    QRectF stage;
    /// The point of the stage about which the scene turns. A zoom is measured from it, and so keeps up with a
    /// turn, or with a camera that follows something.
    QPointF origin;

private:
    QRectF usualStage(const Framing& framing) const;

    /// The place in the scene that is at the origin.
    Triple m_pivot;
};

/// The name and the sign of the scene's axis that lies along a direction; nothing if none does.
std::optional<std::pair<QChar, double>> axisAlong(Triple direction);

} // namespace framewise
