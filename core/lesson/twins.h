#pragma once

#include "core/lesson/lessontext.h"
#include "core/lesson/pairing.h"
#include "core/lesson/work.h"

/// A lesson file with two scripts is read as two lessons, one for each language, which are twins.
namespace framewise {

/// The same lesson in its other language, without saved work. Throws a Failure.
LessonPointer twinOf(const Lesson& lesson);
/// The lesson with its saved work in this language, if it has a script in it, and otherwise as it is. Throws
/// a Failure.
LessonPointer inLanguage(const LessonPointer& lesson, const Language& language);

/// The work as the twin has it: the same answers, plots and start values, at the same variant or step, with
/// the twin's own code. Throws a Failure.
Work workInTwin(const Lesson& lesson, const Lesson& twin, Work work);
/// The line of the twin's script that does what this line of the lesson's does; 0 if there is none.
int lineInTwin(int line, const Recipe& recipe, const Lesson& lesson, const Recipe& twins);

/// The twin's recipe for the variant or the step whose recipe this is. Code that the user has changed has
/// none.
std::optional<Recipe> recipeInTwin(const Recipe& recipe, const Lesson& lesson, const Lesson& twin);

Pairing pairingOf(const Lesson& lesson);

/// The file's values, as a lesson that has only its script in this language. Throws a Failure.
QVariantMap withOneScript(const LessonText& file, const Language& language);
/// Makes that change in the file's text. It must come before any code is written that only one language has.
void dropTwin(LessonText& file, const Language& language);

/// The file's script in this language.
QString scriptIn(const LessonText& file, const Language& language);
/// Replaces that script. The twin's takes the same start values, or is dropped if more than those has
/// changed.
void putScript(LessonText& file, const Language& language, const QString& script);

/// The start values that are literals, by name, with those of `fields` too. It is empty for code that does
/// not compile.
QMap<QString, Value> literalsIn(const QString& script, const Language& language,
                                const QStringList& fields = {});

} // namespace framewise
