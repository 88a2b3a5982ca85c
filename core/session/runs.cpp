#include "core/session/runs.h"

#include "core/analysis/guessedstage.h"
#include "core/lesson/reader.h"

namespace framewise {

Runs::Runs()
{
    open(lessonFromScript({}, {}), {});
}

void Runs::open(const Lesson& lesson, const Recipe& recipe, const std::optional<Recipe>& earlier)
{
    m_lesson = lesson;
    m_guess = {};
    m_corrections.clear();
    m_recipe = recipe;
    m_shownRecipe = earlier.value_or(Recipe{
        .variant = recipe.variant, .script = QStringLiteral("function update() end"), .fps = recipe.fps});
    m_shown = startRun(m_shownRecipe);
    m_shown->advanceTo(0);
    m_showsStandIn = !earlier;
    m_subject = lesson.subject();
    m_alsoWatched.clear();
    m_pending.reset();
    m_problem.reset();
    pin(std::nullopt);
    if (earlier)
        guessAgain();
}

std::optional<int> Runs::setRecipe(const Recipe& recipe)
{
    if (m_recipe == recipe && m_pending)
        return std::nullopt;
    m_recipe = recipe;
    m_pending.reset();
    m_problem.reset();
    try {
        Recipe withOldInputs = recipe;
        withOldInputs.inputs = m_shownRecipe.inputs;
        if (withOldInputs != m_shownRecipe) {
            m_pending = startRun(recipe);
            watch();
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

void Runs::adoptPending()
{
    m_shown = std::move(m_pending);
    m_shownRecipe = m_recipe;
    m_showsStandIn = false;
    guessAgain();
}

bool Runs::fitStage()
{
    const bool isReframed = m_shown->project().framework().hasScene && fitFramingToRun(m_guess, *m_shown);
    if (!isReframed && (m_guess.framing || !fitStageToRun(m_guess, m_shown->columns())))
        return false;
    m_lesson = pictured(std::move(m_lesson), m_shown->project(), m_guess);
    watch();
    return true;
}

void Runs::reviseLesson(const Lesson& lesson)
{
    if (std::exchange(m_lesson, lesson).guessesPicture != lesson.guessesPicture && !m_showsStandIn)
        guessAgain();
    m_lesson = pictured(std::move(m_lesson), m_shown->project(), m_guess);
    timePinnedRun();
}

bool Runs::correct(const Corrections& corrections)
{
    if (std::exchange(m_corrections, corrections) == corrections || m_showsStandIn)
        return false;
    m_guess = {};
    guessAgain();
    timePinnedRun();
    return true;
}

void Runs::guessAgain()
{
    m_guess = guessFor(m_lesson, m_shownRecipe, *m_shown, m_corrections, m_guess);
    m_lesson = pictured(std::move(m_lesson), m_shown->project(), m_guess);
    watch();
}

void Runs::rejectPending()
{
    m_problem = std::exchange(m_pending, nullptr)->error();
}

void Runs::pin(const std::optional<Recipe>& recipe)
{
    m_pinned = recipe ? startRun(*recipe) : nullptr;
    m_pinnedRecipe = recipe;
    m_pinnedOwner = ShapeKey::nobody;
    timePinnedRun();
}

/// The pinned run's code may tell the time in another way than the code on screen does.
void Runs::timePinnedRun()
{
    if (m_pinnedRecipe)
        m_pinnedTiming = guessedTiming(m_lesson, *m_pinnedRecipe, *m_pinned, m_corrections);
    watch();
}

void Runs::follow(const Subject& subject)
{
    if (std::exchange(m_subject, subject) != subject)
        m_pinnedOwner = ShapeKey::nobody;
    watch();
}

void Runs::setPinnedOwner(Identity owner)
{
    if (std::exchange(m_pinnedOwner, owner) != owner)
        watch();
}

void Runs::watchAlso(const QList<Formula>& formulas)
{
    m_alsoWatched = formulas;
    watch();
}

void Runs::watch()
{
    QList<Formula> formulas = m_alsoWatched;
    for (const Body& body : m_lesson.bodiesOf(m_recipe.variant)) {
        for (const Motion& motion : body.motions)
            formulas << motion.position << motion.velocity << motion.timeStep << motion.reference;
    }
    for (const StageItem& item : m_lesson.stageOf(m_recipe.variant).items) {
        for (const char* key : item.kind->traced)
            formulas << item.formulas.value(QLatin1String(key));
    }
    formulas.removeIf([](const Formula& formula) { return formula.literal().has_value(); });
    m_shown->watch(formulas, m_subject, timingOf(m_lesson, m_shownRecipe, m_shown->project()));
    if (m_pending)
        m_pending->watch(formulas, m_subject, timingOf(m_lesson, m_recipe, m_pending->project()));
    if (!m_pinned)
        return;
    // In another run, the identity of a shape's owner may be that of some other object.
    Subject theirs = m_subject;
    if (theirs.shape && theirs.shape->owner != 0)
        theirs.shape->owner = m_pinnedOwner;
    m_pinned->watch(formulas, theirs, m_pinnedTiming);
}

void Forecast::prepare(const Recipe& recipe, const Run& like, int frames)
{
    constexpr int mostSlices = 6;
    QList<Formula> formulas;
    std::ranges::transform(like.columns().watches, std::back_inserter(formulas), &Columns::Watch::formula);
    const std::tuple watched(formulas, like.subject(), like.columns().timing);
    if (recipe == m_recipe && watched == m_watched && frames == m_frames)
        return;
    m_recipe = recipe;
    m_watched = watched;
    m_frames = frames;
    m_slicesLeft = mostSlices;
    m_run = startRun(recipe);
    m_run->watch(formulas, like.subject(), like.columns().timing);
}

void Forecast::proceed(QDeadlineTimer deadline)
{
    if (!m_run || (!m_run->advanceTo(m_frames, deadline) && --m_slicesLeft > 0))
        return;
    m_columns = m_run->columns();
    m_run.reset();
}

} // namespace framewise
