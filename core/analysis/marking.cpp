#include "core/analysis/marking.h"

#include "core/lesson/loader.h"
#include "core/platform/system.h"

#include <QFileInfo>

namespace framewise {
namespace {

/// Processor time for all of one student's goals. The slowest built-in goal takes a small part of it.
constexpr std::chrono::seconds markingTime{4};

bool isSolution(const Lesson& lesson, const Recipe& recipe)
{
    const Variant* variant = lesson.variant(recipe.variant);
    return variant && variant->isSolution;
}

/// Only code that the student has changed counts: a challenge may be to mend a variant, and the lesson's own
/// script would pass it.
std::vector<Recipe> ownAttempts(const Lesson& lesson, const Versions& versions, const Goal& goal)
{
    const WalkthroughStep* step = lesson.challengeOf(goal);
    const Recipe start = startOfChallenge(lesson, goal);
    std::vector<Recipe> given{recipeOf(lesson)};
    for (const Variant& variant : lesson.variants) {
        if (!variant.isSolution)
            given.push_back(recipeOf(lesson, variant.name));
    }
    for (const WalkthroughStep& other : lesson.steps)
        given.push_back(startOf(lesson, {{}, other.id}));

    std::vector<Recipe> attempts = attemptsAt(lesson, versions, goal);
    const Recipe atChallenge = step ? versions.drafts.value({{}, step->id}) : Recipe();
    std::erase_if(attempts, [&](const Recipe& attempt) {
        const bool isGiven =
            std::ranges::any_of(given, [&attempt](const Recipe& one) { return one.hasCodeOf(attempt); });
        return !attempt.hasCodeOf(atChallenge) &&
               (isGiven || isSolution(lesson, attempt) ||
                (!start.variant.isEmpty() && attempt.variant != start.variant));
    });
    if (attempts.empty())
        attempts.push_back(codeAlone(lesson, goal, start));
    for (Recipe& attempt : attempts) {
        attempt.fps = lesson.fps;
        attempt.variant = start.variant;
    }
    return attempts;
}

bool isWorkOn(const Lesson& theirs, const Lesson& lesson)
{
    const auto isShared = [&lesson](const WalkthroughStep& step) {
        return std::ranges::find(lesson.steps, step.caption, &WalkthroughStep::caption) !=
                   lesson.steps.end() &&
               !step.caption.isEmpty();
    };
    return theirs.fileText.isEmpty() || theirs.title == lesson.title ||
           theirs.script.text == lesson.script.text ||
           2 * std::ranges::count_if(theirs.steps, isShared) > std::ssize(theirs.steps);
}

bool asksTheSame(const WalkthroughStep& one, const WalkthroughStep& other)
{
    const Question a = one.question.value_or(Question());
    const Question b = other.question.value_or(Question());
    const auto start = [](const WalkthroughStep& step) {
        return std::tie(step.at, step.run.variant, step.run.script, step.run.set, step.run.seed,
                        step.run.inputs);
    };
    const auto terms = [](const Question& q) {
        return std::tie(q.prompt, q.until, q.answer, q.unit, q.tolerance, q.columns, q.axis, q.range);
    };
    const auto choice = [](const Choice& c) { return std::tie(c.text, c.correct); };
    return start(one) == start(other) && terms(a) == terms(b) &&
           std::ranges::equal(a.choices, b.choices, {}, choice, choice);
}

/// What the teacher should know if the student's copy is not the lesson as it is now.
QString remarkOnCopy(const Lesson& theirs, const Lesson& lesson)
{
    if (theirs.fileText.isEmpty())
        return {};
    if (theirs.script.text != lesson.script.text)
        return QObject::tr("The lesson's script in this file differs from yours.");
    QStringList numbers;
    int number = 0;
    for (const WalkthroughStep& step : lesson.steps) {
        number += step.question ? 1 : 0;
        if (const WalkthroughStep* given = theirs.step(step.id);
            step.question && given && !asksTheSame(step, *given))
            numbers << QString::number(number);
    }
    return numbers.isEmpty() ? QString()
                             : QObject::tr("These questions differ from yours in this file: %1.")
                                   .arg(numbers.join(QStringLiteral(", ")));
}

} // namespace

MarkScheme::MarkScheme(LessonPointer marked) : lesson(std::move(marked))
{
    requireVariantsToFit(*lesson);
    for (const WalkthroughStep& step : lesson->steps) {
        if (const auto posed = step.question ? sceneOf(*lesson, step).question : std::nullopt)
            questions.push_back(*posed);
    }
}

int Marks::score() const
{
    return static_cast<int>(
        std::ranges::count(answers, Verdict::Right, &AnswerMark::verdict) +
        std::ranges::count_if(goals, [](const GoalMark& goal) { return goal.result.met; }));
}

Marker::Marker(const MarkScheme& scheme, const QString& file) : m_scheme(scheme), m_marks{.file = file}
{
    try {
        // A pipe or a device could be read for ever.
        if (const QFileInfo info(file); info.exists() && !info.isFile() && !info.isDir())
            throw Failure(0, QObject::tr("This is not an ordinary file."));
        const LessonPointer theirs = loadLessonFile(file);
        m_marks.name = theirs->saved.value_or(SavedWork()).sheet.name.simplified();
        if (!isWorkOn(*theirs, *scheme.lesson))
            throw Failure(0, QObject::tr("This is work on another lesson, “%1”.").arg(theirs->title));
        m_marks.work = workOf(*theirs);
        m_marks.remark = remarkOnCopy(*theirs, *scheme.lesson);
        markAnswers();
    } catch (const Failure& failure) {
        m_marks.problem = failure.problem();
    }
}

Marker::Marker(const MarkScheme& scheme, const Work& work)
    : m_scheme(scheme), m_marks{.name = work.sheet.name, .work = work}
{
    markAnswers();
}

void Marker::markAnswers()
{
    const Work& work = m_marks.work;
    for (const PosedQuestion& posed : m_scheme.questions) {
        const QString& id = posed.question.id;
        AnswerMark mark{.given = work.sheet.first.value(id, work.sheet.answers.value(id)),
                        .unread = work.sheet.unread.value(id)};
        if (work.sheet.first.contains(id) && mark.given.isEmpty())
            mark = {.verdict = Verdict::Revealed};
        else if (!isBlank(mark.given) || !mark.unread.isEmpty())
            mark.verdict = posed.isRight(mark.given) ? Verdict::Right : Verdict::Wrong;
        mark.given.resize(posed.right.size(), noNumber);
        m_marks.answers.push_back(mark);
    }
}

bool Marker::proceed(QDeadlineTimer deadline)
{
    constexpr std::chrono::milliseconds betweenLooks{50};
    const std::vector<Goal>& goals = m_scheme.lesson->goals;
    while (!m_marks.problem && m_marks.goals.size() < goals.size()) {
        const Goal& goal = goals[m_marks.goals.size()];
        if (m_attempts.empty()) {
            m_attempts = ownAttempts(*m_scheme.lesson, m_marks.work.versions, goal);
            const Recipe start = startOfChallenge(*m_scheme.lesson, goal);
            m_isTried = std::ranges::any_of(m_attempts,
                                            [&start](const Recipe& one) { return !one.hasCodeOf(start); });
        }
        if (!m_check)
            m_check.emplace(goal, m_attempts.front());
        const std::chrono::nanoseconds began = platform::threadTime();
        std::optional<GoalResult> result = m_check->proceed(std::min(deadline, QDeadlineTimer(betweenLooks)));
        m_spent += platform::threadTime() - began;
        if (!result && m_spent > markingTime) {
            const QString reason = QObject::tr("The code takes too long to be judged.");
            if (!m_marks.remark.contains(reason))
                m_marks.remark = QString(m_marks.remark + u' ' + reason).trimmed();
            result = {.reason = reason, .isExplained = true};
            m_attempts.resize(1);
        }
        if (result) {
            const GoalMark mark{*result, m_attempts.front(), m_isTried};
            m_failed = m_failed.value_or(mark);
            m_check.reset();
            m_attempts.erase(m_attempts.begin(), result->met ? m_attempts.end() : m_attempts.begin() + 1);
            if (m_attempts.empty())
                m_marks.goals.push_back(result->met ? mark : m_failed.value_or(mark));
            m_failed = m_attempts.empty() ? std::nullopt : m_failed;
        }
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

} // namespace framewise
