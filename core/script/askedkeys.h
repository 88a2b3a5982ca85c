#pragma once

#include "core/script/project.h"

namespace framewise {

/// The strings in a LÖVE program that may be keys' names: those on a line about keys, and those that are
/// given to `isDown` under any name.
QStringList stringsAboutKeys(const Project& project);

} // namespace framewise
