#pragma once

#include "core/analysis/scene.h"
#include "core/lesson/lesson.h"
#include "core/run/run.h"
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

    /// False if the deadline came first.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// What is wrong, at lines of the file.
    std::vector<Problem> problems;
    /// The steps, from 1, whose question has another right answer now, while what is said with it is as it
    /// was.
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

    LessonPointer m_lesson;
    LessonPointer m_before;
    std::deque<Task> m_tasks;
    QDeadlineTimer m_deadline;
    std::unique_ptr<Run> m_run;
    /// Every name in any of the lesson's scripts.
    QSet<QString> m_names;
    QSet<QString> m_controlled;
};

std::vector<Problem> validate(const Lesson& lesson);

} // namespace framewise
