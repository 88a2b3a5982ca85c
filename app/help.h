#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// Fills the Help menu: the shortcut sheet, and what the program is.
void addHelp(Workspace& workspace, QWidget* window);

} // namespace framewise
