#pragma once

#include "widgets/workspace/workspace.h"

namespace framewise {

/// Adds the commands that copy a link to the web version and, on a desktop, set that version's address.
void addLinkCommands(Workspace& workspace, QWidget* window);

} // namespace framewise
