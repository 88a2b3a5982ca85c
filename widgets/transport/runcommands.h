#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// Fills the Run menu. Each command has a key that works from any pane, and most have a plain key too,
/// which yields to a text field and to a lesson that is played with the arrows.
void addRunCommands(Workspace& workspace, QWidget* dialogParent);

} // namespace framewise
