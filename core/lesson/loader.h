#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// Reads a text file, with line breaks as "\n". Throws a Failure that says why it cannot.
QString readTextFile(const QString& path);

/// What the file is called that a folder's program starts from.
QString mainFileOf(const Language& language);
bool isMainFile(const QString& path);

/// Reads a lesson, a script, a program's folder or an archive of one. Where a file's name does not say
/// which, its text decides. Throws a Failure.
LessonPointer loadLessonFile(const QString& path);
/// Reads a lesson or a script that is in no folder. Throws a Failure.
Lesson lessonFromBytes(const QByteArray& bytes, const QString& name);

} // namespace framewise
