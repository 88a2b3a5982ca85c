#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// Lists every word of a student copy that a student can read, as rich text in which the lesson's own text is
/// escaped. `master` is only asked which of its steps have been left out. Throws a Failure if a step does not
/// fit its run.
QString previewOf(const Lesson& copy, const Lesson& master);

} // namespace framewise
