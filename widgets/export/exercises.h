#pragma once

#include "core/analysis/scene.h"
#include "core/session/model.h"
#include "widgets/export/printouts.h"

namespace framewise {

/// A question on paper.
struct Exercise {
    WalkthroughStep step;
    Scene scene;
    PosedQuestion posed;

    bool isSketch() const { return posed.question.kind == Question::Kind::Sketch; }
};

/// What a worksheet, its key and a hand-in share: the questions, and the ways to print their parts.
class Exercises
{
    Q_DECLARE_TR_FUNCTIONS(Printer)

public:
    Exercises(Paper& paper, LessonPointer lesson, const PrintOptions& options);

    const std::vector<Exercise>& questions() const { return m_questions; }
    /// Returns the lesson's goals that have not been left out.
    std::vector<Goal> goals() const;
    /// Brings the session to where a question is asked.
    const Session& open(const Exercise& exercise);
    /// Draws the panes that `view` names. Call `open` first.
    void drawView(const QRect& area, const View& view);
    /// Draws a sketch's axes with the velocities in `drawn`, and the real curve if `showsAnswer`. Call `open`
    /// first.
    void drawSketch(const QRect& area, const Exercise& exercise, const QList<double>& drawn,
                    bool showsAnswer);
    /// Prints a question's table with these values. A blank cell is left for the student to fill in.
    void printTable(const PosedQuestion& posed, const QList<double>& values, const QStringList& unread = {});
    /// Prints the lines that differ between two scripts, and returns false if there are none.
    bool printDifferences(const QString& from, const QString& to, const QString& heading);

private:
    void open(const Recipe& recipe, Cursor cursor);
    std::vector<WalkthroughStep> stockQuestions();

    Paper& m_paper;
    LessonPointer m_lesson;
    const PrintOptions& m_options;
    StillModel m_model;
    std::vector<Exercise> m_questions;
};

} // namespace framewise
