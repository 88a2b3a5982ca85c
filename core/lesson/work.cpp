#include "core/lesson/work.h"

#include "core/lesson/datasection.h"

#include <QCryptographicHash>
#include <QObject>
#include <QRegularExpression>

namespace framewise {
namespace {

DraftKey keyFor(const QString& step, const QString& variant)
{
    return {step.isEmpty() ? variant : QString(), step};
}

} // namespace

bool isBlank(const QList<double>& answer)
{
    return std::ranges::all_of(answer, [](double value) { return std::isnan(value); });
}

bool hasAnswer(const AnswerSheet& sheet, const QString& step)
{
    return !isBlank(sheet.answers.value(step)) || sheet.unread.contains(step) ||
           !sheet.written.value(step).trimmed().isEmpty();
}

bool sameAnswer(const QList<double>& one, const QList<double>& other)
{
    return std::ranges::equal(one, other, [](double left, double right) { return sameValue(left, right); });
}

Recipe startOf(const Lesson& lesson, const DraftKey& key)
{
    const WalkthroughStep* step = lesson.step(key.step);
    try {
        return step ? recipeOf(lesson, step->run) : recipeOf(lesson, key.variant);
    } catch (const Failure&) {
        return recipeOf(lesson);
    }
}

Recipe startOfChallenge(const Lesson& lesson, const Goal& goal)
{
    const WalkthroughStep* step = lesson.challengeOf(goal);
    return startOf(lesson, {{}, step ? step->id : QString()});
}

void keepAsDraft(const Lesson& lesson, Versions& versions)
{
    if (versions.recipe == startOf(lesson, versions.key))
        versions.drafts.remove(versions.key);
    else
        versions.drafts[versions.key] = versions.recipe;
}

Versions fittedTo(const Lesson& lesson, Versions versions)
{
    const auto fit = [&lesson](Recipe& recipe) {
        recipe.folder = lesson.folder;
        recipe.fps = lesson.fps;
    };
    std::ranges::for_each(versions.drafts, fit);
    fit(versions.recipe);
    return versions;
}

Drafts draftsOf(const Lesson& lesson, const SavedDrafts& saved)
{
    Drafts drafts;
    for (auto [step, overrides] : saved) {
        const DraftKey key = keyFor(step, overrides.variant);
        // A draft outlives its variant, which the teacher may have renamed.
        if (!lesson.variant(overrides.variant))
            overrides.variant.clear();
        drafts[key] = recipeOf(lesson, overrides);
    }
    return drafts;
}

Work workOf(const Lesson& lesson)
{
    const SavedWork saved = lesson.saved.value_or(SavedWork{});
    Work work{{keyFor(saved.step, saved.run.variant), openingRecipe(lesson), {}},
              saved.frame,
              saved.sheet,
              saved.additions,
              saved.twinDrafts,
              saved.data};
    keepAsDraft(lesson, work.versions);
    work.versions.drafts.insert(draftsOf(lesson, saved.drafts));
    return work;
}

Work workOf(const Lesson& lesson, const Recipe& onScreen)
{
    Work work = workOf(lesson);
    Versions& versions = work.versions;
    if (onScreen.variant != versions.recipe.variant)
        versions.key = {onScreen.variant, {}};
    versions.recipe = onScreen;
    if (!versions.drafts.contains(versions.key))
        keepAsDraft(lesson, versions);
    return work;
}

bool includes(const Work& whole, const Work& part)
{
    const QList<Recipe> drafts = whole.versions.drafts.values() << whole.versions.recipe;
    const auto hasDraft = [&](const Recipe& draft) { return drafts.contains(draft); };
    const auto keepsAnswer = [&](const QString& id) {
        return sameAnswer(part.sheet.answers[id], whole.sheet.answers[id]) &&
               part.sheet.written[id] == whole.sheet.written[id];
    };
    const auto hasCurve = [&](const Formula& curve) { return whole.additions.curves.contains(curve); };
    const auto hasTwinDraft = [&](const SavedDrafts::value_type& draft) {
        const auto terms = [](const Overrides& run) {
            return std::tie(run.script, run.modules, run.seed, run.inputs);
        };
        return std::ranges::any_of(
            whole.twinDrafts, [&](const auto& other) { return terms(other.second) == terms(draft.second); });
    };
    return std::ranges::all_of(part.versions.drafts, hasDraft) &&
           std::ranges::all_of(part.twinDrafts, hasTwinDraft) &&
           std::ranges::all_of(part.sheet.answers.keys() + part.sheet.written.keys(), keepsAnswer) &&
           std::ranges::all_of(part.additions.curves, hasCurve) &&
           (!part.data || (whole.data && savedDataText(*whole.data) == savedDataText(*part.data))) &&
           part.additions.sliders.size() <= whole.additions.sliders.size() &&
           (part.sheet.name.isEmpty() || part.sheet.name == whole.sheet.name);
}

Recipe codeAlone(const Lesson& lesson, const Goal& goal, Recipe recipe)
{
    const Recipe start =
        lesson.challengeOf(goal) ? startOfChallenge(lesson, goal) : startOf(lesson, {recipe.variant, {}});
    recipe.inputs = start.inputs;
    recipe.seed = start.seed;
    return recipe;
}

std::vector<Recipe> attemptsAt(const Lesson& lesson, const Versions& versions, const Goal& goal)
{
    std::vector<Recipe> attempts;
    const auto add = [&](const Recipe& tried) {
        const Recipe recipe = codeAlone(lesson, goal, tried);
        if (std::ranges::find(attempts, recipe) == attempts.end())
            attempts.push_back(recipe);
    };
    for (const WalkthroughStep& step : lesson.steps) {
        if (const DraftKey key{{}, step.id}; step.goal == goal.id && versions.drafts.contains(key))
            add(versions.drafts[key]);
    }
    // A try at one challenge is no answer to another.
    if (const WalkthroughStep* shown = lesson.step(versions.key.step);
        !shown || shown->goal.isEmpty() || shown->goal == goal.id)
        add(versions.recipe);
    for (const DraftKey& key : versions.drafts.keys()) {
        const Variant* variant = lesson.variant(key.variant);
        if (key.step.isEmpty() && !(variant && variant->isSolution))
            add(versions.drafts[key]);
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
    if (!saved || !saved->run.script || saved->base == fingerprint(lesson.script.text))
        return std::nullopt;
    return Problem{
        saved->run.line,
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
    const Goal* goal = lesson.goal(step.goal);
    return withoutValues(step.caption.isEmpty() && goal ? goal->text : step.caption);
}

QString draftTitle(const Lesson& lesson, const DraftKey& key)
{
    if (!key.step.isEmpty()) {
        const WalkthroughStep* step = lesson.step(key.step);
        return QObject::tr("Step %1").arg(step ? QString::number(lesson.indexOf(step) + 1) : key.step);
    }
    const Variant* variant = lesson.variant(key.variant);
    if (variant && !variant->title.isEmpty())
        return variant->title;
    return key.variant.isEmpty() ? QObject::tr("Original") : key.variant;
}

} // namespace framewise
