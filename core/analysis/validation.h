#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// Runs a lesson, each variant, each button and each walkthrough step, and returns what is wrong,
/// at lines of the file.
std::vector<Problem> validate(const Lesson& lesson);

/// The steps, from 1, whose question has another right answer now, while what is said with it is as
/// it was.
QList<int> stepsWithStaleWords(const Lesson& before, const Lesson& now);

} // namespace framewise
