#pragma once

#include "core/analysis/search.h"
#include "core/session/notices.h"
#include "core/session/scheduler.h"
#include "core/session/session.h"

namespace framewise {

/// Moves the cursor: it replays the run to where the cursor should be, and makes the moment there. Its
/// functions only say what is wanted. The replay comes when the transaction ends.
class Playhead
{
    Q_DECLARE_TR_FUNCTIONS(framewise::Playhead)

public:
    /// What to do when a new script fails before it reaches the cursor.
    enum class OnError : std::uint8_t { GoThere, KeepLastRun };
    enum class Audibility : std::uint8_t { Silent, Audible };

    Playhead(Transactor& transactor, Scheduler& scheduler, Notices& notices);

    const Session& session() const { return m_session; }
    const Runs& runs() const { return m_runs; }

    /// Until `setRecipe` gives the lesson a run, that of `earlier` is shown, or else an empty one.
    void open(const Lesson& lesson, const Recipe& recipe, const std::optional<Recipe>& earlier);
    void reviseLesson(const LessonPointer& lesson);
    /// Puts right what was guessed about the script.
    void correct(const Corrections& corrections);
    /// Lays the user's measurements over the run, or with none, the lesson's.
    void setData(const std::optional<RealData>& data);
    /// While measurements are shown, the run is played as far as they go.
    void showData(bool shown);
    void holdLessonData(bool isHeld);
    /// Frames after the cursor's then count as not played.
    void setRecipe(const Recipe& recipe, Cursor cursor, OnError onError = OnError::GoThere);
    /// Makes the frames up to this one count as played. Call it after `setRecipe`, which would undo it.
    void setHorizon(int frame) { m_nextHorizon = frame; }
    void seek(Cursor cursor, Audibility audibility = Audibility::Silent);
    /// Calls back once the latest seek has arrived, unless another takes its place.
    void onArrival(std::function<void()> arrived) { m_arrived = std::move(arrived); }
    /// Moves to what the search finds. Once there, `done` is told whether it found anything.
    void search(Search search, std::function<void(bool found)> done);
    /// Stops a replay at the frame that it has reached, or gives up a search.
    void cancel();

    void follow(const Subject& subject);
    /// The body with this number, or the member of the crowd that has this slot at the cursor.
    Subject subjectNumbered(int number) const;
    void pin(const std::optional<Recipe>& recipe);
    void setCeiling(std::optional<Cursor> ceiling);
    /// While playing, a frame with very many statements is not explained.
    void setPlaying(bool playing);
    /// Keeps columns for these formulas as well as for the lesson's own values.
    void watchAlso(const QList<Formula>& formulas);

    /// Turns forecasts on, so that a window's axes do not grow during play. A still picture has no use for
    /// them.
    void keepForecasts() { m_keepsForecasts = true; }

private:
    using Activity = PlayheadState::Activity;

    bool replay(QDeadlineTimer deadline);
    bool continueSearch(QDeadlineTimer deadline);
    bool catchUp(QDeadlineTimer deadline);
    bool forecast(QDeadlineTimer deadline);
    /// Runs a program that has its own loop on to its end, which then counts as played.
    bool lookAhead(QDeadlineTimer deadline);
    void countCharts();
    void arrive();
    void compare();

    // These are in playheadsubject.cpp.
    /// Makes sure that the subject suits the moment that has just been made.
    void findSubject(const Moment& before, bool isNewRun);
    Subject shapeInNewRun(const Moment& before) const;
    /// Where a shape is plotted as it is drawn, this finds which of the pinned run's objects draws it.
    void findPinnedShape();
    Subject bodyInMoment(bool isNewRun);
    std::vector<int> stopsOfSubject(const Explanation& explanation) const;
    void bind();

    // These are in playheaddata.cpp.
    /// Makes the traces again, if what they come from has changed.
    void layData();
    /// Makes the frames up to the last measured point count as played. Returns true if they did not yet.
    bool reachData();
    void findResiduals();

    void reportProgress(double share);

    Transactor& m_transactor;
    Notices& m_notices;
    Runs m_runs;
    PlayheadState m_state;
    Session m_session{m_runs, m_state};

    Scheduler& m_scheduler;
    Job m_replay;
    Job m_searching;
    Job m_catchUp;

    // The replay under way.
    OnError m_onError = OnError::GoThere;
    Audibility m_audibility = Audibility::Silent;
    std::optional<int> m_nextHorizon;
    std::optional<Clock::Time> m_lingersAt;
    std::function<void()> m_arrived;
    // The search under way.
    std::optional<Search> m_search;
    std::function<void(bool)> m_searchDone;

    /// The moment's explanation is of a frame that has since changed.
    bool m_stale = true;
    /// This run's crowd has been found to make its tables anew in each frame.
    bool m_goesBySlot = false;
    bool m_longFrames = false;
    bool m_keepsForecasts = false;
    bool m_showsData = true;
    /// The traces' residuals are those of the run on screen.
    bool m_hasResiduals = false;
    /// The formulas that the graphs have asked for.
    QList<Formula> m_plotted;
    /// When to give up running a program on to its end.
    QDeadlineTimer m_endOfLookingAhead;
    /// How many charts the panes were last told of.
    std::size_t m_chartCount = 0;

    NonFiniteFinder m_finder;
};

} // namespace framewise
