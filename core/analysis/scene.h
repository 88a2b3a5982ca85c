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
    /// In the form of `Answers`.
    QList<double> right;
    /// For a table or a sketch: the values in the frame that it starts from.
    QList<double> given;

    /// Whether one number of an answer is right, as far as read-outs and the tolerance can tell.
    bool matches(qsizetype index, double answer) const;
    /// A sketch is right if nine in ten frames are within 15% of its range.
    bool isRight(const QList<double>& answer) const;
};

/// A walkthrough step, worked out against its run.
struct Scene {
    Recipe recipe;
    std::optional<Recipe> pinned;
    Cursor cursor;
    QString caption;
    QString teacher;
    std::optional<PosedQuestion> question;
    /// With the run's numbers in it.
    QStringList algebra;
};

/// The first time that a line of the lesson's own script runs after set-up, or else in it.
std::optional<Cursor> firstRunOf(const Lesson& lesson, const QString& anchor);

/// A note's algebra, with the numbers from then.
/// Nothing if the lesson's own run does not get there.
std::optional<QStringList> algebraInRun(const Lesson& lesson, const Note& note);

/// For a list of questions: the prompt with its numbers, or without them if the step does not fit its run.
QString promptOf(const Lesson& lesson, const WalkthroughStep& step);

/// Throws a Failure at the step's line if it does not fit its run.
Scene sceneOf(const Lesson& lesson, const WalkthroughStep& step);
/// The same in slices: nothing if the deadline came first. `run` starts as null, and holds the work
/// meanwhile.
std::optional<Scene> sceneOf(const Lesson& lesson, const WalkthroughStep& step, std::unique_ptr<Run>& run,
                             QDeadlineTimer deadline);

} // namespace framewise
