#pragma once

#include "core/lesson/recipe.h"

#include <QSet>

/// A reader of paper cannot unfold the code or point at a name. These make a few lines of a script stand by
/// themselves.
namespace framewise {

/// Returns the wanted lines, each after its number and under the first line of its function. Dots stand for
/// what is left out within a function.
QString excerpt(const QString& script, QSet<int> wanted);

/// Whether the code has this name as a whole word.
bool mentionsName(const QString& code, const QString& name);

/// Explains the functions that `code` calls and that neither it nor `earlierCode` shows, and with
/// `hasVariables` its start values too. Of a variable's note it takes the first sentence: that one defines,
/// and the rest may answer a question.
QStringList glossary(const Lesson& lesson, const Recipe& recipe, const QString& code,
                     const QString& earlierCode, bool hasVariables);

} // namespace framewise
