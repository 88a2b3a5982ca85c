#include "core/session/runs.h"

#include "core/analysis/counterpart.h"
#include "core/lesson/reader.h"

namespace framewise {

Runs::Runs()
{
    open(lessonFromScript({}, {}), {});
}

void Runs::open(const Lesson& lesson, const Recipe& recipe)
{
    m_lesson = lesson;
    m_guess = {};
    m_corrections.clear();
    m_recipe = recipe;
    m_shownRecipe = {.variant = recipe.variant, .script = QStringLiteral("function update() end")};
    m_shownRecipe.fps = recipe.fps;
    m_shown = startRun(m_shownRecipe);
    m_shown->advanceTo(0);
    m_showsStandIn = true;
    m_secondsPerFrame = 1 / m_shown->fps();
    m_pending.reset();
    m_problem.reset();
    pin(std::nullopt);
}

std::optional<int> Runs::setRecipe(const Recipe& recipe)
{
    m_recipe = recipe;
    m_pending.reset();
    m_problem.reset();
    try {
        if (!recipe.hasCodeOf(m_shownRecipe) || recipe.folder != m_shownRecipe.folder ||
            recipe.seed != m_shownRecipe.seed || recipe.fps != m_shownRecipe.fps ||
            recipe.variant != m_shownRecipe.variant) {
            m_pending = startRun(recipe);
            return std::nullopt;
        }
        const std::optional<int> changed = firstDifference(m_shown->inputs(), recipe.inputs);
        m_shown->setInputs(recipe.inputs);
        m_shownRecipe = recipe;
        return changed;
    } catch (const Failure& failure) {
        m_problem = failure.problem();
        return std::nullopt;
    }
}

Identity Runs::adoptPending(Identity member)
{
    const auto& crowd = m_lesson.crowd;
    const Identity counterpart =
        crowd && member != 0 ? counterpartOf(member, crowd->list, *m_shown, *m_pending) : 0;
    m_inPinned.clear();
    m_shown = std::move(m_pending);
    m_shownRecipe = m_recipe;
    m_showsStandIn = false;
    guessAgain();
    return counterpart;
}

void Runs::reviseLesson(const Lesson& lesson)
{
    const bool wasGuessing = std::exchange(m_lesson, lesson).guessesPicture;
    wasGuessing == lesson.guessesPicture || m_showsStandIn ? applyGuess() : guessAgain();
}

bool Runs::correct(const Corrections& corrections)
{
    if (std::exchange(m_corrections, corrections) == corrections || m_showsStandIn)
        return false;
    m_guess = {};
    guessAgain();
    return true;
}

void Runs::guessAgain()
{
    const bool isNeeded = m_lesson.guessesPicture && !m_shown->project().draws();
    m_guess = isNeeded ? guessMotion(m_shownRecipe, m_shown->error() ? m_shown->lastFrame() : limits::frames,
                                     m_corrections, m_guess)
                       : Guess();
    applyGuess();
}

void Runs::applyGuess()
{
    if (m_lesson.guessesPicture)
        showGuess(m_lesson, m_guess);
    // A program that draws is its own picture, and a click says what to plot.
    if (m_lesson.guessesPicture && m_shown->project().draws()) {
        m_lesson.bodies = {Body()};
        m_lesson.stage.items.clear();
        m_lesson.inSeconds = m_shown->project().isLove();
    }
    m_secondsPerFrame = framewise::secondsPerFrame(m_lesson, *m_shown);
}

void Runs::rejectPending()
{
    m_problem = std::exchange(m_pending, nullptr)->error();
}

void Runs::pin(const std::optional<Recipe>& recipe)
{
    m_pinned = recipe ? startRun(*recipe) : nullptr;
    m_pinnedRecipe = recipe;
    m_inPinned.clear();
    watchInPinned();
}

Formula Runs::inPinned(const Formula& formula) const
{
    return formula.inOtherRun([this](Identity member, const Path& list) {
        if (m_pinned && !m_inPinned.contains(member))
            m_inPinned[member] = counterpartOf(member, list, *m_shown, *m_pinned);
        return m_inPinned.value(member);
    });
}

void Runs::watchInPinned()
{
    if (!m_pinned)
        return;
    QList<Formula> formulas;
    for (const Formula& formula : std::as_const(m_watchedInShown))
        formulas << inPinned(formula);
    m_pinned->watch(formulas);
}

void Runs::watch(const QList<Formula>& formulas)
{
    m_shown->watch(formulas);
    m_watched.clear();
    std::ranges::transform(formulas, std::back_inserter(m_watched), &Formula::bySlot);
    if (m_pending)
        m_pending->watch(m_watched);
    m_watchedInShown = formulas;
    watchInPinned();
}

} // namespace framewise
