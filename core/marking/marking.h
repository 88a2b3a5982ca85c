#pragma once

#include "core/analysis/goals.h"
#include "core/analysis/scene.h"

namespace framewise {

/// The teacher's lesson with its right answers worked out. Nothing in a student's file can change it. Its
/// tasks are its questions and then its goals, counted from 0, and each is worth one mark.
struct MarkScheme {
    /// Throws a Failure if a step does not fit its run.
    explicit MarkScheme(LessonPointer marked);

    int fullScore() const { return static_cast<int>(questions.size() + lesson->goals.size()); }
    /// Each of these is null for a task of the other kind.
    const PosedQuestion* question(int task) const;
    const Goal* goal(int task) const;
    QString idOf(int task) const;
    /// What a task's column is called, such as "Q2".
    QString titleOf(int task) const;
    QString promptOf(int task) const;

    LessonPointer lesson;
    std::vector<PosedQuestion> questions;
};

enum class Verdict : std::uint8_t { Blank, Right, Wrong, Revealed, Partly, Unmarked };

/// One student's mark for one task.
struct TaskMark {
    /// The mark that the program gives, from 0 to 1, and why.
    Verdict judged = Verdict::Blank;
    double credit = 0;
    QString reason;
    /// The answer in words, or the lines that were changed for a goal. It is empty for a sketch.
    QString answer;
    /// The answer that counts, with a number for each cell, and what was typed in place of numbers.
    QList<double> given;
    QStringList unread;
    /// The code that met the goal, or else the student's likeliest attempt at it.
    Recipe attempt;

    /// The teacher's own mark, if there is one, and comment.
    std::optional<double> overruled;
    QString comment;

    double mark() const { return overruled.value_or(credit); }
    Verdict verdict() const;
};

/// Marks one student's work, in slices that a deadline can end.
class Marker
{
public:
    /// `copy` is the lesson as the student's file has it, if the work comes from one.
    Marker(const MarkScheme& scheme, Work work, LessonPointer copy = {});

    /// Judges the student's goals. Returns false if the deadline came first.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    const std::vector<TaskMark>& tasks() const { return m_tasks; }
    /// Something that the teacher should know about these marks.
    QString remark() const { return m_remarks.join(u' '); }

private:
    TaskMark markAnswer(const PosedQuestion& posed) const;

    const MarkScheme& m_scheme;
    Work m_work;
    LessonPointer m_copy;
    std::vector<TaskMark> m_tasks;
    QStringList m_remarks;
    /// These are about the goal that is being judged: the code still to try, and the mark of the likeliest
    /// attempt that has failed.
    std::vector<Recipe> m_attempts;
    std::optional<TaskMark> m_failed;
    std::optional<GoalCheck> m_check;
    /// Processor time spent on this student's code.
    std::chrono::nanoseconds m_spent{};
};

double scoreOf(const std::vector<TaskMark>& tasks);

} // namespace framewise
