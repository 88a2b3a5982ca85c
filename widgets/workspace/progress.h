#pragma once

#include "core/lesson/lesson.h"

/// Which built-in lessons this user has finished, kept with the settings.
namespace framewise {

QStringList finishedLessons();
void noteFinished(const Lesson& lesson);

} // namespace framewise
