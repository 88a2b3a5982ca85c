#pragma once

#include "core/analysis/kinematics.h"
#include "core/session/playheadstate.h"

#include <QObject>

namespace framewise {

/// All that panes may know of the lesson, its runs and the cursor. Nothing can be changed through it, and
/// it hands out no `Run`. While long work goes on, it still shows the last moment.
class Session : public QObject
{
    Q_OBJECT
public:
    /// The run on screen, the one kept for comparison, or the one that is being brought to the target.
    enum class Which : std::uint8_t { Own, Pinned, Coming };

    Session(const Runs& runs, const PlayheadState& state) : m_runs(runs), m_state(state) {}

    // The code.
    const Lesson& lesson() const { return m_runs.lesson(); }
    const Recipe& recipe() const { return m_runs.recipe(); }
    const std::optional<Recipe>& pinned() const { return m_runs.pinnedRecipe(); }
    /// False while the run on screen is that of an older script.
    bool runIsCurrent() const { return m_runs.status() == Runs::Status::Current; }
    /// Why the recipe's script has no run of its own.
    const std::optional<Problem>& codeProblem() const { return m_runs.problem(); }
    /// True if that is so, and the panes still show the run of code that worked.
    bool showsEarlierCode() const { return codeProblem() && hasRun(); }
    /// False until some code of this lesson has reached the cursor.
    bool hasRun() const { return !m_runs.showsStandIn(); }

    // The cursor.
    const Moment& moment() const { return m_state.moment; }
    /// Where the cursor is, or is on its way to.
    Cursor target() const;
    /// The last frame that has been played, and so may be drawn.
    int horizon() const { return std::min(m_state.horizon, lastFrame()); }
    /// The cursor cannot pass this, so that a prediction's answer stays hidden.
    const std::optional<Cursor>& ceiling() const { return m_state.ceiling; }
    bool busy() const { return m_state.activity != PlayheadState::Activity::Resting; }
    bool replaying() const { return m_state.activity == PlayheadState::Activity::Replaying; }
    bool playing() const { return m_state.playing; }

    // The run on screen.
    const Program& program() const { return *m_runs.shown().program(); }
    const Project& project() const { return m_runs.shown().project(); }
    const Inputs& inputs() const { return m_runs.shown().inputs(); }
    const Journal& journal() const { return m_runs.shown().journal(); }
    /// The last frame that has been computed, and what stopped the one after it.
    int lastFrame() const { return m_runs.shown().lastFrame(); }
    const std::optional<Problem>& error() const { return m_runs.shown().error(); }
    const std::vector<Problem>& warnings() const { return m_runs.shown().warnings(); }
    const std::optional<NonFinite>& nonFinite() const { return m_state.nonFinite; }
    double fps() const { return m_runs.shown().fps(); }
    /// The stage shows what the program draws.
    bool draws() const { return moment().screen && project().draws(); }
    /// It has no bodies unless the lesson leaves them to be guessed.
    const Guess& guess() const { return m_runs.guess(); }
    double secondsPerFrame() const { return m_runs.secondsPerFrame(); }
    State stateAfterSetUp() const;
    /// Empty unless the formula is watched.
    const Column& column(const Formula& formula, Which which = Which::Own) const;
    /// The same for frames that have yet to be played, only to size axes by. Empty while a prediction waits.
    const Column& forecast(const Formula& formula, Which which = Which::Own) const;
    /// The pinned run's variables after the last whole frame; nothing if it has not got that far.
    std::optional<State> pinnedState() const;
    /// A bound formula, for the same body in the pinned run.
    Formula inPinned(const Formula& formula) const { return m_runs.inPinned(formula); }
    /// True while a new column is still being filled.
    bool hasGaps() const { return m_runs.shown().hasGaps(); }
    Kinematics kinematics(Axis axis) const { return {m_runs.shown(), motion(axis)}; }
    /// Frames first to last, for a spreadsheet.
    QString table(const QList<Formula>& columns, int first, int last, QChar separator,
                  QChar decimalPoint) const;
    /// Those that have held a boolean, a number or a string in a frame that has been played.
    QList<Formula> scalarVariables() const;

    // The lesson's formulas, for the body being followed.
    /// From 1, up to `bodyCount`.
    int followed() const { return member().slot; }
    const Member& member() const { return m_state.binding.followed; }
    const std::vector<Body>& bodies() const { return m_state.binding.bodies; }
    const std::optional<ShapeKey>& shape() const { return m_state.binding.shape; }
    const Body& body() const
    {
        return shape() ? m_state.binding.shapeBody : bodies()[lesson().crowd ? 0 : followed() - 1];
    }
    /// The call that draws the followed shape on the moment's screen, made yet or not; null if there is none.
    const DrawingCall* shapeCall() const;
    int bodyCount() const;
    Formula bound(const Formula& formula) const { return lesson().bound(formula, member()); }
    const Stage& stage() const { return lesson().stageOf(m_runs.shownVariant()); }
    const Motion& motion(Axis axis) const { return body().along(axis); }
    /// The positions and velocities that exist.
    QList<Formula> motionValues() const;
    /// Such as "px/frame".
    QString velocityUnit() const;
    std::optional<Quantity> quantityOf(const QString& name) const;
    /// At the cursor.
    Value evaluate(const Formula& formula) const;
    QString fill(const QString& text, int digits = shownDigits) const;
    /// The first body's radius after set-up, in the stage's units.
    double usualRadius() const { return m_state.binding.usualRadius; }
    Calculator& calculator() const { return m_calculator; }

signals:
    /// Sent before the lesson is replaced, while indexes into it still hold.
    void closing();
    void opened();
    /// The lesson has been changed, and the run goes on. Indexes into it may no longer hold.
    void revised();
    void recipeChanged();
    /// The run, the cursor or anything else that the panes draw has changed.
    void moved();
    /// The run's script, or the body being followed, is another.
    void rebound();
    /// The body that the user picked is not in its list at the cursor, and another is followed in its place.
    void pickedBodyLeft();
    /// From 0 to 1; negative when the work is over.
    void progressed(double share);
    /// Sent again and again during a long replay, while the panes still show the moment before it.
    void replayLingers();
    void heard(const framewise::Event& event);
    void pinChanged();
    void ceilingChanged();

private:
    const Runs& m_runs;
    const PlayheadState& m_state;
    mutable Calculator m_calculator;
};

} // namespace framewise
