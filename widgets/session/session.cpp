#include "widgets/session/session.h"

#include "core/analysis/following.h"
#include "core/lesson/reader.h"

namespace framewise {
namespace {

/// Short enough that typing stays smooth, and long enough for ten minutes of one ball.
constexpr std::chrono::milliseconds slice{15};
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

Session::Session() : m_lesson(std::make_shared<Lesson>(lessonFromScript({}, {}))), m_run(startRun({}))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Session::workSlice);
}

void Session::open(LessonPointer lesson, const Setup& setup, int frame)
{
    emit closing();
    m_lesson = std::move(lesson);
    m_setup = setup;
    // An empty run stands in until the script's own has reached the cursor, or for good if it is broken.
    m_runSetup = {.variant = setup.variant, .script = QStringLiteral("function update() end")};
    m_run = startRun(m_runSetup);
    m_run->advanceTo(0);
    m_hasRun = false;
    m_pending.reset();
    m_pinned.reset();
    m_ceiling.reset();
    m_nonFinite.reset();
    m_alsoWatched.clear();
    m_moment = {};
    m_horizon = 0;
    m_followed = 1;
    m_longFrames = false;
    m_stale = true;
    m_target = {};
    bind();
    emit opened();
    emit pinChanged();
    emit ceilingChanged();
    setSetup(setup, {frame});
}

void Session::setSetup(const Setup& setup, Cursor cursor, OnError onError, int horizon)
{
    m_setup = setup;
    m_onError = onError;
    m_pending.reset();
    m_codeProblem.reset();
    m_nextHorizon = std::max(horizon, 0);
    try {
        if (setup.script == m_runSetup.script && setup.seed == m_runSetup.seed &&
            setup.variant == m_runSetup.variant) {
            const auto changed = firstDifference(m_run->inputs(), setup.inputs);
            m_run->setInputs(setup.inputs);
            m_runSetup = setup;
            if (changed)
                m_finder.forgetFrom(*changed);
            m_stale = m_stale || changed;
        } else {
            m_pending = startRun(setup);
            m_pending->watch(watched());
        }
    } catch (const Failure& failure) {
        m_codeProblem = failure.problem();
        m_nextHorizon.reset();
    }
    emit setupChanged();
    seek(cursor, m_playing ? Sound::Audible : Sound::Silent);
}

void Session::seek(Cursor cursor, Sound sound)
{
    cursor.frame = std::clamp(cursor.frame, 0, limits::frames);
    m_target = m_ceiling ? std::min(cursor, *m_ceiling) : cursor;
    m_sound = sound;
    m_replaying = true;
    m_search.reset();
    workSlice();
}

void Session::search(Search search, std::function<void(bool)> done)
{
    m_search = std::move(search);
    m_searchDone = std::move(done);
    workSlice();
}

void Session::cancel()
{
    m_search.reset();
    if (m_replaying)
        m_target = std::min(m_target, Cursor{std::max((m_pending ? m_pending : m_run)->lastFrame(), 0)});
    workSlice();
}

void Session::finish()
{
    work(QDeadlineTimer::Forever);
}

void Session::workSlice()
{
    work(QDeadlineTimer(slice, Qt::PreciseTimer));
}

void Session::work(QDeadlineTimer deadline)
{
    const bool done = replay(deadline) && continueSearch(deadline) && replay(deadline) && catchUp(deadline);
    if (done)
        m_timer.stop();
    else
        m_timer.start(0);
    if (m_replaying)
        emit progressed((m_pending ? m_pending : m_run)->reach() / (m_target.frame + 1.0));
    else
        emit progressed(m_search ? m_search->progress() : -1);
}

bool Session::replay(QDeadlineTimer deadline)
{
    if (!m_replaying)
        return true;
    // While typing, set-up alone proves little, so the first frame is tried too.
    const bool typing = m_pending && m_onError == OnError::KeepLastRun;
    if (!(m_pending ? m_pending : m_run)->advanceTo(std::max(m_target.frame, typing ? 1 : 0), deadline))
        return false;
    if (typing && m_pending->error()) {
        m_codeProblem = m_pending->error();
        m_pending.reset();
        m_nextHorizon.reset();
        m_target = m_moment.cursor;
        emit setupChanged();
    }
    m_replaying = false;
    const bool isNewRun = m_pending != nullptr;
    if (isNewRun) {
        m_run = std::move(m_pending);
        m_hasRun = true;
        m_runSetup = m_setup;
        m_fps = framesPerSecond(*m_lesson, *m_run);
        m_secondsPerFrame = framewise::secondsPerFrame(*m_lesson, *m_run);
        m_finder = {};
        m_stale = true;
        m_longFrames = false;
        m_run->advanceTo(m_target.frame);
    }
    const Moment from{m_moment.cursor, {}, m_moment.explanation, {}};
    arrive();
    if (isNewRun || (m_followed > std::max(bodyCount(), 1) && m_moment.cursor.atEnd())) {
        m_followed = std::clamp(m_followed, 1, std::max(bodyCount(), 1));
        bind();
        if (m_moment.explanation)
            m_moment.stops = stopsIn(*m_moment.explanation, m_lesson->bodies, m_followed);
        emit rebound();
    }
    if (m_pinned)
        m_pinned->run->advanceTo(m_moment.cursor.frame, deadline);
    emit moved();
    if (m_sound == Sound::Audible)
        announceEvents(from);
    return true;
}

