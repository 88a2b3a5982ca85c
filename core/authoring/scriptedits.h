#pragma once

#include "core/lesson/lessontext.h"
#include "core/lesson/recipe.h"

namespace framewise {

/// Changes to a lesson file that concern its script.

/// Replaces the script. Notes and passages stay with a line that has been rewritten.
void setScript(LessonText& file, const Language& language, const QString& script);

/// The keys that make a step or a pin run this recipe: start values where those are enough, and otherwise a
/// whole script.
QVariantMap runKeys(const Lesson& lesson, const Recipe& recipe);

/// The same, for writing into this file. If they hold code of one language, the file loses its other script.
QVariantMap runKeysFor(LessonText& file, const Lesson& lesson, const Recipe& recipe);

/// Makes the code a variant that solves the goal, and returns the variant's name.
QString setSolution(LessonText& file, const Lesson& lesson, const QString& goal, const QString& script);

/// What a goal's solution is called, whether or not there is one.
QString solutionName(const Lesson& lesson, const QString& goal);

/// The script's start values that are a number, true or false, by name.
QVariantMap startValuesOf(const Lesson& lesson);

/// A slider whose range suits this value.
Control sliderFor(const QString& variable, double value);

void addControl(LessonText& file, const QString& variable, const QVariant& value);

/// Where the note or the algebra of a line is, or would be. `table` is "notes" or "algebra".
Address noteAddress(const LessonText& file, const Lesson& lesson, const QString& table, int line);

} // namespace framewise
