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

/// What `writePicture` wrote, but for the units and which way is up.
QVariant guessedParts(const LessonText& file);

/// Replaces those parts with a guess about other code.
void guessPictureAgain(LessonText& file, const Recipe& recipe);

/// In the middle of the stage. A body is bound to one that the guess has found and the stage lacks; an arrow
/// or a trail, to the last body.
void addItem(LessonText& file, const QString& kind, const QString& shape, const QRectF& stage,
             const Guess& guess);

void removeItem(LessonText& file, int index);

/// `guess` gives a body the velocity that goes with a new position.
void setItemKey(LessonText& file, int index, const QString& key, const QVariant& value,
                const Guess& guess = {});

/// Moves along one key: a number changes, a variable's start value does, and any other formula gains a term.
void shiftItemKey(LessonText& file, int index, const QString& key, double by);

/// Of the body that an item belongs to.
Address motionAddress(const LessonText& file, int index, Axis axis);

/// Every position and velocity pair in the file.
QList<Address> motionAddresses(const LessonText& file);

} // namespace framewise
