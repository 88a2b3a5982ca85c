#pragma once

#include "core/session/quantity.h"
#include "core/session/runs.h"

namespace framewise {

/// The lesson's formulas, tied to the script on screen and to the body being followed.
struct Binding {
    /// Which of the lesson's bodies the graphs and the stepper follow, from 1.
    int followed = 1;
    /// By Axis. A formula whose variables the script lacks is empty.
    std::array<Motion, 2> motions;
    /// By a name in the code; for a field, the name after the dot.
    QHash<QString, Quantity> quantities;
};

Binding bindingOf(const Runs& runs, const State& state, int followed);

/// What the setup's run needs columns for: the lesson's motions and trails, and `others`.
QList<Formula> watchedFormulas(const Runs& runs, int followed, const QList<Formula>& others);

} // namespace framewise
