#pragma once

#include "app/options.h"

namespace framewise {

/// Carries out any command but the window.
ExitStatus runSubcommand(const Options& options);

/// Writes `file:line: message` to standard error.
void report(const QString& file, const Problem& problem);

} // namespace framewise
