#pragma once

#include "core/analysis/guess.h"
#include "core/lesson/recipe.h"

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

    /// An empty run stands in until `setRecipe` gives the lesson one.
    void open(const Lesson& lesson, const Recipe& recipe);
    /// For a change to the lesson that leaves its runs alone, such as a new step.
    void reviseLesson(const Lesson& lesson);
    /// True if that changes what was guessed about the run on screen.
    bool correct(const Corrections& corrections);
    /// If only the inputs differ, the run on screen takes them, and this is the first frame that changes.
    std::optional<int> setRecipe(const Recipe& recipe);
    /// Puts the pending run on screen, and gives the table there that stands for this one of the crowd's.
    Identity adoptPending(Identity member);
    /// Gives up a pending run that has failed, and keeps the one on screen.
    void rejectPending();
    void pin(const std::optional<Recipe>& recipe);
    /// All the runs keep a column for each of these.
    void watch(const QList<Formula>& formulas);

    Status status() const
    {
        return m_pending ? Status::Pending : m_problem ? Status::Broken : Status::Current;
    }
    /// With what was guessed in place of what it leaves unsaid.
    const Lesson& lesson() const { return m_lesson; }
    const Guess& guess() const { return m_guess; }
    const Recipe& recipe() const { return m_recipe; }
    const std::optional<Problem>& problem() const { return m_problem; }
    Run& shown() const { return *m_shown; }
    const QString& shownVariant() const { return m_shownRecipe.variant; }
    bool showsStandIn() const { return m_showsStandIn; }
    /// The pending run, or else the one on screen.
    Run& newest() const { return m_pending ? *m_pending : *m_shown; }
    const std::optional<Recipe>& pinnedRecipe() const { return m_pinnedRecipe; }
    /// Null if there is none.
    const std::shared_ptr<Run>& pinned() const { return m_pinned; }

    /// A formula of the run on screen, for the same body in the pinned run.
    Formula inPinned(const Formula& formula) const;
    /// The formulas that have columns, as another run would know them.
    const QList<Formula>& watched() const { return m_watched; }
    double secondsPerFrame() const { return m_secondsPerFrame; }

private:
    void guessAgain();
    void applyGuess();
    void watchInPinned();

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
    /// By a table of the run on screen: its counterpart in the pinned run, once that has been asked for.
    mutable QHash<Identity, Identity> m_inPinned;
    QList<Formula> m_watchedInShown;
    QList<Formula> m_watched;
    double m_secondsPerFrame = 1.0 / 30;
};

} // namespace framewise
