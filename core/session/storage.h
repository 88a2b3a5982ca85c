#pragma once

#include <QString>

namespace framewise {

/// Applies FRAMEWISE_HOME. If it is set, settings and crash copies go to that folder rather than to the
/// system's places for them.
void chooseStorage();

/// Where crash copies are kept.
QString recoveryFolder();

} // namespace framewise
