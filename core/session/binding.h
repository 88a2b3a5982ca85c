#pragma once

#include "core/session/moment.h"
#include "core/session/runs.h"

namespace framewise {

/// The lesson's formulas, tied to the script on screen and to the body being followed.
struct Binding {
    /// Which one the graphs and the stepper follow: its slot in the crowd, or without one, its number among
    /// the bodies.
    Member followed;
    /// A formula whose variables the script lacks is empty.
    std::vector<Body> bodies{1};
    /// By a name in the code; for a field, the name after the dot.
    QHash<QString, Quantity> quantities;
    /// The drawn shape that is followed in place of a body, and its motion.
    std::optional<ShapeKey> shape;
    Body shapeBody;
    /// The first body's after set-up, in the stage's units.
    double usualRadius = 10;
};

Binding bindingOf(const Runs& runs, const State& state, const Member& followed,
                  const std::optional<ShapeKey>& shape);

/// A shape of one run in another, whose tables and lines may have other numbers.
std::optional<ShapeKey> sameShapeIn(const Screen& now, const Screen& before, const ShapeKey& shape);

/// Where a member of the crowd is at a frame's end. If it has left the list, the one in its slot takes over.
Member memberAt(const Runs& runs, const Moment& moment, Member member);
/// Part-way through a frame it stays the same one, even if the list has just shifted another into its slot.
Member memberWithinFrame(const Runs& runs, const Moment& moment, Member member);

/// What the recipe's run needs columns for: the lesson's motions and trails, and `others`.
QList<Formula> watchedFormulas(const Runs& runs, const Member& followed, const QList<Formula>& others);

} // namespace framewise
