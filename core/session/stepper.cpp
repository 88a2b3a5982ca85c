#include "core/session/stepper.h"

#include "core/analysis/csv.h"
#include "core/analysis/following.h"
#include "core/analysis/shapesubject.h"
#include "core/explanation/report.h"

namespace framewise {

Stepper::Stepper(Transactor& transactor, Playhead& playhead, Edits& edits, Gamepad& gamepad, Notices& notices)
    : m_transactor(transactor), m_playhead(playhead), m_session(playhead.session()), m_edits(edits),
      m_gamepad(gamepad), m_notices(notices)
{
}

Transaction Stepper::interrupt()
{
    m_edits.pause();
    return Transaction(m_transactor);
}

void Stepper::follow(int body)
{
    const Transaction transaction(m_transactor);
    Subject subject = m_playhead.subjectNumbered(body);
    subject.isPicked = true;
    m_playhead.follow(subject);
    m_playhead.seek({m_session.target().frame});
}

void Stepper::pickSolid(Identity solid)
{
    const Transaction transaction(m_transactor);
    const auto& crowd = m_session.lesson().crowd;
    int number = crowd ? slotOf(m_session.moment().state.entries(crowd->list), solid) : 0;
    for (int body = 0; !crowd && body < m_session.bodyCount(); ++body)
        number = m_session.solidOfBody(m_session.bodies()[body]) == solid ? body + 1 : number;
    Run& run = m_playhead.runs().shown();
    const ExplanationPointer made =
        explain(run, frameThatMade(run, solid, std::min(m_session.moment().cursor.frame, run.lastFrame())));
    if (const int maker = makerOf(*made, solid)) {
        const Execution& execution = made->executions[maker - 1];
        m_notices.send({phrase(tr("%1 made this object: %2"), lineText(execution.place()),
                               execution.sourceOnOneLine())});
    }
    if (number > 0)
        follow(number);
}

void Stepper::dropShape()
{
    if (m_session.followsShape())
        m_playhead.follow(m_playhead.subjectNumbered(1));
}

void Stepper::goTo(Cursor cursor)
{
    const Transaction transaction = interrupt();
    m_playhead.seek(cursor);
}

void Stepper::toEnd()
{
    const Transaction transaction = interrupt();
    const bool mayEnd = m_session.framework().ownsLoop && !m_session.project().mayRunForever();
    m_playhead.seek(
        {mayEnd ? m_session.lastPossibleFrame() : std::max(m_session.horizon(), m_session.target().frame)});
}

void Stepper::cancel()
{
    const Transaction transaction = interrupt();
    m_playhead.cancel();
}

void Stepper::pickShape(int frame, int number)
{
    const Transaction transaction = interrupt();
    Run& run = m_playhead.runs().shown();
    const ScreenPointer shown = m_session.moment().screen;
    ScreenPointer screen = shown && shown->frame == frame ? shown
                           : frame <= run.lastFrame()     ? run.screenAt(frame)
                                                          : nullptr;
    if (!screen || number >= std::ssize(screen->calls))
        return;
    const ShapeKey key = screen->calls[number].key;
    // Set-up draws nothing itself: its picture is a preview, whose statements first run in frame 1.
    if (frame == 0 && m_edits.allowed() && run.advanceTo(1) && run.lastFrame() > 0) {
        const ScreenPointer first = run.screenAt(1);
        if (const auto same = std::ranges::find(first->calls, key, &DrawingCall::key);
            same != first->calls.end()) {
            screen = first;
            number = same->shape.number;
        }
    }
    m_playhead.follow(subjectOfShape(run, *screen, number, m_session.lesson().memberName()));
    search(shapeSearch(screen->frame, number), {}, {});
}

void Stepper::setPinned(bool pinned)
{
    const Transaction transaction(m_transactor);
    m_playhead.pin(pinned && !m_session.codeProblem() ? std::optional(m_session.recipe()) : std::nullopt);
}

void Stepper::toParting()
{
    const Transaction transaction = interrupt();
    const Runs& runs = m_playhead.runs();
    if (!runs.pinned())
        return;
    QList<Formula> moving;
    for (const Formula& value : m_session.motionValues()) {
        if (!isDrawnValue(value))
            moving << Formula(value.text());
    }
    search(firstParting(runs.pinned(), moving.isEmpty() ? scalarVariables(runs.shown(), 1) : moving),
           tr("Here this run first parts from the pinned one."),
           m_session.hasEnded() ? tr("The two runs move alike.")
                                : tr("The two runs move alike for the first 18,000 frames."));
}

void Stepper::stepFrame(Direction direction)
{
    const Transaction transaction = interrupt();
    const int frame = m_session.target().frame;
    if (direction == Direction::Back)
        m_playhead.seek({frame - 1});
    else
        advance({m_session.busy() ? frame + 1 : m_session.moment().lastWholeFrame() + 1});
}

void Stepper::stepStatement(Direction direction)
{
    const Transaction transaction = interrupt();
    const Moment& moment = m_session.moment();
    if (direction == Direction::Forward) {
        stepForward(std::numeric_limits<int>::max());
        return;
    }
    const auto current = std::ranges::lower_bound(moment.stops, moment.cursor.statement);
    if (current != moment.stops.begin())
        return m_playhead.seek({moment.cursor.frame, *std::prev(current)});
    if (moment.cursor.frame == 0 && moment.explanation)
        return;
    m_playhead.seek({moment.cursor.frame - (moment.explanation ? 1 : 0), Cursor::frameEnd - 1});
    // A frame's last statements may belong to other bodies.
    m_playhead.onArrival([this, &moment] {
        if (!moment.cursor.atEnd() && !moment.stops.empty() && moment.cursor.statement > moment.stops.back())
            m_playhead.seek({moment.cursor.frame, moment.stops.back()});
    });
}

void Stepper::stepForward(int deepest)
{
    const Moment& moment = m_session.moment();
    const auto nextStop = [&moment, deepest](int after) {
        const auto found = std::ranges::find_if(moment.stops, [&](int stop) {
            return stop > after && moment.explanation->executions[stop - 1].depth <= deepest;
        });
        return found == moment.stops.end() ? 0 : *found;
    };
    if (const int stop = nextStop(moment.cursor.statement))
        return advance({moment.cursor.frame, stop});
    const int frame = moment.cursor.frame + 1;
    // A program with no loop has only frame 0, so there is no other way to step into it.
    if (m_session.lastPossibleFrame() == 0 && moment.cursor.atEnd())
        return m_playhead.seek({0, 1});
    if (moment.failed() || frame > m_session.lastPossibleFrame())
        return;
    advance({frame, 1});
    m_playhead.onArrival([this, &moment, nextStop, frame] {
        if (const int stop = moment.cursor.frame == frame ? nextStop(0) : 0; stop > 1)
            advance({frame, stop});
    });
}

void Stepper::stepOver()
{
    const Transaction transaction = interrupt();
    const Execution* execution = m_session.moment().execution();
    stepForward(execution ? execution->depth : 0);
}

void Stepper::stepOut()
{
    const Transaction transaction = interrupt();
    const Execution* execution = m_session.moment().execution();
    if (execution && execution->depth > 0)
        stepForward(execution->depth - 1);
    else
        stepFrame(Direction::Forward);
}

void Stepper::advance(Cursor to, bool readsPointer)
{
    const bool newFrame = to.frame > m_session.target().frame && to.frame <= m_session.lastPossibleFrame() &&
                          !m_session.moment().failed();
    if (const auto reading = newFrame && m_edits.allowed() ? m_gamepad.read() : std::nullopt;
        reading && (readsPointer || reading->pressesAny()))
        m_edits.play(*reading, to);
    else
        m_playhead.seek(to, Playhead::Audibility::Audible);
}

void Stepper::search(Search search, const QString& ifFound, const QString& ifNot)
{
    // What has not happened by an open question may still happen after it.
    const QString ifNever = m_session.ceiling() && search.direction() == Direction::Forward
                                ? tr("The run goes no further until the question has been answered.")
                                : ifNot;
    m_playhead.search(std::move(search), [this, ifFound, ifNever](bool found) {
        const Moment& moment = m_session.moment();
        QString message = found ? ifFound : ifNever;
        if (found && !message.isEmpty() && moment.cursor.atEnd() && moment.explanation &&
            moment.explanation->coverage != Explanation::Coverage::Whole)
            message = tr("It happens in this frame.") + u' ' + describeCoverage(*moment.explanation);
        if (!message.isEmpty())
            m_notices.send({message});
    });
}

void Stepper::toEvent(Direction direction)
{
    const Transaction transaction = interrupt();
    const Moment& moment = m_session.moment();
    const Cursor from =
        moment.lastWholeFrame() == moment.cursor.frame ? Cursor{moment.cursor.frame} : moment.cursor;
    search(eventSearch(from, direction), {},
           direction == Direction::Back ? tr("There is no earlier event.")
           : m_session.hasEnded()       ? tr("There is no later event.")
                                        : tr("There is no event in the next 18,000 frames."));
}

void Stepper::setBreakpoints(LinesByFile lines)
{
    lines.removeIf([](LinesByFile::iterator file) { return file->isEmpty(); });
    if (std::exchange(m_breakpoints, lines) != lines)
        m_transactor.note(Changed::Breakpoints);
}

void Stepper::toggleBreakpoint(const SourceLine& place)
{
    LinesByFile lines = m_breakpoints;
    if (!lines[place.file].remove(place.line))
        lines[place.file].insert(place.line);
    setBreakpoints(lines);
}

Search::Matcher Stepper::amongStops(Search::Matcher matcher) const
{
    return [matcher = std::move(matcher),
            isShape = m_session.followsShape()](Run& run, const Explanation& explanation) {
        std::vector<int> matches;
        std::ranges::set_intersection(matcher(run, explanation),
                                      stopsIn(explanation, isShape ? Path() : run.alias().path),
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
    const Transaction transaction = interrupt();
    if (m_breakpoints.isEmpty())
        m_notices.send({tr("Click a line's number to set a breakpoint on it.")});
    else
        search({m_session.target(), direction, amongStops(onLines(m_breakpoints))}, {},
               tr("No line with a breakpoint runs in that direction."));
}

void Stepper::runUntil(const Formula& condition, Direction direction)
{
    const Transaction transaction = interrupt();
    // Each language has its own idea of whether a 0 is true.
    const Formula tested = m_session.language() == Language::lua()
                               ? condition
                               : Formula("python.bool(" + condition.text() + u')');
    search({m_session.target(), direction, whereTrue(m_session.bound(tested))},
           tr("“%1” turns true here.").arg(m_session.written(condition.text())),
           tr("“%1” does not turn true in that direction.").arg(m_session.written(condition.text())));
}

void Stepper::askWhy(const Formula& variable, Cursor from)
{
    const Transaction transaction = interrupt();
    if (m_session.followsShape() && isDrawnValue(variable)) {
        // A measured velocity follows from the position, which may be a variable.
        const Formula& position = m_session.subject().position[variable.text().endsWith(u'x') ? 0 : 1];
        if (!isDrawnValue(position))
            return askWhy(position, from);
        Run& run = m_playhead.runs().shown();
        const ScreenPointer screen = run.screenAt(std::min(from.frame, run.lastFrame()));
        for (const DrawingCall& call : screen ? std::span(screen->calls) : std::span<const DrawingCall>()) {
            if (call.key == m_session.subject().shape) {
                search(shapeSearch(screen->frame, call.shape.number),
                       tr("This statement drew it. Click a number in its working to ask why."), {});

                return;
            }
        }
        m_notices.send({tr("The shape is not drawn in this frame.")});
        return;
    }
    Formula bound = m_session.bound(variable);
    const QString name = bound.label();
    if (const auto& path = bound.path();
        path && bound.names().value(0).toStdString() != m_session.alias().name)
        bound = anchoredIn(m_session.moment().state, *path);
    search(lastChange(m_session.project(), bound, from),
           tr("This statement last changed %1. Click a number in its working to ask why again.").arg(name),
           tr("No statement has given %1 a value.").arg(name));
}

void Stepper::goToOrigin(const Origin& origin)
{
    // An edit that takes effect now gives another frame, in which the origin means nothing.
    const ExplanationPointer asked = m_session.moment().explanation;
    const Transaction transaction = interrupt();
    if (asked && asked == m_session.moment().explanation)
        search(originSearch(m_session.project(), *asked, origin), {},
               tr("No statement was found that did this."));
}

void Stepper::askWhyOfOperand(int operand)
{
    const Transaction transaction = interrupt();
    const Moment& moment = m_session.moment();
    const Execution* execution = moment.execution();
    if (!execution)
        return;
    const QString name = execution->program->text(operand).simplified();
    const QString unknown = tr("No statement was found that gave %1 this value.").arg(name);
    if (const auto origin = originOf(*moment.explanation, moment.cursor.statement, operand))
        search(originSearch(m_session.project(), *moment.explanation, *origin),
               tr("%1 got its value here.").arg(name), unknown);
    else
        m_notices.send({unknown});
}

} // namespace framewise
