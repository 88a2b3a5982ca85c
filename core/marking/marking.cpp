#include "core/marking/marking.h"

#include "core/analysis/answers.h"
#include "core/analysis/linediff.h"
#include "core/marking/copies.h"
#include "core/platform/system.h"
#include "core/script/text.h"

#include <numeric>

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
        const bool isGiven = std::ranges::any_of(given, [&attempt](const Recipe& one) {
            return isSameCode(one.script, attempt.script, *one.language) && one.modules == attempt.modules;
        });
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

Verdict verdictFor(double mark)
{
    return mark >= 1 ? Verdict::Right : mark > 0 ? Verdict::Partly : Verdict::Wrong;
}

/// The lines of code that an attempt has removed and added, each after − or + and its number.
QString changedLines(const Recipe& given, const Recipe& attempt)
{
    QStringList lines;
    for (const QString& file : QStringList{QString()} + attempt.modules.keys()) {
        for (const DifferingLine& line : differingLines(withoutComments(given.code(file), *given.language),
                                                        withoutComments(attempt.code(file), *given.language)))
            lines << phrase(QStringLiteral("%1 %2%3  %4"), QString(line.added ? u'+' : u'−'),
                            file.isEmpty() ? file : file + u':', line.line, line.text);
    }
    return lines.join(u'\n');
}

void leaveToTeacher(TaskMark& mark, const QString& reason)
{
    mark.judged = Verdict::Unmarked;
    mark.credit = 0;
    mark.reason = reason;
}

QString fitsOnlyTheCopy()
{
    return QObject::tr("This fits the run in the student's copy, which differs from yours.");
}

