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

/// In the order of `Question::Kind`, and then the others.
enum class StepKind : std::uint8_t { Choice, Number, Table, Sketch, Explanation, Challenge };

StepKind kindOfStep(const WalkthroughStep& step);

/// A question or a challenge starts as a working example about the first body.
void addStep(LessonText& file, const Lesson& lesson, int index, StepKind kind, const OnScreen& screen);

/// Its goal and that one's solution go too, unless another step sets it.
void removeStep(LessonText& file, const Lesson& lesson, int index);

void setStepRun(LessonText& file, const Lesson& lesson, int index, const Recipe& recipe);

/// The panes, graphs, tools and pinned run.
void setStepView(LessonText& file, const Lesson& lesson, int index, const OnScreen& screen);

/// `place` is a step or its question's `until`. A reveal stays after its question.
void setPlace(LessonText& file, const Address& place, Cursor cursor);

/// A goal's trials as "m = 2, v = 3; m = 4", without the one that changes nothing.
QString trialsText(const LessonText& file, const Address& goal);
/// Throws a Failure if the text is not of that form.
void setTrials(LessonText& file, const Address& goal, const QString& text);

} // namespace framewise
