#include "core/analysis/classmarks.h"
#include "widgets/export/exercises.h"

namespace framewise {
namespace {

/// The key and a hand-in: the questions in brief, each with an answer.
class MarkedSheet
{
    Q_DECLARE_TR_FUNCTIONS(Printer)
    using Voice = Paper::Voice;

public:
    MarkedSheet(Paper& paper, const LessonPointer& lesson, const PrintOptions& options)
        : m_paper(paper), m_lesson(lesson), m_exercises(paper, lesson, options)
    {
    }

    void printKey()
    {
        m_paper.write(tr("%1: answers").arg(m_lesson->title), Voice::Title);
        int number = 0;
        for (const Exercise& exercise : m_exercises.questions()) {
            printAnswer(exercise, ++number, {.verdict = Verdict::Right, .given = exercise.posed.right}, true);
            m_paper.write(exercise.posed.question.reveal, Voice::Aside);
            m_paper.endAside();
        }
        for (const Goal& goal : m_exercises.goals()) {
            m_paper.gap(6);
            m_paper.write(tr("Challenge: %1").arg(goal.text));
            for (const Variant& variant : m_lesson->variants) {
                const Recipe solved = recipeOf(*m_lesson, variant.name);
                if (variant.isSolution && meetsGoal(*m_lesson, goal, solved))
                    m_exercises.printDifferences(startOfChallenge(*m_lesson, goal).script, solved.script,
                                                 tr("One solution: %1").arg(variant.summary));
            }
        }
    }

    void printHandIn(const Work& work)
    {
        const MarkScheme scheme(m_lesson);
        Marker marker(scheme, work);
        marker.proceed();
        Marks marks = marker.marks();
        // Marking an answer that can still be changed would give the right one away.
        QList<bool> isOpen;
        for (std::size_t index = 0; index < marks.answers.size(); ++index) {
            Verdict& verdict = marks.answers[index].verdict;
            isOpen << (m_lesson->isHomework && verdict != Verdict::Blank &&
                       !work.sheet.first.contains(scheme.questions[index].question.id));
            verdict = isOpen.last() ? Verdict::Blank : verdict;
        }
        m_paper.write(m_lesson->title, Voice::Title);
        m_paper.write(
            tr("Name: %1").arg(work.sheet.name.trimmed().isEmpty() ? QString(44, u'_') : work.sheet.name),
            Voice::Heading);
        if (scheme.fullScore() > 0)
            m_paper.write(phrase(tr("Total: %1 of %2"), marks.score(), scheme.fullScore()), Voice::Heading);
        if (m_lesson->isHomework)
            m_paper.write(tr("This is marked by the student's own file. The teacher's marking counts."),
                          Voice::Aside);
        for (std::size_t index = 0; index < marks.answers.size(); ++index) {
            const Verdict verdict = marks.answers[index].verdict;
            printAnswer(m_exercises.questions()[index], static_cast<int>(index) + 1, marks.answers[index],
                        false);
            const QStringList verdicts{isOpen[static_cast<qsizetype>(index)]
                                           ? tr("Answered, but not revealed yet, so it is not in the total.")
                                           : tr("Not answered."),
                                       tr("✓ This matches the run."), tr("✗ This does not match the run."),
                                       tr("✗ The answer was revealed first.")};
            m_paper.write(verdicts[static_cast<int>(verdict)],
                          verdict == Verdict::Right ? Voice::Answer : Voice::Aside);
            m_paper.endAside();
        }
        for (std::size_t index = 0; index < marks.goals.size(); ++index) {
            const GoalResult& result = marks.goals[index].result;
            m_paper.gap(6);
            m_paper.write(tr("Challenge: %1").arg(m_lesson->goals[index].text));
            m_paper.write((result.met ? "✓ " : "✗ ") + describeResult(result),
                          result.met ? Voice::Answer : Voice::Aside);
        }
        printChangedCode(work.versions);
    }

private:
    void printAnswer(const Exercise& exercise, int number, const AnswerMark& answer, bool isKey)
    {
        const bool isGiven = answer.verdict == Verdict::Right || answer.verdict == Verdict::Wrong;
        const QSize sketch(250, exercise.step.id.isEmpty() ? 190 : 120);
        m_paper.gap(6);
        m_paper.keepTogether(exercise.isSketch() ? sketch.height() : 80);
        if (exercise.isSketch() && isGiven) {
            m_exercises.open(exercise);
            m_exercises.drawSketch(m_paper.aside(sketch), exercise, isKey ? QList<double>() : answer.given,
                                   true);
        }
        m_paper.write(phrase(QStringLiteral("%1.  %2"), number, exercise.posed.question.prompt));
        if (isGiven && exercise.posed.question.kind == Question::Kind::Table)
            m_exercises.printTable(exercise.posed, answer.given, answer.unread);
        else if (isGiven && !exercise.isSketch())
            m_paper.write(tr("Answer: %1").arg(answerText(exercise.posed, answer.given, answer.unread)),
                          isKey ? Voice::Answer : Voice::Body);
    }

    void printChangedCode(Versions versions)
    {
        m_paper.write(tr("My code"), Voice::Heading);
        // A program of the student's own has nothing to differ from.
        if (m_lesson->isOwnScript)
            return printProgram(versions.recipe);
        bool hasChanges = false;
        if (!versions.drafts.contains(versions.key))
            keepAsDraft(*m_lesson, versions);
        for (auto draft = versions.drafts.begin(); draft != versions.drafts.end(); ++draft) {
            const Recipe start = startOf(*m_lesson, draft.key());
            for (const QString& file : QStringList{QString()} + draft->modules.keys())
                hasChanges = m_exercises.printDifferences(
                                 start.code(file), draft->code(file),
                                 (draftTitle(*m_lesson, draft.key()) + u' ' + file).trimmed()) ||
                             hasChanges;
        }
        if (!hasChanges && m_lesson->steps.empty() && m_lesson->goals.empty())
            printProgram(versions.recipe);
        else if (!hasChanges)
            m_paper.write(tr("No line has been changed."), Voice::Aside);
    }

    void printProgram(const Recipe& recipe)
    {
        for (const QString& file : QStringList{QString()} + recipe.modules.keys()) {
            m_paper.write(file, Voice::Aside);
            m_paper.writeCode(recipe.code(file), true);
        }
    }

    Paper& m_paper;
    LessonPointer m_lesson;
    Exercises m_exercises;
};

} // namespace

void printAnswerKey(Paper& paper, const LessonPointer& lesson, const PrintOptions& options)
{
    MarkedSheet(paper, lesson, options).printKey();
}

void printHandIn(Paper& paper, const LessonPointer& lesson, const PrintOptions& options)
{
    MarkedSheet(paper, lesson, options).printHandIn(options.work);
}

} // namespace framewise
