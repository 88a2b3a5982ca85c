#pragma once

#include <QString>

namespace framewise {

/// Applies FRAMEWISE_HOME. If it is set, settings and kept work go to that folder rather than to the
/// system's places for them.
void chooseStorage();

/// Where the copies of kept work are.
QString recoveryFolder();

} // namespace framewise
