#pragma once

#include "core/session/edits.h"

namespace framewise {

/// What a grip sets when it is dragged to this place on the stage. A variable that has a slider keeps to its
/// range and its notches.
Edits::Values valuesOfGrip(const Session& session, const StageItem& grip, QPointF pointer);

} // namespace framewise
