#pragma once

#include "widgets/theme/theme.h"

namespace framewise {

/// Gives the application's standard widgets the theme's palette, font and style sheet.
void styleApplication(const Theme& theme);

} // namespace framewise
