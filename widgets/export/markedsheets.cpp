#include "core/analysis/answers.h"
#include "core/analysis/fitting.h"
#include "core/marking/classmarks.h"
#include "core/plot/units.h"
#include "core/script/text.h"
#include "core/session/fitsummary.h"
#include "widgets/export/exercises.h"
#include "widgets/export/pictures.h"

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
            printAnswer(exercise, ++number,
                        {.judged = Verdict::Right,
                         .answer = answerText(exercise.posed, exercise.posed.right),
                         .given = exercise.posed.right},
                        true);
            m_paper.write(exercise.posed.question.reveal, Voice::Aside);
            m_paper.endAside();
        }
        for (const Goal& goal : m_exercises.goals()) {
            m_paper.gap(6);
            m_paper.write(tr("Challenge: %1").arg(goal.text));
            printSolution(goal, {});
        }
    }

    /// A student copy has no key, so its hand-in has no marks.
    void printHandIn(const Work& work)
    {
        const MarkScheme scheme(m_lesson);
        Marker marker(scheme, work);
        marker.proceed();
        printTasks(scheme, {.name = work.sheet.name, .tasks = marker.tasks()}, false);
        printMeasurements(work);
        printChangedCode(work.versions);
    }

    /// A sheet that is `isReturned` has the right answers and the explanations too.
    void printTasks(const MarkScheme& scheme, const Marks& marks, bool isReturned)
    {
        const bool hasKey = !m_lesson->isHomework;
        m_paper.write(m_lesson->title, Voice::Title);
        const QString name = marks.label().trimmed();
        m_paper.write(tr("Name: %1").arg(name.isEmpty() ? QString(44, u'_') : name), Voice::Heading);
        if (hasKey && scheme.fullScore() > 0)
            m_paper.write(
                phrase(tr("Total: %1 of %2"), displayText(scoreOf(marks.tasks)), scheme.fullScore()),
                Voice::Heading);
        printComment(marks.comment);
        for (int task = 0; task < scheme.fullScore(); ++task) {
            const TaskMark& mark = marks.tasks[task];
            if (scheme.goal(task)) {
                m_paper.gap(6);
                m_paper.keepTogether(80);
                m_paper.write(tr("Challenge: %1").arg(scheme.promptOf(task)));
                if (isReturned && !mark.answer.isEmpty())
                    m_paper.writeCode(mark.answer, false);
            } else {
                printAnswer(m_exercises.questions()[task], task + 1, mark, false);
            }
            if (scheme.goal(task) && mark.judged != Verdict::Blank && !isReturned)
                m_paper.write((mark.credit > 0 ? "✓ " + describeResult({.met = true}) + ". " : "✗ ") +
                                  mark.reason,
                              mark.credit > 0 ? Voice::Answer : Voice::Body);
            else if (hasKey || mark.judged == Verdict::Blank)
                printVerdict(mark);
            if (isReturned)
                scheme.goal(task) ? printSolution(*scheme.goal(task), mark)
                                  : printExplanation(*scheme.question(task), mark);
            printComment(mark.comment);
            m_paper.endAside();
        }
    }

