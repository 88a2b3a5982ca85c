#include "core/session/playhead.h"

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

/// Gives a moment its screen, for its cursor.
void findScreen(Moment& moment, Run& run)
{
    if (!run.project().framework().hasScreen)
        return;
    const Explanation* explanation = moment.explanation.get();
    const int frame = moment.cursor.frame;
    const bool isWhole = moment.lastWholeFrame() == frame;
    const bool isDrawing =
        explanation && explanation->beforeDrawing && moment.executed() > *explanation->beforeDrawing;
    const bool isOwn = explanation && explanation->screen && (isWhole || isDrawing || frame == 0);
    moment.screen = isOwn ? explanation->screen : run.screenAt(isWhole ? frame : frame - 1);
    if (!moment.screen)
        moment.screen = std::make_shared<Screen>();
    const std::vector<DrawingCall>& calls = moment.screen->calls;
    moment.callsMade = calls.size();
    const bool drawsInSetUp = frame == 0 && explanation && !run.project().framework().previewsDrawing();
    if (isWhole || !(isDrawing || drawsInSetUp))
        return;
    // No statement makes the call that wipes the window.
    auto last = std::ranges::find(calls, Identity{0}, &DrawingCall::canvas) - calls.begin();
    for (int statement = 0; statement < moment.executed(); ++statement) {
        for (const int number : explanation->executions[statement].shapes)
            last = std::max<std::ptrdiff_t>(last, number);
    }
    moment.callsMade = std::min(static_cast<std::size_t>(last) + 1, calls.size());
}

/// The events of the statements that have run between two moments of a run, in order.
std::vector<Event> eventsBetween(const Moment& from, const Moment& to, const Journal& journal)
{
    std::vector<Event> events;
    const auto add = [&events](const Moment& moment, int first, int last) {
        for (int i = first; moment.explanation && i < std::min(last, moment.explanation->size()); ++i)
            std::ranges::copy(moment.explanation->executions[i].events, std::back_inserter(events));
    };
    const Cursor end = to.cursor;
    if (end <= from.cursor)
        return events;
    add(from, from.executed(), end.frame == from.cursor.frame ? end.statement : Cursor::frameEnd);
    std::ranges::copy(journal.eventsIn(from.cursor.frame + 1, end.atEnd() ? end.frame : end.frame - 1),
                      std::back_inserter(events));
    if (end.frame > from.cursor.frame && !end.atEnd())
        add(to, 0, end.statement);
    return events;
}

/// How far a program with its own loop is run before it has been played.
int lastFrameAhead(const Session& session)
{
    // Many a program with a scene has an end that it never reaches, and is meant to be watched for a while.
    constexpr int lengthsOfScene = 6;
    const Project& project = session.project();
    if (session.program().loopsForever() || project.mentionsAny(session.framework().waits))
        return session.length();
    return session.hasWorld() && project.mentions("rate")
               ? std::min(lengthsOfScene * session.length(), limits::frames)
               : limits::frames;
}

} // namespace

Playhead::Playhead(Transactor& transactor, Scheduler& scheduler, Notices& notices)
    : m_transactor(transactor), m_notices(notices), m_scheduler(scheduler),
      m_replay(scheduler, Scheduler::Urgency::Replay, [this](QDeadlineTimer end) { return replay(end); }),
      m_searching(scheduler, Scheduler::Urgency::Search,
                  [this](QDeadlineTimer end) { return continueSearch(end); }),
      m_catchUp(scheduler, Scheduler::Urgency::CatchUp, [this](QDeadlineTimer end) { return catchUp(end); })
{
}

void Playhead::open(const Lesson& lesson, const Recipe& recipe, const std::optional<Recipe>& earlier)
{
    m_runs.open(lesson, recipe, earlier);
    m_state = {};
    m_plotted.clear();
    m_longFrames = m_goesBySlot = false;
    m_stale = true;
    bind();
}

