#pragma once

#include "core/analysis/nonfinite.h"
#include "core/analysis/search.h"
#include "core/lesson/setup.h"
#include "widgets/session/moment.h"
#include "widgets/theme/theme.h"

#include <QTimer>

namespace framewise {

/// A run kept for comparison.
struct Pin {
    Setup setup;
    std::shared_ptr<Run> run;
};

/// The open lesson, its run and the cursor. Work that takes long is done in slices between events;
/// until it is over, the panes go on showing the last moment.
class Session : public QObject
{
    Q_OBJECT
public:
    /// What to do when a new script fails before it reaches the cursor.
    enum class OnError : std::uint8_t { GoThere, KeepLastRun };
    enum class Sound : std::uint8_t { Silent, Audible };

    Session();

    void open(LessonPointer lesson, const Setup& setup, int frame = 0);
    /// For a change to the lesson that leaves its run alone, such as a new step.
    void updateLesson(LessonPointer lesson) { m_lesson = std::move(lesson); }
    /// Replays to the cursor. Frames after `horizon`, by default the cursor's, count as not played.
    void setSetup(const Setup& setup, Cursor cursor, OnError onError = OnError::GoThere, int horizon = -1);
    void seek(Cursor cursor, Sound sound = Sound::Silent);
    /// Moves to what the search finds. `done` is told whether it found anything.
    void search(Search search, std::function<void(bool found)> done = {});

    bool busy() const { return m_replaying || m_search; }
    /// Stops a replay at the frame that it has reached, or gives up a search.
    void cancel();
    /// Does all the work that is waiting, however long it takes.
    void finish();

    const Lesson& lesson() const { return *m_lesson; }
    const Setup& setup() const { return m_setup; }
    Run& run() const { return *m_run; }
    const Moment& moment() const { return m_moment; }
    /// Where the cursor is, or is on its way to.
    Cursor target() const { return m_replaying ? m_target : m_moment.cursor; }
    /// The last frame that has been played, and so may be drawn.
    int horizon() const { return std::min(m_horizon, m_run->lastFrame()); }
    double fps() const { return m_fps; }
    double secondsPerFrame() const { return m_secondsPerFrame; }
    /// False while the run on screen is that of an older script.
    bool runIsCurrent() const { return !m_pending && !m_codeProblem; }
    /// Why the setup's script has no run of its own.
    const std::optional<Problem>& codeProblem() const { return m_codeProblem; }
    /// True if that is so, and the panes still show the run of code that worked.
    bool showsEarlierCode() const { return m_codeProblem && m_hasRun; }
    const std::optional<NonFinite>& nonFinite() const { return m_nonFinite; }

    /// While playing, a frame with very many statements is not explained.
    void setPlaying(bool playing);
    bool playing() const { return m_playing; }

    /// The cursor cannot pass this, so that a prediction's answer stays hidden.
    void setCeiling(std::optional<Cursor> ceiling);
    const std::optional<Cursor>& ceiling() const { return m_ceiling; }

    /// Which of the lesson's bodies the graphs and the stepper follow, from 1.
    int followed() const { return m_followed; }
    void follow(int body);
    int bodyCount() const;
    Formula bound(const Formula& formula) const { return m_lesson->bound(formula, m_followed); }

    const Stage& stage() const { return m_lesson->stageOf(m_runSetup.variant); }
    /// Bound to the followed body. A formula whose variables the script lacks is empty.
    const Motion& motion(Axis axis) const { return m_motions[static_cast<std::size_t>(axis)]; }
    /// The positions and velocities that exist.
    QList<Formula> motionValues() const;
    /// Such as "px/frame".
    QString velocityUnit() const;
    /// Which quantity a name in the code stands for; for a field, the name after the dot.
    std::optional<Quantity> quantityOf(const QString& name) const;

    Value evaluate(const Formula& formula) const;
    QString fill(const QString& text) const;
    /// Keeps columns for these as well as for the lesson's own values.
    void watchAlso(const QList<Formula>& formulas);

    const std::optional<Pin>& pinned() const { return m_pinned; }
    void pin(const std::optional<Setup>& setup);

signals:
    /// Sent before the lesson is replaced, while indexes into it still hold.
    void closing();
    void opened();

    void setupChanged();
    /// The run, the cursor or anything else that the panes draw has changed.
    void moved();
    /// The run's script, or the body being followed, is another.
    void rebound();
    /// From 0 to 1; negative when the work is over.
    void progressed(double share);
    void heard(const framewise::Event& event);
    void pinChanged();
    void ceilingChanged();

private:
    void work(QDeadlineTimer deadline);
    void workSlice();
    bool replay(QDeadlineTimer deadline);
    bool continueSearch(QDeadlineTimer deadline);
    bool catchUp(QDeadlineTimer deadline);
    void arrive();
    void announceEvents(const Moment& from);
    void bind();
    QList<Formula> watched() const;

    LessonPointer m_lesson;
    Setup m_setup;
    /// The setup of `m_run`, which differs while a new script is replaying or is broken.
    Setup m_runSetup;
    std::unique_ptr<Run> m_run;
    /// False while `m_run` only stands in for the lesson's first.
    bool m_hasRun = false;
    std::unique_ptr<Run> m_pending;
    std::optional<Problem> m_codeProblem;
    std::optional<Pin> m_pinned;

    Moment m_moment;
    Cursor m_target;
    bool m_replaying = false;
    OnError m_onError = OnError::GoThere;
    Sound m_sound = Sound::Silent;
    /// The moment's explanation is of a frame that has since changed.
    bool m_stale = true;
    std::optional<int> m_nextHorizon;
    std::optional<Search> m_search;
    std::function<void(bool)> m_searchDone;
    QTimer m_timer;

    int m_horizon = 0;
    double m_fps = 30;
    double m_secondsPerFrame = 1 / m_fps;
    bool m_playing = false;
    bool m_longFrames = false;
    std::optional<Cursor> m_ceiling;
    int m_followed = 1;
    std::array<Motion, 2> m_motions;
    QHash<QString, Quantity> m_quantities;
    QList<Formula> m_alsoWatched;
    NonFiniteFinder m_finder;
    std::optional<NonFinite> m_nonFinite;
};

} // namespace framewise
