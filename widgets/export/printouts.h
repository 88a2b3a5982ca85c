#pragma once

#include "widgets/export/paper.h"
#include "widgets/export/printing.h"

namespace framewise {

/// Each of these throws a Failure if a step does not fit its run.

void printWorksheet(Paper& paper, const LessonPointer& lesson, const PrintOptions& options);
void printAnswerKey(Paper& paper, const LessonPointer& lesson, const PrintOptions& options);
void printHandIn(Paper& paper, const LessonPointer& lesson, const PrintOptions& options);
/// Prints the lesson plan, with the teacher's notes, the hints and the derivations.
void printPlan(Paper& paper, const Lesson& lesson);

} // namespace framewise
