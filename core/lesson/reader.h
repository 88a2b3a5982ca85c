#pragma once

#include "core/lesson/lesson.h"

namespace framewise {

/// The built-in lessons' text in the user's language, in a saved copy as well. Other text stays.
QString translateLessonText(const QString& text);

/// Reads the text of a lesson file. Of two scripts it takes that of its saved work, or else the preferred
/// one. Throws a Failure with a line of the file.
Lesson readLesson(const QString& text,
                  const std::function<QString(const QString&)>& translate = &translateLessonText,
                  const Language& preferred = Language::lua());

/// Reads another text for a lesson that is open, and keeps where it came from and its language. Throws a
/// Failure.
LessonPointer revisedLesson(const Lesson& old, const QString& text);

/// Makes a lesson of a bare script.
Lesson lessonFromScript(const QString& script, const QString& title,
                        const Language& language = Language::lua());

/// Gives a lesson its folder, and finds the modules there.
void giveFolder(Lesson& lesson, Folder folder, bool hasConf);

} // namespace framewise
