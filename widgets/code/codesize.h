#pragma once

#include "widgets/workspace/workspace.h"

/// How much room the code wants, and how large its type can be in the room that it gets. All are in pixels.
namespace framewise {

/// The width at which the lines that matter fit with their results. It stays the same while they are edited.
int wantedCodeWidth(const Workspace& workspace);
/// The same for the height, with one row to spare; 0 unless a step names its lines and they are folded round.
int wantedCodeHeight(const Workspace& workspace);
/// As large as lets those lines, their results and the working fit, then scaled by the user's zoom.
int fittingCodePixels(const Workspace& workspace, QSize room);

} // namespace framewise
