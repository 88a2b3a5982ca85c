#pragma once

#include "core/analysis/kinematics.h"
#include "core/analysis/nonfinite.h"
#include "core/explanation/causes.h"
#include "core/explanation/working.h"
#include "core/lab/traces.h"
#include "core/run/chart.h"
#include "core/session/moment.h"
#include "core/session/runs.h"

#include <QCoreApplication>

namespace framewise {

/// The lesson's formulas, tied to the script on screen and to the subject.
struct Binding {
    /// The subject's number among the bodies, or its slot in its list, counted from 1.
    int slot = 1;
    /// False while the subject is not in its list. The slot is then the last one that it had.
    bool isPresent = true;
    /// What labels call the subject. It has no name while another body may be in its slot.
    Alias shown;
    /// The lesson's bodies. Any of their formulas whose variables the script lacks is left empty.
    std::vector<Body> bodies{1};
    /// The body that the graphs show. It is one of `bodies`, or is made for the followed shape.
    Body followed;
    /// The quantity that each name in the code stands for. A field goes by the name after its dot.
    QHash<QString, Quantity> quantities;
    /// The radius of the first body after set-up, in the stage's units.
    double usualRadius = 10;
};

/// Where the playhead stands. Only `Playhead` changes it, and `Session` shows it.
struct PlayheadState {
    enum class Activity : std::uint8_t { Resting, Replaying, Searching };

    Moment moment;
    Binding binding;
    Activity activity = Activity::Resting;
    /// The cursor that a replay is on its way to.
    Cursor target;
    /// The last frame that has been played.
    int horizon = 0;
    std::optional<Cursor> ceiling;
    bool playing = false;
    /// How far the replay or the search under way has got, from 0 to 1.
    double progress = 0;
    /// The events that the cursor has passed on its latest way forward.
    std::vector<Event> heard;
    /// The run's first NaN or infinity, once the run has been played that far.
    std::optional<NonFinite> nonFinite;
    /// The forecasts for the run on screen and for the pinned one.
    std::array<Forecast, 2> forecasts;
    /// A program with its own loop is being run on to its end.
    bool isLookingAhead = false;
    /// The charts of the last run that got there. They keep the graphs in place meanwhile.
    Charts earlierCharts;
    /// The user's measurements, which take the place of the lesson's.
    std::optional<RealData> ownData;
    /// A step that asks about the lesson's measurements has those on screen, and the user's own wait.
    bool holdsLessonData = false;
    std::vector<DataTrace> traces;
    /// The measurements and the unit of time that the traces were made from.
    std::pair<RealData, double> traced;
};

/// All that panes may know of the lesson, its runs and the cursor. Nothing can be changed through it, and
/// it hands out no `Run`. While long work goes on, it still shows the last moment.
class Session
{
    Q_DECLARE_TR_FUNCTIONS(framewise::Session)

public:
    /// The run on screen, the one kept for comparison, or the one that is being brought to the target.
    enum class Which : std::uint8_t { Own, Pinned, Coming };

    Session(const Runs& runs, const PlayheadState& state) : m_runs(runs), m_state(state) {}

    // The code.
    const Lesson& lesson() const { return m_runs.lesson(); }
    const Language& language() const { return *lesson().language; }
    const Recipe& recipe() const { return m_runs.recipe(); }
    const std::optional<Recipe>& pinned() const { return m_runs.pinnedRecipe(); }
    /// False while the run on screen is that of an older script.
    bool runIsCurrent() const { return m_runs.status() == Runs::Status::Current; }
    /// Why the recipe's script has no run of its own.
    const std::optional<Problem>& codeProblem() const { return m_runs.problem(); }
    /// True if the recipe's script has no run, and the panes still show the run of earlier code that worked.
    bool showsEarlierCode() const { return codeProblem() && hasRun(); }
    const Recipe& shownRecipe() const { return m_runs.shownRecipe(); }
    /// False until some code of this lesson has reached the cursor.
    bool hasRun() const { return !m_runs.showsStandIn(); }

