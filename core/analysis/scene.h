#pragma once

#include "core/explanation/cursor.h"
#include "core/lesson/recipe.h"

namespace framewise {

/// A question with its numbers and its answer taken from the run.
struct PosedQuestion {
    Question question;
    /// Where the question is asked, and where the answer is revealed.
    Cursor from;
    Cursor until;
    /// The right answer, in the form that `Answers` describes. It is one blank for a written question, and
    /// for a
    /// choice or a number in a student copy.
    QList<double> right;
    /// The values in the frame that a table or a sketch starts from. It is empty for other kinds.
    QList<double> given;

    /// Whether one number of an answer is right, as far as read-outs and the tolerance can tell.
    bool matches(qsizetype index, double answer) const;
};

/// A walkthrough step, worked out against its run.
struct Scene {
    Recipe recipe;
    std::optional<Recipe> pinned;
    Cursor cursor;
    QString caption;
    QString teacher;
    std::optional<PosedQuestion> question;
    /// The step's lines of algebra, with the run's numbers filled in.
    QStringList algebra;
};

/// Finds the first time that a line of the lesson's own script runs after set-up, or else during set-up.
std::optional<Cursor> firstRunOf(const Lesson& lesson, const QString& anchor);

/// Returns a note's algebra, with the numbers from the first time that its line runs. It returns nothing if
/// the lesson's own run does not get there.
std::optional<QStringList> algebraInRun(const Lesson& lesson, const Note& note);

/// Returns a question's prompt for a list: with its numbers, or without them if the step does not fit its
/// run.
QString promptOf(const Lesson& lesson, const WalkthroughStep& step);

/// Works a step out against its run. Throws a Failure at the step's line if it does not fit.
Scene sceneOf(const Lesson& lesson, const WalkthroughStep& step);
/// Works a step out in slices, and returns nothing if the deadline came first. `run` starts as null, and
/// holds the work between calls.
std::optional<Scene> sceneOf(const Lesson& lesson, const WalkthroughStep& step, std::unique_ptr<Run>& run,
                             QDeadlineTimer deadline);

} // namespace framewise
