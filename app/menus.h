#pragma once

#include "widgets/workspace/commands.h"

namespace framewise {

/// Every menu and command of the window, in order, with its words and its keys.
std::vector<MenuEntry> menuTable();

} // namespace framewise
