#pragma once

#include "widgets/export/paper.h"
#include "widgets/export/printing.h"

namespace framewise {

struct MarkScheme;
struct Marks;

/// Each of these throws a Failure if a step does not fit its run.

void printWorksheet(Paper& paper, const LessonPointer& lesson, const PrintOptions& options);
void printAnswerKey(Paper& paper, const LessonPointer& lesson, const PrintOptions& options);
void printHandIn(Paper& paper, const LessonPointer& lesson, const PrintOptions& options);
/// Prints what a student gets back: the answers, their marks, the explanations and the teacher's comments.
void printMarkedSheet(Paper& paper, const MarkScheme& scheme, const Marks& marks);
/// Prints the lesson plan, with the teacher's notes, the hints and the derivations.
void printPlan(Paper& paper, const Lesson& lesson);

} // namespace framewise
