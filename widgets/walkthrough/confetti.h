#pragma once

#include "widgets/theme/theme.h"

class QWidget;

namespace framewise {

/// A short burst over the whole window, up from this widget. It takes no input.
void throwConfetti(QWidget* from, const Theme& theme);

} // namespace framewise