    /// The measurements that are laid over the run.
    const RealData& data() const
    {
        return m_state.ownData && !holdsLessonData() ? *m_state.ownData : lesson().data;
    }
    bool holdsLessonData() const { return m_state.holdsLessonData; }
    const std::optional<RealData>& ownData() const { return m_state.ownData; }
    /// The columns of those that are on show. There are none while the measurements are hidden.
    const std::vector<DataTrace>& traces() const { return m_state.traces; }
    /// The trace that measures a value of the subject's, and the one that measures its position; null if none
    /// does.
    const DataTrace* traceOf(const Formula& value) const;
    const DataTrace* traceAlong(Axis axis) const;
    /// The frame in which the last point on show was measured; 0 if there is none.
    int lastDataFrame() const;
    /// True if the program or the measurements have a position along this axis.
    bool hasPosition(Axis axis) const { return !motion(axis).position.isEmpty() || traceAlong(axis); }

    // The cursor.
    const Moment& moment() const { return m_state.moment; }
    /// Where the cursor is, or is on its way to.
    Cursor target() const
    {
        return replaying() ? std::min(m_state.target, ceiling().value_or(m_state.target)) : moment().cursor;
    }
    /// The last frame that has been played, and so may be drawn.
    int horizon() const { return std::min(m_state.horizon, lastFrame()); }
    /// The cursor cannot pass this, so that a prediction's answer stays hidden.
    const std::optional<Cursor>& ceiling() const { return m_state.ceiling; }
    bool busy() const { return m_state.activity != PlayheadState::Activity::Resting; }
    bool replaying() const { return m_state.activity == PlayheadState::Activity::Replaying; }
    bool playing() const { return m_state.playing; }
    double progress() const { return m_state.progress; }
    const std::vector<Event>& heard() const { return m_state.heard; }

    // The run on screen.
    const Program& program() const { return *m_runs.shown().program(); }
    const Project& project() const { return m_runs.shown().project(); }
    const Framework& framework() const { return project().framework(); }
    const Inputs& inputs() const { return m_runs.shown().inputs(); }
    const Journal& journal() const { return m_runs.shown().journal(); }
    /// The last frame that has been computed, and what stopped the one after it.
    int lastFrame() const { return m_runs.shown().lastFrame(); }
    const std::optional<Problem>& error() const { return m_runs.shown().error(); }
    /// True if the program has come to its end, in `lastFrame`.
    bool hasEnded() const { return m_runs.shown().hasEnded(); }
    /// The frame beyond which the cursor cannot go, as far as is known.
    int lastPossibleFrame() const { return hasEnded() ? lastFrame() : limits::frames; }
    /// The frames that the timeline has before any are played.
    int length() const;
    /// The seconds of the run that one second of play shows at the usual speed. It is a power of ten.
    double timeScale() const;
    /// The frames that play then shows in a second, about this frame.
    double pace(int frame) const;
    /// How many frames a trail or an animation takes as one, so that it has about 30 for each second of play.
    int stride() const;
    /// The charts that the program has plotted, as they stand at the cursor.
    Charts charts(Which which = Which::Own) const;
    /// True while those are an earlier run's, since this one has yet to reach its own.
    bool showsEarlierCharts() const { return m_state.isLookingAhead && !m_state.earlierCharts.empty(); }
    /// What was plotted in a later frame than this may not be drawn yet.
    int chartHorizon() const;
    const std::vector<Problem>& warnings() const { return m_runs.shown().warnings(); }
    const std::optional<NonFinite>& nonFinite() const { return m_state.nonFinite; }
    double fps() const { return m_runs.shown().fps(); }
    /// The stage shows what the program draws.
    bool draws() const { return moment().screen && project().draws(); }
    /// The stage shows the program's own scene.
    bool hasWorld() const { return moment().screen && guess().framing; }
    /// That program is waiting for a click or a key at the cursor.
    bool isPrompting() const
    {
        return moment().screen && moment().screen->world && !moment().screen->world->prompt.isEmpty();
    }
    /// What was guessed about the script. It has no bodies unless the lesson leaves them to be guessed.
    const Guess& guess() const { return m_runs.guess(); }
    const Times& times() const { return m_runs.shown().times(); }
    State stateAfterSetUp() const;
    const Columns& columns(Which which = Which::Own) const;
    const Column& column(const Formula& formula, Which which = Which::Own) const
    {
        return columns(which).of(formula);
    }
    /// The columns of frames that have yet to be played, which are only for sizing axes. They are empty while
    /// a prediction waits for its answer.
    const Columns& forecast(Which which = Which::Own) const;
    /// The frame of that run which is at the same time as this one of the run on screen.
    double frameIn(Which which, double frame) const
    {
        return which == Which::Pinned ? times().frameIn(*columns(which).times, frame) : frame;
    }
    /// True while a new column is still being filled.
    bool hasGaps() const { return m_runs.shown().hasGaps(); }
    Kinematics kinematics(Axis axis) const { return {m_runs.shown(), motion(axis)}; }
    /// The values in the frames from `first` to `last`, as text for a spreadsheet.
    QString table(const QList<Formula>& columns, int first, int last, QChar separator, QChar decimalPoint,
                  const std::vector<DataColumn>& beside = {}) const;
    /// The variables that have held a boolean, a number or a string in a frame that has been played.
    QList<Formula> scalarVariables() const;

