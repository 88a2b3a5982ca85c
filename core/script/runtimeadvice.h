#pragma once

#include "core/script/problem.h"

#include <QStringList>

namespace framewise {

/// Rewords an error that Lua raised while running, in the user's language. `known` holds the names that
/// exist, with library functions as "math.cos" and table fields as ".x".
Problem adviseOnRuntime(Problem fromLua, const QStringList& known);

QString endlessRecursion();

} // namespace framewise
