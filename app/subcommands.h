#pragma once

#include "app/options.h"

namespace framewise {

/// Carries out any command but the window.
ExitStatus runSubcommand(const Options& options);

} // namespace framewise
