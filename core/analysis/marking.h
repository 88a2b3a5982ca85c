#pragma once

#include "core/analysis/goals.h"
#include "core/analysis/scene.h"

namespace framewise {

/// The teacher's lesson with its right answers worked out. Nothing in a student's file can change it.
struct MarkScheme {
    /// Throws a Failure if a step does not fit its run.
    explicit MarkScheme(LessonPointer marked);

    int fullScore() const { return static_cast<int>(questions.size() + lesson->goals.size()); }

    LessonPointer lesson;
    std::vector<PosedQuestion> questions;
};

enum class Verdict : std::uint8_t { Blank, Right, Wrong, Revealed };

struct AnswerMark {
    Verdict verdict = Verdict::Blank;
    /// The answer that counts, with a number for each cell.
    QList<double> given;
    /// What was typed in place of numbers.
    QStringList unread;
};

struct GoalMark {
    GoalResult result;
    /// The code that met the goal, or else the student's likeliest attempt at it.
    Recipe attempt;
    /// False if the student left the code as it was given.
    bool isTried = true;
};

/// One student's marks, in the scheme's order.
struct Marks {
    QString file;
    QString name;
    /// Set if the file could not be marked at all.
    std::optional<Problem> problem;
    /// Something that the teacher should know about marks that stand.
    QString remark;
    std::vector<AnswerMark> answers;
    std::vector<GoalMark> goals;
    Work work;

    int score() const;
};

/// Marks one student's work, in slices that a deadline can end.
class Marker
{
public:
    /// Reads the file. A problem with it goes into the marks.
    Marker(const MarkScheme& scheme, const QString& file);
    Marker(const MarkScheme& scheme, const Work& work);

    /// Judges the student's goals. Returns false if the deadline came first.
    bool proceed(QDeadlineTimer deadline = QDeadlineTimer::Forever);
    const Marks& marks() const { return m_marks; }

private:
    void markAnswers();

    const MarkScheme& m_scheme;
    Marks m_marks;
    /// These are about the goal that is being judged: the code still to try, whether the student changed any,
    /// and the likeliest attempt that has failed.
    std::vector<Recipe> m_attempts;
    bool m_isTried = false;
    std::optional<GoalMark> m_failed;
    std::optional<GoalCheck> m_check;
    /// Processor time spent on this student's code.
    std::chrono::nanoseconds m_spent{};
};

} // namespace framewise