void Session::arrive()
{
    Cursor cursor = m_target;
    if (cursor.frame > m_run->reach())
        cursor = {m_run->reach()};
    const bool fails = cursor.frame > m_run->lastFrame();
    if (m_playing && m_longFrames && cursor.atEnd() && !fails) {
        m_moment = {cursor, m_run->stateAt(cursor.frame), nullptr, {}};
    } else {
        const bool reusable = !m_stale && m_moment.explanation && m_moment.explanation->frame == cursor.frame;
        const ExplanationPointer explanation =
            reusable ? m_moment.explanation : explain(*m_run, cursor.frame);
        if (cursor.statement == Cursor::afterInputs)
            cursor.statement = lastInputStatement(*explanation);
        if (fails || !cursor.atEnd())
            cursor.statement = std::min(cursor.statement, explanation->size());
        if (cursor.statement < 1)
            cursor.statement = Cursor::frameEnd;
        m_moment = {cursor, cursor.atEnd() ? explanation->end : explanation->stateAfter(cursor.statement),
                    explanation, stopsIn(*explanation, m_lesson->bodies, m_followed)};
        m_longFrames = cursor.frame > 0 ? explanation->size() > longFrameStatements : m_longFrames;
    }
    m_stale = false;
    m_horizon =
        std::max(std::exchange(m_nextHorizon, std::nullopt).value_or(m_horizon), m_moment.lastWholeFrame());
    m_nonFinite = m_finder.find(*m_run, std::max(m_horizon, cursor.frame));
    if (m_nonFinite && m_nonFinite->cursor.frame > m_horizon && m_nonFinite->cursor > cursor)
        m_nonFinite.reset();
}

void Session::announceEvents(const Moment& from)
{
    const auto announceSteps = [this](const Moment& moment, int first, int last) {
        for (int i = first; moment.explanation && i < std::min(last, moment.explanation->size()); ++i) {
            for (const Event& event : moment.explanation->steps[i].events)
                emit heard(event);
        }
    };
    const Cursor to = m_moment.cursor;
    if (to <= from.cursor)
        return;
    announceSteps(from, from.executed(), to.frame == from.cursor.frame ? to.statement : Cursor::frameEnd);
    for (const Event& event :
         m_run->journal().eventsIn(from.cursor.frame + 1, to.atEnd() ? to.frame : to.frame - 1))
        emit heard(event);
    if (to.frame > from.cursor.frame && !to.atEnd())
        announceSteps(m_moment, 0, to.statement);
}

bool Session::continueSearch(QDeadlineTimer deadline)
{
    if (!m_search)
        return true;
    if (!m_search->proceed(*m_run, deadline))
        return false;
    const std::optional<Cursor> found = m_search->found();
    const auto done = std::exchange(m_searchDone, {});
    m_search.reset();
    const bool allowed = found && (!m_ceiling || *found <= *m_ceiling);
    if (allowed)
        seek(*found);
    if (done)
        done(allowed);
    return true;
}

/// Fills in what the panes can do without for a moment: played frames after the cursor, new columns,
/// and the pinned run.
bool Session::catchUp(QDeadlineTimer deadline)
{
    for (Run* run : {m_run.get(), m_pinned ? m_pinned->run.get() : nullptr}) {
        if (!run || !(run->hasGaps() || (run->lastFrame() < m_horizon && !run->error())))
            continue;
        const bool done =
            run->advanceTo(m_horizon, deadline) && run->fillColumns(m_moment.cursor.frame, deadline);
        emit moved();
        if (!done)
            return false;
    }
    return true;
}

void Session::setPlaying(bool playing)
{
    m_playing = playing;
    if (!playing && !m_replaying && !m_moment.explanation)
        seek(m_moment.cursor);
    else if (!playing)
        emit moved();
}

void Session::setCeiling(std::optional<Cursor> ceiling)
{
    if (std::exchange(m_ceiling, ceiling) != ceiling)
        emit ceilingChanged();
}

void Session::pin(const std::optional<Setup>& setup)
{
    if (setup ? m_pinned && m_pinned->setup == *setup : !m_pinned)
        return;
    m_pinned.reset();
    if (setup) {
        m_pinned = Pin{*setup, startRun(*setup)};
        m_pinned->run->watch(watched());
    }
    emit pinChanged();
    seek(target());
}

} // namespace framewise
