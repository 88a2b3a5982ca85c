#pragma once

#include "core/analysis/scene.h"
#include <QDeadlineTimer>
#include <QSet>
#include <deque>

namespace framewise {

/// Runs a lesson, each variant, each button and each walkthrough step, in slices that a deadline can end.
class Validation
{
public:
    /// `before` is the lesson as it was when editing began, if it is being edited.
    explicit Validation(LessonPointer lesson, LessonPointer before = {});

    /// Has the lesson's other script checked too, if it has one.
    void includeTwin();
    /// Does some more of the checks. Returns false if the deadline came first.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// The mistakes that have been found, each at its line of the lesson file.
    std::vector<Problem> problems;
    /// The numbers, counted from 1, of the steps whose right answer has changed while the text that is
    /// revealed with it has not.
    QList<int> staleSteps;

private:
    /// One part of the work. It is called until it returns true, and may keep `m_run` meanwhile.
    using Task = std::function<bool()>;

    void addTasks();
    bool play(const Recipe& recipe, const QList<int>& fileLines, int frames);
    bool checkVariant(const QString& name);
    bool checkButton(const Button& button);
    bool checkStep(const WalkthroughStep& step);
    void checkFocus() const;
    void checkFormula(const Formula& formula, int line, const QStringList& alsoKnown = {});
    void checkNames();
    bool checkTwin();

    LessonPointer m_lesson;
    LessonPointer m_before;
    std::deque<Task> m_tasks;
    QDeadlineTimer m_deadline;
    std::unique_ptr<Run> m_run;
    /// Every name in any of the lesson's scripts.
    QSet<QString> m_names;
    QSet<QString> m_controlled;
    bool m_includesTwin = false;
    std::unique_ptr<Validation> m_twin;
};

} // namespace framewise