private:
    void printComment(const QString& comment)
    {
        m_paper.write(comment.isEmpty() ? comment : tr("Teacher's comment: %1").arg(comment));
    }

    void printVerdict(const TaskMark& mark)
    {
        const QStringList verdicts{tr("Not answered."),
                                   tr("✓ 1 mark."),
                                   tr("✗ No mark."),
                                   tr("✗ The run was watched before an answer was given."),
                                   tr("Partly right: %1 of 1 mark.").arg(displayText(mark.mark())),
                                   tr("Not marked yet.")};
        // The program's reason does not stand against the teacher's mark.
        const bool hasReason = mark.mark() == mark.credit && mark.judged != Verdict::Unmarked;
        m_paper.write(
            (verdicts[static_cast<int>(mark.verdict())] + u' ' + (hasReason ? mark.reason : QString()))
                .trimmed(),
            mark.verdict() == Verdict::Right ? Voice::Answer : Voice::Body);
    }

    void printExplanation(const PosedQuestion& posed, const TaskMark& mark)
    {
        const Question& question = posed.question;
        if (const QString right = answerText(posed, posed.right);
            mark.judged != Verdict::Right && !right.isEmpty())
            m_paper.write(tr("The right answer: %1").arg(right), Voice::Answer);
        for (int choice = 0; choice < std::ssize(question.choices) && mark.judged != Verdict::Unmarked;
             ++choice) {
            if (mark.given.value(0) == choice + 1)
                m_paper.write(question.choices[choice].why, Voice::Aside);
        }
        m_paper.write(question.kind == Question::Kind::Written && !question.reveal.isEmpty()
                          ? tr("A good answer: %1").arg(question.reveal)
                          : question.reveal,
                      Voice::Aside);
    }

    void printSolution(const Goal& goal, const TaskMark& mark)
    {
        for (const Variant& variant : m_lesson->variants) {
            const Recipe solved = recipeOf(*m_lesson, variant.name);
            if (!variant.isSolution || mark.judged == Verdict::Right || !meetsGoal(*m_lesson, goal, solved))
                continue;
            m_paper.keepTogether(70);
            m_exercises.printDifferences(
                withoutComments(startOfChallenge(*m_lesson, goal).script, *solved.language),
                withoutComments(solved.script, *solved.language),
                tr("One solution: %1").arg(variant.summary));
        }
    }

    void printAnswer(const Exercise& exercise, int number, const TaskMark& answer, bool isKey)
    {
        const bool isGiven = answer.judged != Verdict::Blank && answer.judged != Verdict::Revealed;
        const QSize sketch(250, exercise.step.id.isEmpty() ? 190 : 120);
        m_paper.gap(6);
        m_paper.keepTogether(exercise.isSketch() ? sketch.height() : 80);
        if (exercise.isSketch() && (isGiven || !m_lesson->isHomework)) {
            m_exercises.open(exercise);
            m_exercises.drawSketch(m_paper.aside(sketch), exercise, isKey ? QList<double>() : answer.given,
                                   !m_lesson->isHomework);
        }
        m_paper.write(phrase(QStringLiteral("%1.  %2"), number, exercise.posed.question.prompt));
        if (isGiven && exercise.posed.question.kind == Question::Kind::Table)
            m_exercises.printTable(exercise.posed, answer.given, answer.unread);
        else if (!answer.answer.isEmpty())
            m_paper.write(tr("Answer: %1").arg(answer.answer), isKey ? Voice::Answer : Voice::Body);
    }

    /// Prints the points over the run as the work opens, so a step that hides them hides them here too.
    void printMeasurements(const Work& work)
    {
        if (!work.data.value_or(m_lesson->data).readings)
            return;
        StillModel model;
        model.restore(Snapshot::of(m_lesson, work));
        model.scheduler.finish();
        const Session& session = model.session;
        if (session.traces().empty() || session.ceiling())
            return;
        constexpr int graphHeight = 380;
        m_paper.keepTogether(graphHeight + 60);
        m_paper.write(tr("Measurements"), Voice::Heading);
        drawStageAndGraphs(m_paper.painter(), m_paper.block(graphHeight), session, model.view, 0, 0.72);
        m_paper.write(describeGaps(session));
        printFit(session, work.additions);
        m_paper.write(session.data().credit, Voice::Aside);
    }

    void printFit(const Session& session, const Additions& additions)
    {
        FitRequest request = fitRequestOf(session, additions);
        request.onlyChecks = true;
        if (request.ranges.empty())
            return;
        try {
            Fitting fitting(session.lesson(), request);
            fitting.proceed();
            const std::vector<Control> controls = shownControls(session, additions);
            for (const FittedValue& fitted : fitting.result().values) {
                const QString unit = std::ranges::find(controls, fitted.variable, &Control::variable)->unit;
                const QString value = session.written(fitted.variable) + " = " + displayText(fitted.value, 9);
                m_paper.write(fitted.standing == FittedValue::Standing::Determined
                                  ? withUnit(value + u' ' + fitted.describeError(), unit)
                                  : withUnit(value, unit) + ", " + fitted.describeError());
            }
            m_paper.write(fitting.result().cautions(), Voice::Aside);
        } catch (const Failure&) {
            return; // Work that cannot be fitted is handed in without a fit.
        }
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
            for (const QString& file : draft->files())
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
        for (const QString& file : recipe.files()) {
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

void printMarkedSheet(Paper& paper, const MarkScheme& scheme, const Marks& marks)
{
    const PrintOptions options{.kind = PrintOptions::Kind::HandIn};
    MarkedSheet(paper, scheme.lesson, options).printTasks(scheme, marks, true);
}

void printHandIn(Paper& paper, const LessonPointer& lesson, const PrintOptions& options)
{
    MarkedSheet(paper, lesson, options).printHandIn(options.work);
}

} // namespace framewise
