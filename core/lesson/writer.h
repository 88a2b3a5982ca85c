#pragma once

#include "core/lesson/work.h"
#include <QVariant>

/// These work on a lesson file's text, so that what its author wrote stays as it is. Each throws a
/// Failure rather than return text that would not read back.
namespace framewise {

/// The lesson's file with this work as its `[saved]` table.
QString textWithWork(const Lesson& lesson, const Work& work);
/// The file with another script, and without its saved work.
QString textWithScript(const Lesson& lesson, const QString& script);
/// If the lesson is the user's own script and they have changed its code, this returns the lesson with that
/// code. Otherwise it returns null.
LessonPointer withOwnScript(const Lesson& lesson, const Versions& versions);

/// The lesson as a file, with no saved work.
QString baseText(const Lesson& lesson);

/// Doubles the braces in a title or a caption, so that none is taken for a formula.
QString literalProse(QString text);

/// The keys that a step has for a run, but for its start values.
QVariantMap keysOf(const Overrides& overrides);
QVariantMap keysOf(const SweepPlan& plan);

/// The text of a lesson file, followed by the files that this lesson's program needs.
QString textWithFiles(const QString& text, const Lesson& lesson);
/// How a recipe differs from its variant.
Overrides overridesOf(const Lesson& lesson, const Recipe& recipe);

/// Writes the whole file or leaves the old one. Throws a Failure that says why it could not.
void writeFile(const QString& path, const QByteArray& bytes);

} // namespace framewise
