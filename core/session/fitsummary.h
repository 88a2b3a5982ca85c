#pragma once

#include "core/analysis/fitruns.h"
#include "core/session/session.h"

/// What the window and a hand-in both say of the model beside the measurements.
namespace framewise {

/// Such as "Gap 45 mm". It is empty if no column is matched to a variable.
QString describeGaps(const Session& session);

/// The lesson's controls that the code has a start value for, and then the user's own.
std::vector<Control> shownControls(const Session& session, const Additions& additions);
bool canBeFitted(const Control& control);
/// The fit of the ticked sliders to the measurements on screen.
FitRequest fitRequestOf(const Session& session, const Additions& additions);

} // namespace framewise
