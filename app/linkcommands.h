#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// Copying a link to the web version, and on a desktop saying where that is.
void addLinkCommands(Workspace& workspace, QWidget* window);

} // namespace framewise
