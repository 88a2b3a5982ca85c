#include "core/session/playhead.h"

#include "core/analysis/following.h"

namespace framewise {
namespace {

/// Explaining this many statements takes a few milliseconds.
constexpr int longFrameStatements = 2500;

/// The number of the last statement that the frame's inputs run; 0 if there is none.
int lastInputStatement(const Explanation& explanation)
{
    const auto last =
        std::find_if(explanation.executions.rbegin(), explanation.executions.rend(),
                     [](const Execution& execution) { return execution.isInput && execution.depth == 0; });
    return static_cast<int>(explanation.executions.rend() - last);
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

void Playhead::open(const LessonPointer& lesson, const Recipe& recipe, int frame)
{
    emit m_session.closing();
    m_runs.open(*lesson, recipe);
    m_state = {};
    m_picked = 0;
    m_alsoWatched.clear();
    m_longFrames = false;
    m_stale = true;
    bind({});
    emit m_session.opened();
    emit m_session.pinChanged();
    emit m_session.ceilingChanged();
    setRecipe(recipe, {frame});
    // No run will come to take the place of the last lesson's keys and notes.
    if (m_runs.problem())
        emit m_session.rebound();
}

void Playhead::reviseLesson(const LessonPointer& lesson)
{
    m_runs.reviseLesson(*lesson);
    bind(stillFollowed({m_session.followed()}));
    emit m_session.revised();
    emit m_session.rebound();
    emit m_session.moved();
}

void Playhead::setRecipe(const Recipe& recipe, Cursor cursor, OnError onError, int horizon)
{
    if (const std::optional<int> changed = m_runs.setRecipe(recipe)) {
        m_finder.forgetFrom(*changed);
        m_stale = true;
    }
    if (m_runs.status() == Runs::Status::Pending)
        m_runs.newest().watch(watchedFormulas(m_runs, {m_session.followed()}, m_alsoWatched));
    m_onError = onError;
    m_nextHorizon = m_runs.problem() ? std::nullopt : std::optional(horizon);
    emit m_session.recipeChanged();
    seek(cursor, m_state.playing ? Audibility::Audible : Audibility::Silent);
}

void Playhead::seek(Cursor cursor, Audibility audibility)
{
    cursor.frame = std::clamp(cursor.frame, 0, limits::frames);
    m_state.target = std::min(cursor, m_state.ceiling.value_or(cursor));
    m_state.activity = Activity::Replaying;
    m_audibility = audibility;
    m_search.reset();
    m_searchDone = {};
    m_replay.start();
    m_scheduler.work();
}

void Playhead::search(Search search, std::function<void(bool)> done)
{
    m_search = std::move(search);
    m_searchDone = std::move(done);
    if (m_state.activity == Activity::Resting)
        m_state.activity = Activity::Searching;
    m_searching.start();
    m_scheduler.work();
}

void Playhead::cancel()
{
    m_search.reset();
    m_searchDone = {};
    if (m_session.replaying())
        m_state.target = std::min(m_state.target, Cursor{std::max(m_runs.newest().lastFrame(), 0)});
    else
        m_state.activity = Activity::Resting;
    m_scheduler.work();
}

void Playhead::reportLingering()
{
    // A short replay is over before this, and a long one loses little time to painting.
    constexpr std::chrono::milliseconds interval{150};
    const Clock::Time now = m_scheduler.clock().now();
    if (!m_session.replaying()) {
        m_lingersAt.reset();
    } else if (!m_lingersAt) {
        m_lingersAt = now + 2 * interval;
    } else if (now >= *m_lingersAt) {
        m_lingersAt = now + interval;
        emit m_session.replayLingers();
    }
}

void Playhead::reportProgress()
{
    reportLingering();
    if (m_session.replaying())
        emit m_session.progressed(m_runs.newest().reach() / (m_state.target.frame + 1.0));
    else
        emit m_session.progressed(m_search ? m_search->progress() : -1);
}

bool Playhead::replay(QDeadlineTimer deadline)
{
    // While typing, set-up alone proves little, so the first frame is tried too.
    const bool typing = m_runs.status() == Runs::Status::Pending && m_onError == OnError::KeepLastRun;
    if (!m_runs.newest().advanceTo(std::max(m_state.target.frame, typing ? 1 : 0), deadline))
        return false;
    Moment& moment = m_state.moment;
    if (typing && m_runs.newest().error()) {
        m_runs.rejectPending();
        m_nextHorizon.reset();
        m_state.target = moment.cursor;
        emit m_session.recipeChanged();
    }
    m_state.activity = m_search ? Activity::Searching : Activity::Resting;
    const bool isNewRun = m_runs.status() == Runs::Status::Pending;
    if (isNewRun)
        adoptPending();
    const Moment from{moment.cursor, {}, moment.explanation, {}, moment.screen};
    arrive();
    if (std::optional<ShapeKey>& shape = m_state.binding.shape; shape && isNewRun)
        shape =
            moment.screen && from.screen ? sameShapeIn(*moment.screen, *from.screen, *shape) : std::nullopt;
    const bool hasPickedLeft = followThrough(isNewRun);
    if (m_runs.pinned())
        m_runs.pinned()->advanceTo(moment.cursor.frame, deadline);
    m_catchUp.start();
    emit m_session.moved();
    if (hasPickedLeft)
        emit m_session.pickedBodyLeft();
    if (m_audibility == Audibility::Audible)
        announceEvents(from);
    return true;
}

/// Puts the new run on screen, with the body there that stands for the followed one.
void Playhead::adoptPending()
{
    Member& member = m_state.binding.followed;
    m_picked = m_picked == member.identity ? m_picked : 0;
    // Where nothing has left its slot, that is the surer way to know a body again.
    const Identity counterpart = m_runs.adoptPending(member.moves ? member.identity : 0);
    member = {member.slot, counterpart, counterpart != 0};
    m_finder = {};
    m_stale = true;
    m_longFrames = false;
}

/// Finds the followed body in the new moment. True if the picked one has just left its list.
bool Playhead::followThrough(bool isNewRun)
{
    const Moment& moment = m_state.moment;
    const Member before = m_session.member();
    const auto isListed = [&crowd = m_runs.lesson().crowd](const State& state, Identity identity) {
        return crowd && slotOf(state.entries(crowd->list), identity) > 0;
    };
    // Within a frame the body stays the same, so that its statements belong together, unless it has no part
    // in it.
    const bool keepsBody =
        !isNewRun && !moment.cursor.atEnd() &&
        (before.identity == 0 || !moment.explanation || isListed(moment.state, before.identity) ||
         isListed(moment.explanation->start, before.identity));
    const bool isBack =
        !isNewRun && m_picked != 0 && m_picked != before.identity && isListed(moment.state, m_picked);
    const Member followed = keepsBody ? memberWithinFrame(m_runs, moment, before)
                                      : stillFollowed(isBack ? Member{before.slot, m_picked, true} : before);
    m_state.binding.followed = followed;
    if (isNewRun || followed.slot != before.slot ||
        (followed != before && (followed.moves || before.moves))) {
        bind(followed);
        emit m_session.rebound();
    }
    if (m_picked != 0 && isNewRun)
        m_picked = before.identity != 0 ? before.identity : followed.identity;
    return m_picked != 0 && before.identity == m_picked && followed.identity != m_picked;
}

void Playhead::arrive()
{
    Run& run = m_runs.shown();
    Moment& moment = m_state.moment;
    Cursor cursor = m_state.target.frame > run.reach() ? Cursor{run.reach()} : m_state.target;
    const bool fails = cursor.frame > run.lastFrame();
    if (m_state.playing && (m_longFrames || run.project().isLove()) && cursor.atEnd() && !fails) {
        moment = {cursor, run.stateAt(cursor.frame), nullptr, {}};
    } else {
        const bool reusable = !m_stale && moment.explanation && moment.explanation->frame == cursor.frame;
        const ExplanationPointer explanation =
            reusable ? moment.explanation : explain(run, cursor.frame, Detail::ForShowing);
        if (cursor.statement == Cursor::afterInputs)
            cursor.statement = lastInputStatement(*explanation);
        if (fails || !cursor.atEnd())
            cursor.statement = std::min(cursor.statement, explanation->size());
        if (cursor.statement < 1)
            cursor.statement = Cursor::frameEnd;
        moment = {cursor, cursor.atEnd() ? explanation->end : explanation->stateAfter(cursor.statement),
                  explanation, stopsIn(*explanation, m_runs.lesson().crowd, m_session.member())};
        if (cursor.frame > 0)
            m_longFrames = explanation->size() > longFrameStatements;
    }
    findScreen(moment, run);
    m_stale = false;

    int& horizon = m_state.horizon;
    horizon = std::max(std::exchange(m_nextHorizon, std::nullopt).value_or(horizon), moment.lastWholeFrame());
    std::optional<NonFinite>& nonFinite = m_state.nonFinite;
    nonFinite = m_finder.find(run, std::max(horizon, cursor.frame));
    if (nonFinite && nonFinite->cursor.frame > horizon && nonFinite->cursor > cursor)
        nonFinite.reset();
}

void Playhead::announceEvents(const Moment& from)
{
    const auto announceBetween = [this](const Moment& moment, int first, int last) {
        for (int i = first; moment.explanation && i < std::min(last, moment.explanation->size()); ++i) {
            for (const Event& event : moment.explanation->executions[i].events)
                emit m_session.heard(event);
        }
    };
    const Cursor to = m_state.moment.cursor;
    if (to <= from.cursor)
        return;
    announceBetween(from, from.executed(), to.frame == from.cursor.frame ? to.statement : Cursor::frameEnd);
    for (const Event& event :
         m_session.journal().eventsIn(from.cursor.frame + 1, to.atEnd() ? to.frame : to.frame - 1))
        emit m_session.heard(event);
    if (to.frame > from.cursor.frame && !to.atEnd())
        announceBetween(m_state.moment, 0, to.statement);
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
    m_state.activity = Activity::Resting;
    if (!found || *found > m_state.ceiling.value_or(*found)) {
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
        if (!run || !(run->hasGaps() || (run->lastFrame() < m_state.horizon && !run->error())))
            continue;
        const bool done = run->advanceTo(m_state.horizon, deadline) &&
                          run->fillColumns(m_state.moment.cursor.frame, deadline);
        emit m_session.moved();
        if (!done)
            return false;
    }
    return forecast(deadline);
}

bool Playhead::forecast(QDeadlineTimer deadline)
{
    constexpr int mostFrames = 600;
    if (!m_keepsForecasts || m_runs.status() != Runs::Status::Current || m_runs.showsStandIn() ||
        m_session.shape() || m_runs.watched().isEmpty())
        return true;
    // Live play changes the inputs in every frame.
    const bool isLive = m_state.playing && m_session.moment().cursor.frame > 1;
    const std::array recipes{std::optional(m_runs.recipe()), m_runs.pinnedRecipe()};
    for (std::size_t i = 0; i < recipes.size(); ++i) {
        Forecast& ahead = m_state.forecasts[i];
        if (const std::optional<Recipe>& recipe = recipes[i]; recipe && !(isLive && ahead.hasCodeOf(*recipe)))
            ahead.prepare(*recipe, m_runs.watched(), std::min(m_runs.lesson().frames, mostFrames));
        if (ahead.isDone())
            continue;
        ahead.proceed(deadline);
        if (!ahead.isDone())
            return false;
        emit m_session.moved();
    }
    return true;
}

Member Playhead::stillFollowed(const Member& member) const
{
    if (m_runs.lesson().crowd)
        return memberAt(m_runs, m_state.moment, member);
    return {std::clamp(member.slot, 1, static_cast<int>(m_runs.lesson().bodies.size()))};
}

void Playhead::bind(const Member& followed)
{
    Moment& moment = m_state.moment;
    m_state.binding = bindingOf(m_runs, moment.state, followed, m_session.shape());
    if (moment.explanation)
        moment.stops = stopsIn(*moment.explanation, m_runs.lesson().crowd, followed);
    watchAlso(m_alsoWatched);
}

void Playhead::watchAlso(const QList<Formula>& formulas)
{
    m_alsoWatched = formulas;
    m_runs.watch(watchedFormulas(m_runs, m_session.member(),
                                 m_session.shape() ? formulas + m_session.motionValues() : formulas));
    m_catchUp.start();
}

void Playhead::correct(const Corrections& corrections)
{
    if (!m_runs.correct(corrections))
        return;
    bind(stillFollowed({m_session.followed()}));
    emit m_session.rebound();
    emit m_session.moved();
}

void Playhead::followShape(const std::optional<ShapeKey>& shape)
{
    if (std::exchange(m_state.binding.shape, shape) == shape)
        return;
    bind(m_session.member());
    emit m_session.rebound();
    emit m_session.moved();
}

void Playhead::follow(int body)
{
    m_state.binding.shape.reset();
    bind(stillFollowed({body}));
    // A script that makes its tables anew in each frame loses no body by that.
    const Moment& moment = m_state.moment;
    const Identity identity = m_session.member().identity;
    const auto& crowd = m_runs.lesson().crowd;
    const bool lasts = crowd && (!moment.explanation || moment.cursor.frame == 0 ||
                                 slotOf(moment.explanation->start.entries(crowd->list), identity) > 0);
    m_picked = lasts ? identity : 0;
    emit m_session.rebound();
    seek({m_session.target().frame});
}

void Playhead::pin(const std::optional<Recipe>& recipe)
{
    if (recipe == m_runs.pinnedRecipe())
        return;
    m_runs.pin(recipe);
    emit m_session.pinChanged();
    seek(m_session.target());
}

void Playhead::setCeiling(std::optional<Cursor> ceiling)
{
    if (std::exchange(m_state.ceiling, ceiling) != ceiling)
        emit m_session.ceilingChanged();
}

void Playhead::setPlaying(bool playing)
{
    m_state.playing = playing;
    if (playing)
        return;
    if (!m_session.replaying() && !m_state.moment.explanation)
        seek(m_state.moment.cursor);
    else
        emit m_session.moved();
}

} // namespace framewise
