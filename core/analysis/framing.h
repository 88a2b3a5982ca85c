#pragma once

#include "core/run/world.h"

#include <QPointF>
#include <QSizeF>

namespace framewise {

class Run;
struct Body;
struct Columns;

/// The directions in a scene that point to the right, upward, and towards whoever looks at it.
struct Camera {
    /// The view that the program asks for.
    explicit Camera(const World& world);
    /// A view that is turned from face on by so many degrees: round the scene's upright, and then upward.
    Camera(const World& world, QPointF turn);
    /// The turn of the view that the program asks for.
    static QPointF turnOf(const World& world);

    Triple seen(Triple step) const { return {step.dot(right), step.dot(up), step.dot(toward)}; }

    Triple right;
    Triple up;
    Triple toward;
};

/// A box along the axes that grows to hold what it is given.
struct Room {
    void include(Triple place, Triple reach = {});
    void include(const Room& other);
    /// Takes in a scene's objects, and roughly its curves and trails.
    void include(const World& world);
    /// Takes in the places that the bodies reach, up to a frame.
    void include(const Columns& columns, const std::vector<Body>& bodies, int lastFrame);
    bool isEmpty() const { return low.x > high.x; }
    Triple middle() const { return isEmpty() ? Triple() : (low + high) * 0.5; }
    Triple size() const { return isEmpty() ? Triple() : high - low; }
    QSizeF seenBy(const Camera& camera) const;
    bool operator==(const Room&) const = default;

    Triple low{1, 1, 1};
    Triple high{0, 0, 0};
};

/// What the stage keeps in view of a scene, so that it need not move as the run is played.
struct Framing {
    Room room;
    /// The width and the height of the room, as the program's camera first sees it.
    QSizeF size;
    /// The program moves its camera along, so only the size counts.
    bool tracks = false;
    /// Something moves along z.
    bool hasDepth = false;
    bool operator==(const Framing&) const = default;
};

/// Looks at the scene in a few frames, from the first to the last that has been run, and at the bodies'
/// columns. It returns nothing if there are no objects. The `earlier` framing stays if it still suits the
/// run, so that a slider's effect can be seen.
std::optional<Framing> framingOf(Run& run, const std::vector<Body>& bodies,
                                 const std::optional<Framing>& earlier);

} // namespace framewise
