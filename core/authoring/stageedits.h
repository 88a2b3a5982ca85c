#pragma once

#include "core/analysis/guess.h"
#include "core/lesson/lessontext.h"

namespace framewise {

/// Changes to a lesson file that concern its stage. A body's item, its graphs and its arrows are kept in
/// step.

inline Address itemAddress(int index)
{
    return {"stage", "items", index};
}

/// Writes out what the file leaves to be guessed or to defaults, as `shown` has it, so that it can be
/// changed.
void writePicture(LessonText& file, const Lesson& shown, const Project& project);

/// Returns the parts of the file that `writePicture` writes, but for the units and which way is up.
QVariant guessedParts(const LessonText& file);

/// Replaces the `guessedParts` with a guess about other code.
void guessPictureAgain(LessonText& file, const Recipe& recipe);

/// Adds an item in the middle of the stage. A body is bound to one that the guess has found and the stage
/// lacks. An arrow or a trail is bound to the last body.
void addItem(LessonText& file, const QString& kind, const QString& shape, const QRectF& stage,
             const Guess& guess);

void removeItem(LessonText& file, int index);

/// Sets one key of an item. When a body gets a new position, `guess` gives it the velocity that goes with
/// that.
void setItemKey(LessonText& file, int index, const QString& key, const QVariant& value,
                const Guess& guess = {});

/// Moves along one key: a number changes, a variable's start value does, and any other formula gains a term.
void shiftItemKey(LessonText& file, int index, const QString& key, double by);

/// Returns the address of the motion, along one axis, of the body that an item belongs to.
Address motionAddress(const LessonText& file, int index, Axis axis);

/// Returns the address of every motion that the file gives.
QList<Address> motionAddresses(const LessonText& file);

} // namespace framewise