void Playhead::reviseLesson(const LessonPointer& lesson)
{
    const Transaction transaction(m_transactor, Transaction::Typing::Waits);
    m_runs.reviseLesson(*lesson);
    follow(bodyInMoment(false));
    m_transactor.note(Changed::Lesson);
}

void Playhead::correct(const Corrections& corrections)
{
    if (!m_runs.correct(corrections))
        return;
    // The stage must be fitted to the new bodies.
    m_state.isLookingAhead = true;
    follow(bodyInMoment(false));
}

void Playhead::setRecipe(const Recipe& recipe, Cursor cursor, OnError onError)
{
    constexpr std::chrono::seconds longestLookAhead{10};
    if (!std::exchange(m_state.isLookingAhead, true))
        m_state.earlierCharts = m_state.horizon >= m_session.lastFrame() && m_runs.lesson().steps.empty()
                                    ? m_session.journal().charts
                                    : Charts();
    m_endOfLookingAhead.setRemainingTime(longestLookAhead);
    if (const std::optional<int> changed = m_runs.setRecipe(recipe)) {
        m_finder.forgetFrom(*changed);
        m_stale = true;
    }
    m_onError = onError;
    m_hasResiduals = false;
    for (DataTrace& trace : m_state.traces)
        trace.residuals = {};
    m_nextHorizon = m_runs.problem() ? std::nullopt : std::optional(0);
    seek(cursor, m_state.playing ? Audibility::Audible : Audibility::Silent);
    m_transactor.note(Changed::Recipe);
}

void Playhead::seek(Cursor cursor, Audibility audibility)
{
    m_state.target = {std::clamp(cursor.frame, 0, limits::frames), cursor.statement};
    m_state.activity = Activity::Replaying;
    m_audibility = audibility;
    m_search.reset();
    m_arrived = {};
    m_replay.start();
    m_transactor.note(Changed::Progress);
}

void Playhead::search(Search search, std::function<void(bool)> done)
{
    m_search = std::move(search);
    m_searchDone = std::move(done);
    if (m_state.activity == Activity::Resting)
        m_state.activity = Activity::Searching;
    m_searching.start();
    m_transactor.note(Changed::Progress);
}

void Playhead::cancel()
{
    m_search.reset();
    if (m_session.replaying())
        return seek(std::min(m_state.target, Cursor{std::max(m_runs.newest().lastFrame(), 0)}));
    m_state.activity = Activity::Resting;
    m_transactor.note(Changed::Progress);
}

void Playhead::reportProgress(double share)
{
    // A short replay is over before this, and a long one loses little time to painting.
    constexpr std::chrono::milliseconds interval{150};
    const Clock::Time now = m_scheduler.clock().now();
    m_state.progress = share;
    m_transactor.note(Changed::Progress);
    if (!m_lingersAt) {
        m_lingersAt = now + 2 * interval;
    } else if (now >= *m_lingersAt && m_session.replaying()) {
        m_lingersAt = now + interval;
        m_transactor.note(Changed::Lingering);
    }
}

