#pragma once

#include "core/screen/screen.h"

#include <QImage>

namespace framewise {

/// A program's window at its own size, with hard edges where LÖVE has them. A picture that would take
/// too long is left unfinished.
QImage windowImage(const Surface& surface);

} // namespace framewise
