#pragma once

#include "widgets/theme/theme.h"

namespace framewise {

/// Gives the application's standard widgets the theme's palette and font.
void setPaletteAndFont(const Theme& theme);
/// The same, and its style sheet. Under a sheet, Qt restyles everything inside a widget whenever that gets a
/// new parent, so a window is best put together before this is called.
void styleApplication(const Theme& theme);

} // namespace framewise