bool Playhead::replay(QDeadlineTimer deadline)
{
    m_state.target = m_session.target();
    // While typing, set-up alone proves little, so the first frame is tried too.
    const bool typing = m_runs.status() == Runs::Status::Pending && m_onError == OnError::KeepLastRun;
    if (!m_runs.newest().advanceTo(std::max(m_state.target.frame, typing ? 1 : 0), deadline)) {
        reportProgress(m_runs.newest().reach() / (m_state.target.frame + 1.0));
        return false;
    }
    Moment& moment = m_state.moment;
    if (typing && m_runs.newest().error()) {
        m_runs.rejectPending();
        m_nextHorizon.reset();
        m_state.target = moment.cursor;
        m_transactor.note(Changed::Recipe);
    }
    m_state.activity = m_search ? Activity::Searching : Activity::Resting;
    m_lingersAt.reset();
    const bool isNewRun = m_runs.status() == Runs::Status::Pending;
    if (isNewRun) {
        m_runs.adoptPending();
        m_finder = {};
        m_stale = true;
        m_longFrames = m_goesBySlot = false;
    }
    const Moment before{moment.cursor, {}, moment.explanation, {}, moment.screen};
    arrive();
    findSubject(before, isNewRun);
    if (m_runs.pinned())
        framewise::catchUp(*m_runs.pinned(), m_runs.shown(), moment.cursor.frame, deadline);
    compare();
    if (m_audibility == Audibility::Audible) {
        if (!m_transactor.pending().testFlag(Changed::Events))
            m_state.heard.clear();
        std::ranges::copy(eventsBetween(before, moment, m_session.journal()),
                          std::back_inserter(m_state.heard));
        m_transactor.note(Changed::Events);
    }
    countCharts();
    m_catchUp.start();
    m_transactor.note(Changed::Moment | Changed::Progress);
    if (const auto arrived = std::exchange(m_arrived, {}))
        arrived();
    return true;
}

