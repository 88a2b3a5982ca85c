#include "core/marking/copies.h"

#include "core/analysis/goals.h"
#include "core/script/text.h"

namespace framewise {
namespace {

/// The most time for a copy's own code, which a student may have made endless.
constexpr std::chrono::seconds timeForCopy{1};

bool hasSameRun(const Lesson& copy, const Lesson& lesson, const QString& id)
{
    const WalkthroughStep* theirs = copy.step(id);
    const WalkthroughStep* ours = lesson.step(id);
    if (!theirs || !theirs->question || !ours || !ours->question)
        return true;
    const auto start = [](const WalkthroughStep& step) {
        const Place until = step.question.value_or(Question()).until;
        return std::tuple(step.at.frame, step.at.event, until.frame, until.event, until.occurrence,
                          step.run.variant, step.run.set, step.run.seed, step.run.inputs);
    };
    return start(*theirs) == start(*ours) && copy.seed == lesson.seed &&
           isSameCode(theirs->run.script.value_or(copy.script.text),
                      ours->run.script.value_or(lesson.script.text), *lesson.language);
}

bool hasSameWords(const Question& one, const Question& other)
{
    const auto choices = [](const Question& question) {
        QSet<QString> texts;
        for (const Choice& choice : question.choices)
            texts << choice.text;
        return texts;
    };
    const auto terms = [](const Question& q) {
        return std::tie(q.kind, q.prompt, q.unit, q.columns, q.axis, q.range);
    };
    return terms(one) == terms(other) && choices(one) == choices(other);
}

} // namespace

bool hasScriptOf(const Lesson& copy, const Lesson& lesson)
{
    return copy.language == lesson.language &&
           isSameCode(copy.script.text, lesson.script.text, *lesson.language);
}

bool isWorkOn(const Lesson& copy, const Lesson& lesson)
{
    const auto isShared = [&lesson](const WalkthroughStep& step) {
        return !step.caption.isEmpty() &&
               std::ranges::count(lesson.steps, step.caption, &WalkthroughStep::caption) > 0;
    };
    return copy.fileText.isEmpty() || copy.title == lesson.title || hasScriptOf(copy, lesson) ||
           2 * std::ranges::count_if(copy.steps, isShared) > std::ssize(copy.steps);
}

QString remarkOnCopy(const Lesson& copy, const Lesson& lesson)
{
    if (copy.fileText.isEmpty())
        return {};
    if (!hasScriptOf(copy, lesson))
        return QObject::tr("The lesson's script in this file differs from yours.");
    const auto conditions = [](const Goal& goal) {
        QList<Formula> all{goal.frames};
        for (const Check& check : goal.checks)
            all << check.always << check.eventually << check.finally;
        return std::pair(all, goal.trials.size());
    };
    if (!std::ranges::equal(copy.goals, lesson.goals, {}, conditions, conditions))
        return QObject::tr("The goals in this file differ from yours.");
    QStringList numbers;

    int number = 0;
    for (const WalkthroughStep& step : lesson.steps) {
        number += step.question ? 1 : 0;
        if (const WalkthroughStep* given = copy.step(step.id);
            step.question && !(given && hasSameRun(copy, lesson, step.id) &&
                               hasSameWords(*step.question, given->question.value_or(Question()))))
            numbers << QString::number(number);
    }
    return numbers.isEmpty() ? QString()
                             : QObject::tr("These questions differ from yours in this file: %1.")
                                   .arg(numbers.join(QStringLiteral(", ")));
}

std::optional<double> choiceInLesson(const Question& copied, const Question& question, double chosen)
{
    const auto numberOf = [](const Question& in, const QString& text) {
        const auto found = std::ranges::find(in.choices, text, &Choice::text);
        return found == in.choices.end() ? std::nullopt
                                         : std::optional(static_cast<double>(found - in.choices.begin() + 1));
    };
    if (!(chosen >= 1 && chosen <= static_cast<double>(copied.choices.size())))
        return chosen;
    const auto index = static_cast<std::size_t>(chosen) - 1;
    if (index < question.choices.size() && question.choices[index].text == copied.choices[index].text)
        return chosen;
    if (const auto moved = numberOf(question, copied.choices[index].text))
        return moved;
    // A choice has only been reworded if all that can be recognised is still in its place.
    for (std::size_t other = 0; other < copied.choices.size(); ++other) {
        if (numberOf(question, copied.choices[other].text).value_or(other + 1) !=
            static_cast<double>(other + 1))
            return std::nullopt;
    }
    return copied.choices.size() == question.choices.size() ? std::optional(chosen) : std::nullopt;
}

std::optional<PosedQuestion> posedInCopy(const Lesson& copy, const Lesson& lesson, const QString& step)
{

    if (hasSameRun(copy, lesson, step))
        return std::nullopt;
    Lesson keyed = copy;
    keyed.isHomework = false;
    WalkthroughStep asked = *copy.step(step);
    Question question = lesson.step(step)->question.value_or(Question());
    question.until = asked.question.value_or(Question()).until;
    asked.question = question;
    try {
        std::unique_ptr<Run> run;
        return sceneOf(keyed, asked, run, timeForCopy).value_or(Scene()).question;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

bool meetsGoalInCopy(const Lesson& copy, const Lesson& lesson, const Goal& goal, const Recipe& attempt)
{
    return copy.isHomework && !hasScriptOf(copy, lesson) &&
           GoalCheck(copy, goal, attempt).proceed(timeForCopy).value_or(GoalResult()).met;
}

} // namespace framewise
