#include "core/analysis/scene.h"

#include "core/analysis/history.h"
#include "core/explanation/explanation.h"
#include "core/lesson/anchors.h"
#include "core/lesson/work.h"
#include "core/script/phrase.h"

#include <QObject>

#include <cmath>

namespace framewise {
namespace {

/// How far a step looks for its event: two minutes.
constexpr int searchedFrames = 3600;
constexpr int mostTableRows = 8;
constexpr int mostTableColumns = 4;
constexpr int longestSketch = 600;

/// Finds the frame of a place's event among the frames that have been computed so far.
std::optional<int> frameOfEvent(const Run& run, const Place& place)
{
    int seen = 0;
    int last = none;
    for (const Event& event : run.journal().eventsIn(0, searchedFrames)) {
        if (event.name == place.event && std::exchange(last, event.frame) != event.frame &&
            ++seen == place.occurrence)
            return last;
    }
    return std::nullopt;
}

bool reach(Run& run, const Place& place, QDeadlineTimer deadline)
{
    constexpr int framesBetweenLooks = 30;
    if (place.event.isEmpty())
        return run.advanceTo(place.frame, deadline);
    while (!frameOfEvent(run, place) && !run.isOver() && run.lastFrame() < searchedFrames) {
        run.advanceTo(run.lastFrame() + framesBetweenLooks, deadline);
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

class SceneBuilder
{
public:
    SceneBuilder(const Lesson& lesson, const Recipe& recipe, std::unique_ptr<Run> run)
        : m_lesson(lesson), m_script(recipe.script), m_variant(recipe.variant), m_run(std::move(run)),
          m_history(*m_run)
    {
    }

    Cursor locate(const Place& place)
    {
        reach(*m_run, place, QDeadlineTimer::Forever);
        const auto frame = place.event.isEmpty() ? place.frame : frameOfEvent(*m_run, place);
        if (!frame)
            throw Failure(
                0, phrase(QObject::tr("The event “%1” does not happen that often in the first %2 frames."),
                          place.event, searchedFrames));
        Cursor cursor{*frame};
        if (const auto& error = m_run->error(); error && cursor.frame > m_run->reach())
            throw Failure(0, error->message);
        if (place.line.isEmpty() && place.statement == 0)
            return cursor;
        const ExplanationPointer explanation = explain(*m_run, cursor.frame);
        const QList<int> lines = AnchoredLines(m_script, *m_lesson.language).find(place.line);
        const auto onLine =
            std::ranges::find_if(explanation->executions, [&lines](const Execution& execution) {
                return execution.program->file().isEmpty() && lines.contains(execution.line());
            });
        cursor.statement = place.statement > 0
                               ? place.statement
                               : static_cast<int>(onLine - explanation->executions.begin()) + 1;
        if (cursor.statement > explanation->size()) {
            throw Failure(0, phrase(QObject::tr("Frame %1 does not run “%2”."), cursor.frame,
                                    place.statement > 0 ? QString::number(place.statement) : place.line));
        }
        return cursor;
    }

    QString fill(const QString& text, Cursor cursor)
    {
        QString error;
        QString result = m_history.fill(text, cursor, &error);
        if (!error.isEmpty())
            throw Failure(0, error.trimmed());
        return result;
    }

    PosedQuestion pose(const Question& question, Cursor from)
    {
        PosedQuestion posed{question, from, locate(question.until), {}, {}};
        for (Formula& column : posed.question.columns)
            column = column.shownIn(*m_lesson.language);
        posed.question.prompt = fill(question.prompt, from);
        posed.question.reveal = m_lesson.isHomework ? QString() : fill(question.reveal, posed.until);
        if (posed.until < from)
            throw Failure(0, QObject::tr("A question's “until” cannot come before its step."));
        if (question.kind == Question::Kind::Choice)
            poseChoices(posed);
        else if (question.kind == Question::Kind::Written ||
                 (question.kind == Question::Kind::Number && m_lesson.isHomework))
            posed.right << noNumber;
        else if (question.kind == Question::Kind::Number)
            posed.right << number(question.answer, posed.until);
        else
            poseSeries(posed);
        return posed;
    }

private:
    double number(const Formula& formula, Cursor cursor)
    {
        const auto value = toNumber(m_history.evaluate(m_lesson.bound(formula), cursor));
        if (!value)
            throw Failure(0, phrase(QObject::tr("“%1” is not a number in frame %2."),
                                    m_lesson.language->fromLua(formula.text()), cursor.frame));
        return std::abs(*value) < 1e-12 && std::abs(*value) < noiseAt(cursor) ? 0 : *value;
    }

    /// An answer of 0 must not be marked wrong for what rounding has left of it, however that has been scaled
    /// since. So this goes by the smallest number that was typed into the script, which is a round one.
    double noiseAt(Cursor cursor)
    {
        double smallest = 1e-6;
        m_history.state(cursor).forEachScalar(
            {}, TableRef{0}, [&smallest](const std::string&, const Value& value) {
                const double size = std::abs(toPlotted(value));
                if (size > 0 && size < smallest &&
                    std::abs(toSignificantDigits(size, 7) - size) < size * 1e-14)
                    smallest = size;
            });
        return smallest * 1e-6;
    }

    void poseChoices(PosedQuestion& posed)
    {
        int position = 0;
        for (Choice& choice : posed.question.choices) {
            ++position;
            choice.text = fill(choice.text, posed.from);
            choice.why = m_lesson.isHomework ? QString() : fill(choice.why, posed.until);
            if (isTruthy(m_history.evaluate(choice.correct, posed.until)))
                posed.right << position;
        }
        if (m_lesson.isHomework)
            posed.right = {noNumber};
        if (posed.right.size() != 1 || position < 2 || position > 6)
            throw Failure(
                0,
                QObject::tr("A question needs 2 to 6 choices, of which exactly one is correct.") + u' ' +
                    phrase(QObject::tr("Correct with this code: %1 of %2."), posed.right.size(), position));
    }

    void poseSeries(PosedQuestion& posed)
    {
        const bool isTable = posed.question.kind == Question::Kind::Table;
        if (!isTable)
            posed.question.columns = {m_lesson.motion(posed.question.axis, m_variant).velocity};
        const int rows = posed.until.frame - posed.from.frame;
        const qsizetype columns = posed.question.columns.size();
        if (isTable && (rows < 1 || rows > mostTableRows || columns < 1 || columns > mostTableColumns))
            throw Failure(
                0, phrase(QObject::tr(
                              "A table needs 1 to %1 columns, and an “until” that is 1 to %2 frames on."),
                          mostTableColumns, mostTableRows));
        if (!isTable && (rows < 2 || rows > longestSketch))
            throw Failure(
                0, QObject::tr("A sketch needs an “until” that is 2 to %1 frames on.").arg(longestSketch));
        for (int frame = posed.from.frame; frame <= posed.until.frame; ++frame) {
            for (const Formula& column : posed.question.columns)
                (frame == posed.from.frame ? posed.given : posed.right) << number(column, {frame});
        }
        if (!isTable && std::ranges::any_of(posed.right,
                                            [&](double v) { return !(std::abs(v) <= posed.question.range); }))
            throw Failure(0, QObject::tr("The velocity leaves the sketch's “range”."));
    }

    const Lesson& m_lesson;
    QString m_script;
    QString m_variant;
    std::unique_ptr<Run> m_run;
    History m_history;
};

} // namespace

bool PosedQuestion::matches(qsizetype index, double answer) const
{
    return std::abs(answer - right[index]) <= question.tolerance ||
           roundedForDisplay(answer) == roundedForDisplay(right[index]);
}

std::optional<Cursor> firstRunOf(const Lesson& lesson, const QString& anchor)
{
    constexpr int mostFrames = 300;
    const int last = std::min(lesson.frames, mostFrames);
    SceneBuilder builder(lesson, recipeOf(lesson), startRun(recipeOf(lesson)));
    for (int frame = 1; frame <= last + 1; ++frame) {
        try {
            return builder.locate({.frame = frame % (last + 1), .line = anchor});
        } catch (const Failure&) {
            continue; // This frame does not run the line.
        }
    }
    return std::nullopt;
}

std::optional<QStringList> algebraInRun(const Lesson& lesson, const Note& note)
{
    const std::optional<Cursor> cursor = firstRunOf(lesson, note.anchor);
    if (!cursor)
        return std::nullopt;
    // What is said of a start value may use the ones that follow it.
    const int statement = cursor->frame == 0 ? 0 : cursor->statement;
    return sceneOf(lesson, {.at = {.frame = cursor->frame, .statement = statement},
                            .algebra = note.texts,
                            .line = note.line})
        .algebra;
}

Scene sceneOf(const Lesson& lesson, const WalkthroughStep& step)
{
    std::unique_ptr<Run> run;
    return sceneOf(lesson, step, run, QDeadlineTimer::Forever).value_or(Scene());
}

std::optional<Scene> sceneOf(const Lesson& lesson, const WalkthroughStep& step, std::unique_ptr<Run>& run,
                             QDeadlineTimer deadline)
{
    try {
        Scene scene{.recipe = recipeOf(lesson, step.run)};
        if (!run)
            run = startRun(scene.recipe);
        if (!reach(*run, step.at, deadline) ||
            (step.question && !reach(*run, step.question->until, deadline)))
            return std::nullopt;
        if (step.pinned)
            startRun(scene.pinned.emplace(recipeOf(lesson, *step.pinned)));
        SceneBuilder builder(lesson, scene.recipe, std::move(run));
        scene.cursor = builder.locate(step.at);
        if (step.from > scene.cursor.frame)
            throw Failure(0, QObject::tr("A step cannot play “from” a frame after its own."));
        const Goal* goal = lesson.goal(step.goal);
        scene.caption =
            step.caption.isEmpty() && goal ? goal->text : builder.fill(step.caption, scene.cursor);
        for (const QString& line : step.algebra)
            scene.algebra << builder.fill(line, scene.cursor);
        scene.teacher = builder.fill(step.teacher, scene.cursor);
        if (step.question)
            scene.question = builder.pose(*step.question, scene.cursor);
        return scene;
    } catch (const Failure& failure) {
        const int number = lesson.indexOf(lesson.step(step.id)) + 1;
        throw Failure(step.line, phrase(QObject::tr("In step “%1” (number %2): %3"), step.id, number,
                                        failure.problem().message));
    }
}

QString promptOf(const Lesson& lesson, const WalkthroughStep& step)
{
    try {
        return sceneOf(lesson, step).question.value_or(PosedQuestion()).question.prompt;
    } catch (const Failure&) {
        return withoutValues(step.question.value_or(Question()).prompt);
    }
}

} // namespace framewise
