#pragma once

#include "core/analysis/guess.h"

namespace framewise {

/// The open lesson and its runs: the one on screen, a new script's while it catches up, and the pinned one.
class Runs
{
public:
    enum class Status : std::uint8_t {
        /// The run on screen is the recipe's.
        Current,
        /// The recipe has a new script or seed, whose run has not reached the cursor yet.
        Pending,
        /// The recipe has no run.
        Broken
    };

    Runs();

    /// Opens a lesson. Until `setRecipe` gives the lesson a run, that of `earlier` is shown, or else an empty
    /// one.
    void open(const Lesson& lesson, const Recipe& recipe, const std::optional<Recipe>& earlier = {});
    /// Takes a change to the lesson that leaves its runs alone, such as a new step.
    void reviseLesson(const Lesson& lesson);
    /// Takes the user's corrections to the guess. Returns true if that changes what was guessed about the run
    /// on screen.
    bool correct(const Corrections& corrections);
    /// Starts a pending run for the recipe. If only the inputs differ, the run on screen takes them instead,
    /// and the first frame that changes is returned.
    std::optional<int> setRecipe(const Recipe& recipe);
    /// Puts the pending run on screen.
    void adoptPending();
    /// Makes a guessed stage hold all that the run on screen has computed. Returns true if that changes it.
    bool fitStage();
    /// Gives up a pending run that has failed, and keeps the one on screen.
    void rejectPending();
    void pin(const std::optional<Recipe>& recipe);
    /// Sets the subject, which every run then finds for itself.
    void follow(const Subject& subject);
    /// Says which of the pinned run's tables draws the followed shape.
    void setPinnedOwner(Identity owner);
    /// Every run keeps a column for each of these formulas, as well as for the lesson's own values.
    void watchAlso(const QList<Formula>& formulas);

    Status status() const
    {
        return m_pending ? Status::Pending : m_problem ? Status::Broken : Status::Current;
    }
    /// The lesson, with what was guessed in place of what it leaves unsaid.
    const Lesson& lesson() const { return m_lesson; }
    const Guess& guess() const { return m_guess; }
    const Recipe& recipe() const { return m_recipe; }
    const std::optional<Problem>& problem() const { return m_problem; }
    Run& shown() const { return *m_shown; }
    const Recipe& shownRecipe() const { return m_shownRecipe; }
    const QString& shownVariant() const { return m_shownRecipe.variant; }
    bool showsStandIn() const { return m_showsStandIn; }
    /// The pending run, or else the one on screen.
    Run& newest() const { return m_pending ? *m_pending : *m_shown; }
    const std::optional<Recipe>& pinnedRecipe() const { return m_pinnedRecipe; }
    /// The pinned run, or null if there is none.
    const std::shared_ptr<Run>& pinned() const { return m_pinned; }

    const Subject& subject() const { return m_subject; }

private:
    void guessAgain();
    void timePinnedRun();
    void watch();

    Lesson m_lesson;
    Guess m_guess;
    Corrections m_corrections;
    Recipe m_recipe;
    std::optional<Problem> m_problem;
    Recipe m_shownRecipe;
    std::unique_ptr<Run> m_shown;
    bool m_showsStandIn = true;
    std::unique_ptr<Run> m_pending;
    std::optional<Recipe> m_pinnedRecipe;
    std::shared_ptr<Run> m_pinned;
    Timing m_pinnedTiming;
    Identity m_pinnedOwner = ShapeKey::nobody;

    Subject m_subject;
    QList<Formula> m_alsoWatched;
};

/// Runs a recipe ahead of the cursor, apart from the run on screen, so that axes can be sized before play
/// starts.
class Forecast
{
public:
    /// Starts a forecast that watches the same values as the run `like`. Nothing happens if the forecast
    /// already has this recipe, these values and this length.
    void prepare(const Recipe& recipe, const Run& like, int frames);
    bool hasCodeOf(const Recipe& recipe) const { return m_frames > 0 && m_recipe.hasCodeOf(recipe); }
    bool isDone() const { return !m_run; }
    /// A slow script is given up after a few calls, with the frames that it has reached.
    void proceed(QDeadlineTimer deadline);
    const Columns& columns() const { return m_columns; }

private:
    Recipe m_recipe;
    std::tuple<QList<Formula>, Subject, Timing> m_watched;
    int m_frames = 0;
    int m_slicesLeft = 0;
    std::shared_ptr<Run> m_run;
    Columns m_columns;
};

} // namespace framewise
