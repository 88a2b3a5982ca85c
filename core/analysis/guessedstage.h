#pragma once

#include "core/analysis/guess.h"
#include "core/analysis/samples.h"

namespace framewise {

/// Completes a guess whose bodies have been found with the stage that they move on: its unit, which way is
/// up, and its bounds. Those of the `earlier` guess stay if they still fit.
void findStage(Guess& guess, const FirstFrames& frames, const Corrections& corrections, const Guess& earlier);

/// Makes the stage of a program with its own loop hold the whole run, of which the first frames may show
/// little. Returns true if that changes it.
bool fitStageToRun(Guess& guess, const Columns& columns);

/// For a program with a scene, this finds the clock, and gives the guess the bounds of its framing.
void suitToWorld(Guess& guess, const FirstFrames& frames, const Formula& step);
/// Does `fitStageToRun` for a program with a scene.
bool fitFramingToRun(Guess& guess, Run& run);

/// The length of a box's longer side.
double sizeOf(const QRectF& box);

} // namespace framewise
