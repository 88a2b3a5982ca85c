#include "core/lesson/work.h"

#include <QCryptographicHash>
#include <QObject>
#include <QRegularExpression>

namespace framewise {
namespace {

DraftKey keyFor(const QString& step, const QString& variant)
{
    return {step.isEmpty() ? variant : QString(), step};
}

/// Format 1 had one recipe, which a challenge carried on from. With two, it cannot be told whose it is.
void carryIntoChallenge(const Lesson& lesson, Code& code)
{
    QStringList challenges;
    for (const WalkthroughStep& step : lesson.steps) {
        if (!step.goal.isEmpty() && step.run.variant == code.recipe.variant)
            challenges << step.id;
    }
    if (challenges.size() == 1)
        code.drafts[{{}, challenges.first()}] = code.recipe;
}

} // namespace

bool isBlank(const QList<double>& answer)
{
    return std::ranges::all_of(answer, [](double value) { return std::isnan(value); });
}

Recipe startOf(const Lesson& lesson, const DraftKey& key)
{
    const auto step = std::ranges::find(lesson.steps, key.step, &WalkthroughStep::id);
    try {
        return step == lesson.steps.end() || key.step.isEmpty() ? recipeOf(lesson, key.variant)
                                                                : recipeOf(lesson, step->run);
    } catch (const Failure&) {
        return recipeOf(lesson);
    }
}

void keepAsDraft(const Lesson& lesson, Code& code)
{
    if (code.recipe == startOf(lesson, code.key))
        code.drafts.remove(code.key);
    else
        code.drafts[code.key] = code.recipe;
}

Work workOf(const Lesson& lesson)
{
    const SavedWork saved = lesson.saved.value_or(SavedWork{});
    Work work{{keyFor(saved.step, saved.variant), openingRecipe(lesson), {}},
              saved.frame,
              saved.answers,
              saved.unreadAnswers,
              saved.additions,
              saved.firstAnswers,
              saved.name};
    keepAsDraft(lesson, work.code);
    if (lesson.format == 1 && saved.script)
        carryIntoChallenge(lesson, work.code);
    for (auto [step, overrides] : saved.drafts) {
        const DraftKey key = keyFor(step, overrides.variant);
        // A draft outlives its variant, which the teacher may have renamed.
        if (!lesson.variant(overrides.variant))
            overrides.variant.clear();
        work.code.drafts[key] = recipeOf(lesson, overrides);
    }
    return work;
}

Work workOf(const Lesson& lesson, const Recipe& onScreen)
{
    Work work = workOf(lesson);
    Code& code = work.code;
    if (onScreen.variant != code.recipe.variant)
        code.key = {onScreen.variant, {}};
    code.recipe = onScreen;
    if (!code.drafts.contains(code.key))
        keepAsDraft(lesson, code);
    return work;
}

bool includes(const Work& whole, const Work& part)
{
    const auto sameNumbers = [](const QList<double>& a, const QList<double>& b) {
        return std::ranges::equal(a, b, [](double left, double right) { return sameValue(left, right); });
    };
    const QList<Recipe> drafts = whole.code.drafts.values() << whole.code.recipe;
    return std::ranges::all_of(part.code.drafts,
                               [&](const Recipe& draft) { return drafts.contains(draft); }) &&
           std::ranges::all_of(
               part.answers.keys(),
               [&](const QString& id) { return sameNumbers(part.answers[id], whole.answers[id]); }) &&
           std::ranges::all_of(
               part.additions.curves,
               [&](const Formula& curve) { return whole.additions.curves.contains(curve); }) &&
           part.additions.sliders.size() <= whole.additions.sliders.size() &&
           (part.name.isEmpty() || part.name == whole.name);
}

Recipe codeAlone(const Lesson& lesson, const Goal& goal, Recipe recipe)
{
    const auto step = std::ranges::find(lesson.steps, goal.id, &WalkthroughStep::goal);
    const Recipe start =
        startOf(lesson, step == lesson.steps.end() ? DraftKey{recipe.variant, {}} : DraftKey{{}, step->id});
    recipe.inputs = start.inputs;
    recipe.seed = start.seed;
    return recipe;
}

std::vector<Recipe> attemptsAt(const Lesson& lesson, const Code& code, const Goal& goal)
{
    std::vector<Recipe> attempts;
    const auto add = [&](const Recipe& tried) {
        const Recipe recipe = codeAlone(lesson, goal, tried);
        if (std::ranges::find(attempts, recipe) == attempts.end())
            attempts.push_back(recipe);
    };
    for (const WalkthroughStep& step : lesson.steps) {
        if (const DraftKey key{{}, step.id}; step.goal == goal.id && code.drafts.contains(key))
            add(code.drafts[key]);
    }
    // A try at one challenge is no answer to another.
    const auto shown = std::ranges::find(lesson.steps, code.key.step, &WalkthroughStep::id);
    if (code.key.step.isEmpty() || shown == lesson.steps.end() || shown->goal.isEmpty() ||
        shown->goal == goal.id)
        add(code.recipe);
    for (const DraftKey& key : code.drafts.keys()) {
        const Variant* variant = lesson.variant(key.variant);
        if (key.step.isEmpty() && !(variant && variant->isSolution))
            add(code.drafts[key]);
    }
    return attempts;
}

QString fingerprint(const QString& text)
{
    return QString::fromLatin1(
        QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).left(6).toHex());
}

std::optional<Problem> overriddenScript(const Lesson& lesson)
{
    const auto& saved = lesson.saved;
    if (!saved || !saved->script || saved->base == fingerprint(lesson.script.text))
        return std::nullopt;
    return Problem{
        saved->line,
        saved->base.isEmpty()
            ? QObject::tr("The code in this file's saved work runs in place of the lesson's own script.")
            : QObject::tr("The lesson's script has changed since this work was saved, and the saved code "
                          "runs in its place.")};
}

QString withoutValues(QString text)
{
    static const QRegularExpression formula(QStringLiteral(R"(\{[^{}]*\})"));
    return text.replace(formula, QStringLiteral("…")).simplified();
}

QString stepTitle(const Lesson& lesson, const WalkthroughStep& step)
{
    const auto goal = std::ranges::find(lesson.goals, step.goal, &Goal::id);
    return withoutValues(step.caption.isEmpty() && goal != lesson.goals.end() ? goal->text : step.caption);
}

QString draftTitle(const Lesson& lesson, const DraftKey& key)
{
    if (!key.step.isEmpty()) {
        const auto step = std::ranges::find(lesson.steps, key.step, &WalkthroughStep::id);
        return QObject::tr("Step %1").arg(
            step == lesson.steps.end() ? key.step : QString::number(step - lesson.steps.begin() + 1));
    }
    const Variant* variant = lesson.variant(key.variant);
    if (variant && !variant->title.isEmpty())
        return variant->title;
    return key.variant.isEmpty() ? QObject::tr("Original") : key.variant;
}

} // namespace framewise
