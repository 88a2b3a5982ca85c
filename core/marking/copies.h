#pragma once

#include "core/analysis/scene.h"

/// How a student's copy of a lesson stands to the teacher's, which may have been edited since.
namespace framewise {

/// True if the scripts differ at most in their comments and spacing.
bool hasScriptOf(const Lesson& copy, const Lesson& lesson);
bool isWorkOn(const Lesson& copy, const Lesson& lesson);

/// What the teacher should know if the copy is not the lesson as it is now. It is empty if it is.
QString remarkOnCopy(const Lesson& copy, const Lesson& lesson);

/// The number that a choice of the copy's question has in the teacher's, which may list them in another
/// order. It gives nothing if the teacher's has no such choice.
std::optional<double> choiceInLesson(const Question& copied, const Question& question, double chosen);

/// Poses the teacher's question about the run that the copy has for it. It gives nothing if that is the
/// teacher's run, or cannot be worked out.
std::optional<PosedQuestion> posedInCopy(const Lesson& copy, const Lesson& lesson, const QString& step);

/// True if the copy has other code than the lesson, and an attempt that starts from that meets the teacher's
/// goal.
bool meetsGoalInCopy(const Lesson& copy, const Lesson& lesson, const Goal& goal, const Recipe& attempt);

} // namespace framewise