TaskMark markFor(const GoalResult& result, const Recipe& given, const Recipe& attempt)
{
    TaskMark mark{
        .credit = result.met ? 1.0 : 0.0, .answer = changedLines(given, attempt), .attempt = attempt};
    if (result.met || !mark.answer.isEmpty()) {
        mark.judged = verdictFor(mark.credit);
        mark.reason = (result.putBack + u' ' + (result.met ? QString() : describeResult(result))).trimmed();
    }
    return mark;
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

const PosedQuestion* MarkScheme::question(int task) const
{
    return task >= 0 && task < std::ssize(questions) ? &questions[task] : nullptr;
}

const Goal* MarkScheme::goal(int task) const
{
    return task >= std::ssize(questions) && task < fullScore() ? &lesson->goals[task - questions.size()]
                                                               : nullptr;
}

QString MarkScheme::idOf(int task) const
{
    return question(task) ? question(task)->question.id : goal(task)->id;
}

QString MarkScheme::titleOf(int task) const
{
    return question(task) ? QObject::tr("Q%1").arg(task + 1)
                          : QObject::tr("Goal %1").arg(task - std::ssize(questions) + 1);
}

QString MarkScheme::promptOf(int task) const
{
    return question(task) ? question(task)->question.prompt : goal(task)->text;
}

Verdict TaskMark::verdict() const
{
    return overruled ? verdictFor(*overruled) : judged;
}

double scoreOf(const std::vector<TaskMark>& tasks)
{
    return std::transform_reduce(tasks.begin(), tasks.end(), 0.0, std::plus(), std::mem_fn(&TaskMark::mark));
}

Marker::Marker(const MarkScheme& scheme, Work work, LessonPointer copy)
    : m_scheme(scheme), m_work(std::move(work)), m_copy(std::move(copy))
{
    if (const QString remark = m_copy ? remarkOnCopy(*m_copy, *scheme.lesson) : QString(); !remark.isEmpty())
        m_remarks << remark;
    if (!m_work.twinDrafts.empty() && !scheme.lesson->goals.empty())
        m_remarks << QObject::tr("This file also has code in %1, which is not marked.")
                         .arg(otherThan(*scheme.lesson->language).title);
    const auto isOnData = [&scheme](const Goal& goal) { return asksForGap(*scheme.lesson, goal); };
    if (m_work.data && std::ranges::any_of(scheme.lesson->goals, isOnData))
        m_remarks << QObject::tr("This file has changed the measurements. Goals go by the lesson's.");
    for (const PosedQuestion& posed : scheme.questions) {
        const TaskMark& mark = m_tasks.emplace_back(markAnswer(posed));
        if (mark.judged == Verdict::Right && !mark.reason.isEmpty())
            m_remarks << phrase(QObject::tr("%1: %2"), scheme.titleOf(static_cast<int>(m_tasks.size()) - 1),
                                mark.reason);
    }
}

TaskMark Marker::markAnswer(const PosedQuestion& posed) const
{
    const AnswerSheet& sheet = m_work.sheet;
    const Question& question = posed.question;
    const QString& id = question.id;
    TaskMark mark{.given = sheet.first.value(id, sheet.answers.value(id)), .unread = sheet.unread.value(id)};
    const bool wasSkipped = sheet.first.contains(id) && mark.given.isEmpty();
    mark.given.resize(posed.right.size(), noNumber);
    if (wasSkipped || (isBlank(mark.given) && !hasAnswer(sheet, id)))
        return {.judged = wasSkipped ? Verdict::Revealed : Verdict::Blank, .given = mark.given};
    if (question.kind == Question::Kind::Written)
        return {
            .judged = Verdict::Unmarked, .answer = sheet.written.value(id).trimmed(), .given = mark.given};
    for (qsizetype cell = 0; cell < mark.given.size(); ++cell) {
        if (std::isnan(mark.given[cell]))
            mark.given[cell] = numberInAnswer(mark.unread.value(cell), question.unit).value_or(noNumber);
    }

    // What was typed counts, since the teacher may have changed the question's unit after handing it out.
    const QString typed = sheet.written.value(id);
    const auto asTyped =
        sameAnswer(mark.given, sheet.answers.value(id)) ? numberInAnswer(typed, question.unit) : std::nullopt;
    mark.given[0] = asTyped.value_or(mark.given[0]);

    const WalkthroughStep* copied = m_copy ? m_copy->step(id) : nullptr;
    if (copied && copied->question && question.kind == Question::Kind::Choice) {
        const auto chosen = choiceInLesson(
            *copied->question, m_scheme.lesson->step(id)->question.value_or(Question()), mark.given[0]);
        if (!chosen)
            return {.judged = Verdict::Unmarked,
                    .reason = QObject::tr("Your lesson no longer has this choice."),
                    .answer = answerText({.question = *copied->question}, mark.given),
                    .given = mark.given};
        mark.given[0] = *chosen;
    }
    const Credit credit = creditFor(posed, mark.given);
    mark.answer = asTyped ? typed.simplified() : answerText(posed, mark.given, mark.unread);
    mark.judged = verdictFor(credit.mark);
    mark.credit = credit.mark;
    mark.reason = credit.reason;
    // Only the teacher can tell whether she handed that code out, or the student wrote it into the file.
    if (const auto theirs =
            copied && credit.mark < 1 ? posedInCopy(*m_copy, *m_scheme.lesson, id) : std::nullopt;
        theirs && creditFor(*theirs, mark.given).mark > credit.mark)
        leaveToTeacher(mark, fitsOnlyTheCopy());
    if (!asTyped || !hasOtherUnit(typed, question.unit))
        return mark;
    if (credit.mark > 0 && !question.unit.isEmpty())
        mark.reason = QObject::tr("The unit is not %1.").arg(question.unit);
    else if (credit.mark == 0 && posed.matches(0, -mark.given[0]))
        leaveToTeacher(mark, QObject::tr("The size is right, and the words may give the direction."));
    return mark;
}

bool Marker::proceed(QDeadlineTimer deadline)
{
    constexpr std::chrono::milliseconds betweenLooks{50};
    const Lesson& lesson = *m_scheme.lesson;
    while (const Goal* goal = m_scheme.goal(static_cast<int>(m_tasks.size()))) {
        if (m_attempts.empty())
            m_attempts = ownAttempts(lesson, m_work.versions, *goal);
        const std::chrono::nanoseconds began = platform::threadTime();
        if (!m_check)
            m_check.emplace(lesson, *goal, m_attempts.front());
        std::optional<GoalResult> result = m_check->proceed(std::min(deadline, QDeadlineTimer(betweenLooks)));
        m_spent += platform::threadTime() - began;
        const bool isOutOfTime = !result && m_spent > markingTime;
        if (isOutOfTime) {
            result = {.reason = QObject::tr("The code takes too long to be judged."), .isExplained = true};
            if (!m_remarks.contains(result->reason))
                m_remarks << result->reason;
            m_attempts.resize(1);
        }
        if (result) {
            TaskMark mark = markFor(*result, startOfChallenge(lesson, *goal), m_attempts.front());
            if (isOutOfTime && m_check->hasPassedListedTrials())
                leaveToTeacher(mark, result->reason);
            else if (mark.judged == Verdict::Wrong && m_copy &&
                     meetsGoalInCopy(*m_copy, lesson, *goal, mark.attempt))
                leaveToTeacher(mark, fitsOnlyTheCopy());
            else if (result->isInDoubt)
                leaveToTeacher(mark, QObject::tr("The code passes your trials, but not others between them. "
                                                 "No solution shows that those are fair, so look at it."));
            m_failed = m_failed.value_or(mark);
            m_check.reset();
            m_attempts.erase(m_attempts.begin(), result->met ? m_attempts.end() : m_attempts.begin() + 1);
            if (m_attempts.empty())
                m_tasks.push_back(result->met ? mark : m_failed.value_or(mark));
            m_failed = m_attempts.empty() ? std::nullopt : m_failed;
        }
        if (deadline.hasExpired())
            return false;
    }
    return true;
}

} // namespace framewise
