#include "core/session/playhead.h"

#include "core/analysis/following.h"

namespace framewise {
namespace {

/// Explaining this many statements takes a few milliseconds.
constexpr int longFrameStatements = 2500;

/// The number of the last statement that the frame's inputs run; 0 if there is none.
int lastInputStatement(const Explanation& explanation)
{
    const auto last = std::find_if(explanation.steps.rbegin(), explanation.steps.rend(),
                                   [](const Step& step) { return step.isInput && step.depth == 0; });
    return static_cast<int>(explanation.steps.rend() - last);
}

} // namespace

Playhead::Playhead(Scheduler& scheduler)
    : m_scheduler(scheduler),
      m_replay(scheduler, Scheduler::Urgency::Replay, [this](QDeadlineTimer end) { return replay(end); }),
      m_searching(scheduler, Scheduler::Urgency::Search,
                  [this](QDeadlineTimer end) { return continueSearch(end); }),
      m_catchUp(scheduler, Scheduler::Urgency::CatchUp, [this](QDeadlineTimer end) { return catchUp(end); })
{
    QObject::connect(&scheduler, &Scheduler::sliceEnded, &m_session, [this] { reportProgress(); });
}

void Playhead::open(LessonPointer lesson, const Setup& setup, int frame)
{
    emit m_session.closing();
    m_runs.open(std::move(lesson), setup);
    m_position = {};
    m_alsoWatched.clear();
    m_longFrames = false;
    m_stale = true;
    bind(1);
    emit m_session.opened();
    emit m_session.pinChanged();
    emit m_session.ceilingChanged();
    setSetup(setup, {frame});
}

void Playhead::setSetup(const Setup& setup, Cursor cursor, OnError onError, int horizon)
{
    if (const std::optional<int> changed = m_runs.setSetup(setup)) {
        m_finder.forgetFrom(*changed);
        m_stale = true;
    }
    if (m_runs.status() == Runs::Status::Pending)
        m_runs.newest().watch(watchedFormulas(m_runs, m_session.followed(), m_alsoWatched));
    m_onError = onError;
    m_nextHorizon = m_runs.problem() ? std::nullopt : std::optional(horizon);
    emit m_session.setupChanged();
    seek(cursor, m_position.playing ? Sound::Audible : Sound::Silent);
}

void Playhead::seek(Cursor cursor, Sound sound)
{
    cursor.frame = std::clamp(cursor.frame, 0, limits::frames);
    m_position.target = std::min(cursor, m_position.ceiling.value_or(cursor));
    m_position.activity = Activity::Replaying;
    m_sound = sound;
    m_search.reset();
    m_searchDone = {};
    m_replay.start();
    m_scheduler.work();
}

void Playhead::search(Search search, std::function<void(bool)> done)
{
    m_search = std::move(search);
    m_searchDone = std::move(done);
    if (m_position.activity == Activity::Resting)
        m_position.activity = Activity::Searching;
    m_searching.start();
    m_scheduler.work();
}

void Playhead::cancel()
{
    m_search.reset();
    m_searchDone = {};
    if (m_position.activity == Activity::Replaying)
        m_position.target = std::min(m_position.target, Cursor{std::max(m_runs.newest().lastFrame(), 0)});
    else
        m_position.activity = Activity::Resting;
    m_scheduler.work();
}

void Playhead::reportProgress()
{
    if (m_position.activity == Activity::Replaying)
        emit m_session.progressed(m_runs.newest().reach() / (m_position.target.frame + 1.0));
    else
        emit m_session.progressed(m_search ? m_search->progress() : -1);
}

bool Playhead::replay(QDeadlineTimer deadline)
{
    // While typing, set-up alone proves little, so the first frame is tried too.
    const bool typing = m_runs.status() == Runs::Status::Pending && m_onError == OnError::KeepLastRun;
    if (!m_runs.newest().advanceTo(std::max(m_position.target.frame, typing ? 1 : 0), deadline))
        return false;
    Moment& moment = m_position.moment;
    if (typing && m_runs.newest().error()) {
        m_runs.rejectPending();
        m_nextHorizon.reset();
        m_position.target = moment.cursor;
        emit m_session.setupChanged();
    }
    m_position.activity = m_search ? Activity::Searching : Activity::Resting;
    const bool isNewRun = m_runs.status() == Runs::Status::Pending;
    if (isNewRun) {
        m_runs.adoptPending();
        m_finder = {};
        m_stale = true;
        m_longFrames = false;
    }
    const Moment from{moment.cursor, {}, moment.explanation, {}};
    arrive();
    const int bodies = std::max(m_session.bodyCount(), 1);
    if (isNewRun || (m_session.followed() > bodies && moment.cursor.atEnd())) {
        bind(std::min(m_session.followed(), bodies));
        emit m_session.rebound();
    }
    if (m_runs.pinned())
        m_runs.pinned()->advanceTo(moment.cursor.frame, deadline);
    m_catchUp.start();
    emit m_session.moved();
    if (m_sound == Sound::Audible)
        announceEvents(from);
    return true;
}

void Playhead::arrive()
{
    Run& run = m_runs.shown();
    Moment& moment = m_position.moment;
    Cursor cursor = m_position.target.frame > run.reach() ? Cursor{run.reach()} : m_position.target;
    const bool fails = cursor.frame > run.lastFrame();
    if (m_position.playing && m_longFrames && cursor.atEnd() && !fails) {
        moment = {cursor, run.stateAt(cursor.frame), nullptr, {}};
    } else {
        const bool reusable = !m_stale && moment.explanation && moment.explanation->frame == cursor.frame;
        const ExplanationPointer explanation = reusable ? moment.explanation : explain(run, cursor.frame);
        if (cursor.statement == Cursor::afterInputs)
            cursor.statement = lastInputStatement(*explanation);
        if (fails || !cursor.atEnd())
            cursor.statement = std::min(cursor.statement, explanation->size());
        if (cursor.statement < 1)
            cursor.statement = Cursor::frameEnd;
        moment = {cursor, cursor.atEnd() ? explanation->end : explanation->stateAfter(cursor.statement),
                  explanation, stopsIn(*explanation, m_runs.lesson().bodies, m_session.followed())};
        if (cursor.frame > 0)
            m_longFrames = explanation->size() > longFrameStatements;
    }
    m_stale = false;

    int& horizon = m_position.horizon;
    horizon = std::max(std::exchange(m_nextHorizon, std::nullopt).value_or(horizon), moment.lastWholeFrame());
    std::optional<NonFinite>& nonFinite = m_position.nonFinite;
    nonFinite = m_finder.find(run, std::max(horizon, cursor.frame));
    if (nonFinite && nonFinite->cursor.frame > horizon && nonFinite->cursor > cursor)
        nonFinite.reset();
}

void Playhead::announceEvents(const Moment& from)
{
    const auto announceSteps = [this](const Moment& moment, int first, int last) {
        for (int i = first; moment.explanation && i < std::min(last, moment.explanation->size()); ++i) {
            for (const Event& event : moment.explanation->steps[i].events)
                emit m_session.heard(event);
        }
    };
    const Cursor to = m_position.moment.cursor;
    if (to <= from.cursor)
        return;
    announceSteps(from, from.executed(), to.frame == from.cursor.frame ? to.statement : Cursor::frameEnd);
    for (const Event& event :
         m_session.journal().eventsIn(from.cursor.frame + 1, to.atEnd() ? to.frame : to.frame - 1))
        emit m_session.heard(event);
    if (to.frame > from.cursor.frame && !to.atEnd())
        announceSteps(m_position.moment, 0, to.statement);
}

/// This runs twice for a search that finds something: to find it, and to say so after the replay to it.
bool Playhead::continueSearch(QDeadlineTimer deadline)
{
    if (!m_search) {
        if (const auto done = std::exchange(m_searchDone, {}))
            done(true);
        return true;
    }
    if (!m_search->proceed(m_runs.shown(), deadline))
        return false;
    const std::optional<Cursor> found = std::exchange(m_search, std::nullopt).value().found();
    auto done = std::exchange(m_searchDone, {});
    m_position.activity = Activity::Resting;
    if (!found || *found > m_position.ceiling.value_or(*found)) {
        done(false);
        return true;
    }
    seek(*found);
    m_searchDone = std::move(done);
    m_searching.start();
    return true;
}

/// Fills in played frames after the cursor, new columns, and the pinned run.
bool Playhead::catchUp(QDeadlineTimer deadline)
{
    for (Run* run : {&m_runs.shown(), m_runs.pinned().get()}) {
        if (!run || !(run->hasGaps() || (run->lastFrame() < m_position.horizon && !run->error())))
            continue;
        const bool done = run->advanceTo(m_position.horizon, deadline) &&
                          run->fillColumns(m_position.moment.cursor.frame, deadline);
        emit m_session.moved();
        if (!done)
            return false;
    }
    return true;
}

void Playhead::bind(int followed)
{
    Moment& moment = m_position.moment;
    m_position.binding = bindingOf(m_runs, moment.state, followed);
    if (moment.explanation)
        moment.stops = stopsIn(*moment.explanation, m_runs.lesson().bodies, followed);
    watchAlso(m_alsoWatched);
}

void Playhead::watchAlso(const QList<Formula>& formulas)
{
    m_alsoWatched = formulas;
    m_runs.watch(watchedFormulas(m_runs, m_session.followed(), formulas));
    m_catchUp.start();
}

void Playhead::follow(int body)
{
    bind(std::clamp(body, 1, std::max(m_session.bodyCount(), 1)));
    emit m_session.rebound();
    seek({m_session.target().frame});
}

void Playhead::pin(const std::optional<Setup>& setup)
{
    if (setup == m_runs.pinnedSetup())
        return;
    m_runs.pin(setup);
    emit m_session.pinChanged();
    seek(m_session.target());
}

void Playhead::setCeiling(std::optional<Cursor> ceiling)
{
    if (std::exchange(m_position.ceiling, ceiling) != ceiling)
        emit m_session.ceilingChanged();
}

void Playhead::setPlaying(bool playing)
{
    m_position.playing = playing;
    if (playing)
        return;
    if (m_position.activity != Activity::Replaying && !m_position.moment.explanation)
        seek(m_position.moment.cursor);
    else
        emit m_session.moved();
}

} // namespace framewise
