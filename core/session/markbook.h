#pragma once

#include "core/marking/classmarks.h"

/// What a teacher's marking needs to be kept on this computer: the marks, comments and names that she has
/// given, and the lessons that she has handed out.
namespace framewise {

/// Gives a class that has just been marked all that the teacher has said of its files before. A student's new
/// file takes over the marks for the answers that are still the same.
void recallMarks(ClassMarks& marks);

/// Keeps what the teacher has said of one file. Throws a Failure.
void keepMarks(const ClassMarks& marks, const Marks& student);

/// Keeps the lesson that a student copy is made from, among the user's work. Throws a Failure.
void keepMaster(const Lesson& master);

/// The newest kept lesson that this student copy may have been made from; null if there is none.
LessonPointer keptMasterOf(const Lesson& copy);

} // namespace framewise
