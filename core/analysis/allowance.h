#pragma once

#include "core/lesson/recipe.h"

namespace framewise {

/// Puts back in an attempt whatever the goal does not let a student change, and returns a sentence that says
/// so. That is empty if nothing was put back. Throws a Failure.
QString keepToAllowance(const Goal& goal, const Recipe& given, Recipe& attempt);

/// Lists what a goal lets a student change, such as "m2, lines 5–9".
QString describeAllowance(const Goal& goal, const Recipe& given);

/// The passages that a goal lets a student change. If it names a start value, they have the others too, since
/// its formula may need them.
QStringList passagesToShow(const Goal& goal, const Recipe& given);

/// Throws a Failure if the goal names a start value or a passage that the code does not have.
void requireAllowanceToFit(const Goal& goal, const Recipe& given);

} // namespace framewise