void Playhead::arrive()
{
    Run& run = m_runs.shown();
    Moment& moment = m_state.moment;
    Cursor cursor = m_state.target.frame > run.reach() ? Cursor{run.reach()} : m_state.target;
    const bool fails = cursor.frame > run.lastFrame();
    const Framework& framework = run.project().framework();
    const bool isGame = framework.givesTimeStep || (framework.setsOwnPace && run.project().draws());
    if (m_state.playing && (m_longFrames || isGame) && cursor.atEnd() && !fails) {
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
                  explanation, stopsOfSubject(*explanation)};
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

void Playhead::compare()
{
    Moment& moment = m_state.moment;
    Run* pinned = m_runs.pinned().get();
    const int frame = moment.cursor.frame;
    moment.pinned = !pinned ? std::nullopt
                    : moment.lastWholeFrame() == frame
                        ? counterpartAt(*pinned, m_runs.shown(), frame)
                        : counterpartAt(*pinned, m_runs.shown(), *moment.explanation, moment.executed());
    findPinnedShape();
}

bool Playhead::continueSearch(QDeadlineTimer deadline)
{
    if (!m_search)
        return true;
    if (!m_search->proceed(m_runs.shown(), deadline)) {
        reportProgress(m_search->progress());
        return false;
    }
    const std::optional<Cursor> found = m_search->found();
    const auto done = std::exchange(m_searchDone, {});
    m_lingersAt.reset();
    if (found && *found <= m_state.ceiling.value_or(*found)) {
        seek(*found);
        onArrival([done] { done(true); });
    } else {
        cancel();
        done(false);
    }
    return true;
}

/// Fills in the played frames after the cursor, new columns, and the pinned run.
bool Playhead::catchUp(QDeadlineTimer deadline)
{
    reachData();
    for (Run* run : {&m_runs.shown(), m_runs.pinned().get()}) {
        const int last = std::max(m_state.horizon, m_state.moment.cursor.frame);
        // The pinned run plots at its own end, which may come later.
        const bool goesToEnd = run && m_session.hasEnded() && last >= m_session.lastFrame() &&
                               !m_session.journal().charts.empty() && run->project().framework().ownsLoop &&
                               !run->program()->loopsForever();
        if (!run || !(run->hasGaps() ||
                      (run->lastFrame() <
                           (goesToEnd ? limits::frames : m_session.times().frameIn(run->times(), last)) &&
                       !run->isOver())))
            continue;
        const bool isDone = (goesToEnd ? run->advanceTo(limits::frames, deadline)
                                       : framewise::catchUp(*run, m_runs.shown(), last, deadline)) &&
                            run->fillColumns(m_state.moment.cursor.frame, deadline);
        compare();
        m_transactor.note(Changed::Moment);
        if (!isDone)
            return false;
    }
    // The frames that have just run may have been shorter than was foreseen.
    if (reachData())
        return false;
    findResiduals();
    return lookAhead(deadline) && forecast(deadline);
}

bool Playhead::lookAhead(QDeadlineTimer deadline)
{
    if (!m_state.isLookingAhead)
        return true;
    Run& run = m_runs.shown();
    // Keys that are being pressed change the future in every frame. A click in a scene mostly just starts it.
    const auto steers = [this](const Hold& hold) { return !m_session.hasWorld() || hold.key != u"mouse1"; };
    const bool looks = m_session.framework().ownsLoop && !m_session.draws() && !m_session.isPrompting() &&
                       !(m_state.playing && std::ranges::any_of(run.inputs().holds, steers));
    const int last = lastFrameAhead(m_session);
    if (looks && !run.advanceTo(last, std::min(deadline, m_endOfLookingAhead)) &&
        !m_endOfLookingAhead.hasExpired())
        return false;
    m_state.isLookingAhead = false;
    m_state.earlierCharts.clear();
    countCharts();
    if (!looks)
        return true;
    if (m_runs.fitStage())
        bind();
    // A walkthrough says for itself what has been played.
    if (run.isOver() && m_runs.lesson().steps.empty() && !m_state.ceiling)
        setHorizon(run.lastFrame());
    else if (!run.isOver() && run.lastFrame() == limits::frames)
        m_notices.send(
            {tr("The program has not ended after 2,000,000 frames, which is the most that a run can have.")});
    else if (!run.isOver() && run.lastFrame() < last && !m_session.hasWorld())
        m_notices.send({tr("This program takes long. Press End to run it to its end.")});
    seek(m_state.moment.cursor);
    return true;
}

void Playhead::countCharts()
{
    if (const std::size_t count = m_session.charts().size(); std::exchange(m_chartCount, count) != count)
        m_transactor.note(Changed::Binding | Changed::Moment);
}

bool Playhead::forecast(QDeadlineTimer deadline)
{
    constexpr int mostFrames = 600;
    if (!m_keepsForecasts || m_runs.status() != Runs::Status::Current || m_runs.showsStandIn() ||
        m_session.framework().ownsLoop || m_session.followsShape() || m_session.columns().watches.empty())
        return true;
    // Live play changes the inputs in every frame.
    const bool isLive = m_state.playing && m_session.moment().cursor.frame > 1;
    const std::array recipes{std::optional(m_runs.recipe()), m_runs.pinnedRecipe()};
    for (std::size_t i = 0; i < recipes.size(); ++i) {
        Forecast& ahead = m_state.forecasts[i];
        if (const std::optional<Recipe>& recipe = recipes[i]; recipe && !(isLive && ahead.hasCodeOf(*recipe)))
            ahead.prepare(*recipe, i == 0 ? m_runs.shown() : *m_runs.pinned(),
                          std::min(m_runs.lesson().frames, mostFrames));
        if (ahead.isDone())
            continue;
        ahead.proceed(deadline);
        if (!ahead.isDone())
            return false;
        m_transactor.note(Changed::Moment);
    }
    return true;
}

void Playhead::pin(const std::optional<Recipe>& recipe)
{
    if (recipe == m_runs.pinnedRecipe())
        return;
    m_runs.pin(recipe);
    m_state.moment.pinned.reset();
    m_catchUp.start();
    m_transactor.note(Changed::Pin | Changed::Moment);
}

void Playhead::setCeiling(std::optional<Cursor> ceiling)
{
    if (std::exchange(m_state.ceiling, ceiling) == ceiling)
        return;
    m_catchUp.start();
    m_transactor.note(Changed::Ceiling | Changed::Moment);
}

void Playhead::setPlaying(bool playing)
{
    m_state.playing = playing;
    if (!playing && !m_session.replaying() && !m_state.moment.explanation)
        seek(m_state.moment.cursor);
    m_transactor.note(Changed::Playing | Changed::Moment);
}

} // namespace framewise
