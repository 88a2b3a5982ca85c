#include "core/session/stepper.h"

#include "core/analysis/csv.h"
#include "core/analysis/following.h"
#include "core/explanation/report.h"

namespace framewise {

Stepper::Stepper(Playhead& playhead, Edits& edits, Notices& notices)
    : m_playhead(playhead), m_session(playhead.session()), m_edits(edits), m_notices(notices)
{
    connect(&m_session, &Session::opened, this, [this] {
        setBreakpoints({});
        m_tapped.clear();
        releaseKeys();
    });
    connect(&m_session, &Session::rebound, this, &Stepper::findKeysInUse);
}

void Stepper::interrupt()
{
    emit m_edits.interrupting();
    m_edits.flush();
}

void Stepper::goTo(Cursor cursor)
{
    interrupt();
    m_playhead.seek(cursor);
}

void Stepper::cancel()
{
    interrupt();
    m_playhead.cancel();
}

void Stepper::setPinned(bool pinned)
{
    m_edits.flush();
    m_playhead.pin(pinned && !m_session.codeProblem() ? std::optional(m_session.recipe()) : std::nullopt);
}

void Stepper::toParting()
{
    interrupt();
    const Runs& runs = m_playhead.runs();
    if (!runs.pinned())
        return;
    const QList<Formula> moving = m_session.motionValues();
    search(firstParting(runs.pinned(), moving.isEmpty() ? scalarVariables(runs.shown(), 1) : moving),
           tr("Here this run first parts from the pinned one."),
           tr("The two runs move alike for the first 18,000 frames."));
}

void Stepper::stepFrame(Direction direction)
{
    interrupt();
    const int frame = m_session.target().frame;
    if (direction == Direction::Back)
        m_playhead.seek({frame - 1});
    else
        advance({m_session.busy() ? frame + 1 : m_session.moment().lastWholeFrame() + 1});
}

void Stepper::stepStatement(Direction direction)
{
    interrupt();
    const Moment& moment = m_session.moment();
    if (direction == Direction::Forward) {
        stepForward(std::numeric_limits<int>::max());
        return;
    }
    const auto current = std::ranges::lower_bound(moment.stops, moment.cursor.statement);
    if (current != moment.stops.begin())
        m_playhead.seek({moment.cursor.frame, *std::prev(current)});
    else if (moment.cursor.frame > 0)
        m_playhead.seek({moment.cursor.frame - 1, Cursor::frameEnd - 1});
    // A frame's last statements may belong to other bodies.
    if (!moment.cursor.atEnd() && !moment.stops.empty() && moment.cursor.statement > moment.stops.back())
        m_playhead.seek({moment.cursor.frame, moment.stops.back()});
}

void Stepper::stepForward(int deepest)
{
    const Moment& moment = m_session.moment();
    const auto nextStop = [&](int after) {
        const auto found = std::ranges::find_if(moment.stops, [&](int stop) {
            return stop > after && moment.explanation->executions[stop - 1].depth <= deepest;
        });
        return found == moment.stops.end() ? 0 : *found;
    };
    if (const int stop = nextStop(moment.cursor.statement)) {
        advance({moment.cursor.frame, stop});
        return;
    }
    const int frame = moment.cursor.frame + 1;
    if (moment.failed() || frame > limits::frames)
        return;
    advance({frame, 1});
    if (const int stop = moment.cursor.frame == frame ? nextStop(0) : 0; stop > 1)
        advance({frame, stop});
}

void Stepper::stepOver()
{
    interrupt();
    const Execution* execution = m_session.moment().execution();
    stepForward(execution ? execution->depth : 0);
}

void Stepper::stepOut()
{
    interrupt();
    const Execution* execution = m_session.moment().execution();
    if (execution && execution->depth > 0)
        stepForward(execution->depth - 1);
    else
        stepFrame(Direction::Forward);
}

void Stepper::advance(Cursor to)
{
    const bool newFrame =
        to.frame > m_session.target().frame && to.frame <= limits::frames && !m_session.moment().failed();
    if (!newFrame || (m_down.isEmpty() && m_tapped.isEmpty()) || !m_edits.allowed()) {
        m_playhead.seek(to, Playhead::Audibility::Audible);
        return;
    }
    m_edits.holdKeys(m_down + std::exchange(m_tapped, {}), to);
    emit keysChanged();
}

void Stepper::search(Search search, const QString& ifFound, const QString& ifNot)
{
    m_playhead.search(std::move(search), [this, ifFound, ifNot](bool found) {
        const Moment& moment = m_session.moment();
        QString message = found ? ifFound : ifNot;
        if (found && !message.isEmpty() && moment.cursor.atEnd() && moment.explanation &&
            moment.explanation->coverage != Explanation::Coverage::Whole)
            message = tr("It happens in this frame.") + u' ' + describeCoverage(*moment.explanation);
        if (!message.isEmpty())
            m_notices.send({message});
    });
}

void Stepper::toEvent(Direction direction)
{
    interrupt();
    const Moment& moment = m_session.moment();
    const Cursor from =
        moment.lastWholeFrame() == moment.cursor.frame ? Cursor{moment.cursor.frame} : moment.cursor;
    search(eventSearch(from, direction), {},
           direction == Direction::Forward ? tr("There is no event in the next 18,000 frames.")
                                           : tr("There is no earlier event."));
}

void Stepper::setBreakpoints(const QSet<int>& lines)
{
    if (std::exchange(m_breakpoints, lines) != lines)
        emit breakpointsChanged();
}

void Stepper::toggleBreakpoint(int line)
{
    if (!m_breakpoints.remove(line))
        m_breakpoints.insert(line);
    emit breakpointsChanged();
}

Search::Matcher Stepper::amongStops(Search::Matcher matcher) const
{
    return [matcher = std::move(matcher), crowd = m_session.lesson().crowd,
            followed = m_session.member()](Run& run, const Explanation& explanation) {
        std::vector<int> matches;
        std::ranges::set_intersection(matcher(run, explanation), stopsIn(explanation, crowd, followed),
                                      std::back_inserter(matches));
        return matches;
    };
}

std::optional<Cursor> Stepper::breakpointUpTo(int frame)
{
    const Cursor from = m_session.target();
    Run& run = m_playhead.runs().shown();
    for (int next = from.frame + (from.atEnd() ? 1 : 0); next <= frame && !m_breakpoints.isEmpty(); ++next) {
        run.advanceTo(next);
        if (next > run.reach())
            break;
        for (const int statement : amongStops(onLines(m_breakpoints))(run, *explain(run, next))) {
            if (Cursor{next, statement} > from)
                return Cursor{next, statement};
        }
    }
    return std::nullopt;
}

void Stepper::toBreakpoint(Direction direction)
{
    interrupt();
    if (m_breakpoints.isEmpty())
        m_notices.send({tr("Click a line's number to set a breakpoint on it.")});
    else
        search({m_session.target(), direction, amongStops(onLines(m_breakpoints))}, {},
               tr("No line with a breakpoint runs in that direction."));
}

void Stepper::runUntil(const Formula& condition, Direction direction)
{
    interrupt();
    search({m_session.target(), direction, whereTrue(m_session.bound(condition))},
           tr("“%1” turns true here.").arg(condition.text()),
           tr("“%1” does not turn true in that direction.").arg(condition.text()));
}

void Stepper::askWhy(const Formula& variable, Cursor from)
{
    interrupt();
    const Formula bound = m_session.bound(variable);
    search(lastChange(m_session.program(), bound, from),
           tr("This statement last changed %1. Click a number in its working to ask why again.")
               .arg(bound.text()),
           tr("No statement has given %1 a value.").arg(bound.text()));
}

void Stepper::askWhyOfOperand(int operand)
{
    interrupt();
    const Moment& moment = m_session.moment();
    const Execution* execution = moment.execution();
    if (!execution)
        return;
    const QString name = execution->program->text(operand).simplified();
    const QString unknown = tr("No statement was found that gave %1 this value.").arg(name);
    if (auto origin = originSearch(*moment.explanation, moment.cursor.statement, operand))
        search(std::move(*origin), tr("%1 got its value here.").arg(name), unknown);
    else
        m_notices.send({unknown});
}

void Stepper::findKeysInUse()
{
    const Program& program = m_session.program();
    const bool asks = program.mentions("key") && !program.assigns(QStringLiteral("key"));
    m_keysInUse = asks ? keyNames() : QStringList();
    m_keysInUse.removeIf([&program](const QString& key) { return !program.hasString(key); });
    emit keysChanged();
}

void Stepper::setKeyDown(const QString& key, bool down)
{
    if (down == m_down.contains(key))
        return;
    if (!down) {
        m_down.removeAll(key);
    } else {
        m_down << key;
        // While paused, a second tap takes the first one back.
        if (m_session.playing() || m_tapped.removeAll(key) == 0)
            m_tapped << key;
    }
    emit keysChanged();
}

void Stepper::releaseKeys()
{
    m_down.clear();
    emit keysChanged();
}

} // namespace framewise
