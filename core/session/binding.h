#pragma once

#include "core/session/moment.h"
#include "core/session/runs.h"

namespace framewise {

/// The lesson's formulas, tied to the script on screen and to the subject.
struct Binding {
    /// The subject's number among the bodies, or its slot in its list, counted from 1.
    int slot = 1;
    /// False while the subject is not in its list. The slot is then the last one that it had.
    bool isPresent = true;
    /// What labels call the subject. It has no name while another body may be in its slot.
    Alias shown;
    /// The lesson's bodies. Any of their formulas whose variables the script lacks is left empty.
    std::vector<Body> bodies{1};
    /// The body that the graphs show. It is one of `bodies`, or is made for the followed shape.
    Body followed;
    /// The quantity that each name in the code stands for. A field goes by the name after its dot.
    QHash<QString, Quantity> quantities;
    /// The radius of the first body after set-up, in the stage's units.
    double usualRadius = 10;
};

/// The subject's number or slot in a state; 0 if it is not in its list.
int slotOfSubject(const Runs& runs, const State& state);

/// `lastSlot` is where the subject was when it was last in its list.
Binding bindingOf(const Runs& runs, const State& state, int lastSlot);

} // namespace framewise
