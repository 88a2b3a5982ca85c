#pragma once

#include "core/explanation/cursor.h"
#include "core/lesson/lessontext.h"
#include "core/lesson/recipe.h"

namespace framewise {

/// Changes to a lesson file that concern its walkthrough and goals.

/// What a step can be made from.
struct OnScreen {
    Recipe recipe;
    std::optional<Recipe> pinned;
    Cursor cursor;
    View view;
};

/// The kinds of question come first, in the order of `Question::Kind`.
enum class StepKind : std::uint8_t { Choice, Number, Table, Sketch, Written, Explanation, Challenge };

/// Adds a step at this index. A question or a challenge starts as a working example about the first body.
void addStep(LessonText& file, const Lesson& lesson, int index, StepKind kind, const OnScreen& screen);

/// Removes a step. Its goal and the goal's solution go too, unless another step sets that goal.
void removeStep(LessonText& file, const Lesson& lesson, int index);

void setStepRun(LessonText& file, const Lesson& lesson, int index, const Recipe& recipe);

/// Gives a step the panes, graphs, tools and pinned run that are on screen.
void setStepView(LessonText& file, const Lesson& lesson, int index, const OnScreen& screen);

/// Moves `place`, which is a step or its question's `until`, to the cursor. A reveal stays after its
/// question.
void setPlace(LessonText& file, const Address& place, Cursor cursor);

/// Rewords a choice. A new question's conditions belong to its example choices, so they go with the first of
/// those, and the teacher must say which choice is right.
void setChoiceText(LessonText& file, const Address& choices, int index, const QVariant& text);

/// A goal's trials as "m = 2, v = 3; m = 4", without the one that changes nothing.
QString trialsText(const LessonText& file, const Address& goal);
/// Sets a goal's trials from text in the form that `trialsText` gives. Throws a Failure for any other text.
void setTrials(LessonText& file, const Address& goal, const QString& text);

} // namespace framewise
