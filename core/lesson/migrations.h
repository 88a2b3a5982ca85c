#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// Brings a lesson that was read from a file of this format up to the newest. Each format has only added keys
/// to the one before, so one reader serves them all, and this mends what has changed its meaning. No other
/// code knows of the older formats.
void migrate(Lesson& lesson, int format);

} // namespace framewise