    // The lesson's formulas, for the subject.
    const Subject& subject() const { return m_runs.subject(); }
    /// The subject's number or slot, from 1 up to `bodyCount`.
    int followed() const { return m_state.binding.slot; }
    /// False while the subject is not in its list.
    bool isPresent() const { return m_state.binding.isPresent; }
    bool followsShape() const { return subject().shape.has_value(); }
    const Alias& alias() const { return m_runs.shown().alias(); }
    const std::vector<Body>& bodies() const { return m_state.binding.bodies; }
    const Body& body() const { return m_state.binding.followed; }
    /// True for the one of `bodies` that is followed.
    bool isFollowed(int body) const
    {
        return !followsShape() && body == (lesson().crowd ? 0 : followed() - 1);
    }
    /// The call that draws the followed shape on the moment's screen, made yet or not; null if there is none.
    const DrawingCall* shapeCall() const;
    int bodyCount() const;
    /// The object whose `pos` is this body's position; 0 if there is none.
    Identity solidOfBody(const Body& body) const;
    /// The formula, with the path and the label that it has for the subject.
    Formula bound(const Formula& formula) const;
    /// What the program's language calls a variable or a formula that is kept as this Lua.
    QString written(const QString& lua) const;
    const Stage& stage() const { return lesson().stageOf(m_runs.shownVariant()); }
    const Motion& motion(Axis axis) const { return body().along(axis); }
    /// The positions and velocities that exist.
    QList<Formula> motionValues() const;
    /// The units of the subject's position and velocity, such as "px" and "px/frame".
    QString positionUnit(Axis axis = Axis::Horizontal) const;
    QString velocityUnit(Axis axis = Axis::Horizontal) const;
    std::optional<Quantity> quantityOf(const QString& name) const;
    /// The value of a formula at the cursor, or at the same moment of the pinned run.
    Value evaluate(const Formula& formula, Which which = Which::Own, QString* error = nullptr) const;
    /// The value of a formula at the cursor, with further names that `extra` supplies. `extra` gives nothing
    /// for any other path.
    Value evaluateWith(const Formula& formula,
                       const std::function<std::optional<Value>(const Path&)>& extra) const;
    ShownWorking workingOf(const Execution& execution) const { return shownWorking(execution, m_calculator); }
    /// What can be asked about the values in the cursor's statement.
    QList<Cause> causes() const
    {
        return causesOfValues(*moment().explanation, moment().cursor.statement, m_calculator);
    }
    QString fill(const QString& text, int digits = shownDigits) const;
    /// The radius of the first body after set-up, in the stage's units.
    double usualRadius() const { return m_state.binding.usualRadius; }

private:
    /// True if play goes by the program's own time, and not by a rate.
    bool keepsOwnTime() const
    {
        return framework().ownsLoop && !framework().setsOwnPace && recipe().fps.isEmpty();
    }

    const Runs& m_runs;
    const PlayheadState& m_state;
    mutable Calculator m_calculator;
};

} // namespace framewise
