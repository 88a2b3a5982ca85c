#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

class FileCommands;

/// Fills the Help menu: the manual and the reference, the shortcut sheet, and what the program is.
void addHelp(Workspace& workspace, FileCommands& files, QWidget* window);

} // namespace framewise
