#pragma once

#include "core/analysis/search.h"
#include "core/session/scheduler.h"
#include "core/session/session.h"

namespace framewise {

/// Moves the cursor: it replays the run to where the cursor should be, and makes the moment there.
class Playhead
{
public:
    /// What to do when a new script fails before it reaches the cursor.
    enum class OnError : std::uint8_t { GoThere, KeepLastRun };
    enum class Audibility : std::uint8_t { Silent, Audible };

    explicit Playhead(Scheduler& scheduler);

    const Session& session() const { return m_session; }
    const Runs& runs() const { return m_runs; }

    void open(const LessonPointer& lesson, const Recipe& recipe, int frame = 0);
    void reviseLesson(const LessonPointer& lesson);
    /// Puts right what was guessed about the script.
    void correct(const Corrections& corrections);
    /// Replays to the cursor. Frames after `horizon`, by default the cursor's, count as not played.
    void setRecipe(const Recipe& recipe, Cursor cursor, OnError onError = OnError::GoThere, int horizon = 0);
    void seek(Cursor cursor, Audibility audibility = Audibility::Silent);
    /// Moves to what the search finds. Once there, `done` is told whether it found anything.
    void search(Search search, std::function<void(bool found)> done);
    /// Stops a replay at the frame that it has reached, or gives up a search.
    void cancel();

    void follow(int body);
    /// Follows a drawn shape in place of a body, or with nothing, stops.
    void followShape(const std::optional<ShapeKey>& shape);
    void pin(const std::optional<Recipe>& recipe);
    void setCeiling(std::optional<Cursor> ceiling);
    /// While playing, a frame with very many statements is not explained.
    void setPlaying(bool playing);
    /// Keeps columns for these as well as for the lesson's own values.
    void watchAlso(const QList<Formula>& formulas);

    /// For a window, whose axes should not grow during play. A still picture has no use for it.
    void keepForecasts() { m_keepsForecasts = true; }

private:
    using Activity = PlayheadState::Activity;

    bool replay(QDeadlineTimer deadline);
    bool continueSearch(QDeadlineTimer deadline);
    bool catchUp(QDeadlineTimer deadline);
    bool forecast(QDeadlineTimer deadline);
    void arrive();
    void announceEvents(const Moment& from);
    void bind(const Member& followed);
    /// The one to follow at the cursor, given the one that was followed or has been asked for.
    Member stillFollowed(const Member& member) const;
    void adoptPending();
    bool followThrough(bool isNewRun);
    void reportProgress();
    void reportLingering();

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
    // The search under way, or waiting for its replay.
    std::optional<Search> m_search;
    std::function<void(bool)> m_searchDone;

    /// The moment's explanation is of a frame that has since changed.
    bool m_stale = true;
    /// The table of the body that the user picked, which is followed whenever it is in its list; else 0.
    Identity m_picked = 0;
    bool m_longFrames = false;
    bool m_keepsForecasts = false;
    QList<Formula> m_alsoWatched;
    NonFiniteFinder m_finder;
};

} // namespace framewise
