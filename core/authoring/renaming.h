#pragma once

#include "core/lesson/lessontext.h"
#include "core/lesson/recipe.h"

namespace framewise {

/// Throws a Failure if the script is still being typed: it does not compile, or it uses a variable that a
/// slider or a step sets, but no longer starts it. The steps would fail if such a script became the lesson's.
void requireFinished(const Lesson& lesson, const QString& script);

/// Where a start value has a new name in the script, and the old one has gone from it, gives it the new name
/// in the rest of the file: in sliders, formulas, variants and the lines that notes and steps name.
void followRenaming(LessonText& file, const Lesson& lesson, const QString& script);

} // namespace framewise
