#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// Runs a lesson, each variant, each button and each walkthrough step, and returns what is wrong,
/// at lines of the file.
std::vector<Problem> validate(const Lesson& lesson);

} // namespace framewise
