#include "core/run/run.h"

#include "core/platform/floatflags.h"
#include "core/run/diagnosis.h"
#include "core/script/warnings.h"
#include <QSet>

namespace framewise {
namespace {

/// What a frame costs beside its script, in instructions.
constexpr std::int64_t frameOverhead = 30;
/// Instructions between looks at the clock: about a tenth of a millisecond.
constexpr std::int64_t deadlineInterval = 20'000;
constexpr std::size_t mostSuspects = 32;

} // namespace

Problem endedIn(int frame)
{
    return {0, QObject::tr("The program ends in frame %1.").arg(frame)};
}

Run::Run(ProjectPointer project, Integer seed, const Inputs& inputs, Formula fps, std::size_t checkpointBytes)
    : m_fpsFormula(std::move(fps)), m_machine(std::move(project), seed), m_checkpoints(checkpointBytes)
{
    m_machine.arena().copyTo(m_beforeSetUp);
    for (const ProgramPointer& program : m_machine.project().programs()) {
        std::ranges::copy(program->language().warningsAbout(*program), std::back_inserter(m_warnings));
        std::ranges::copy(loveWarningsAbout(m_machine.project(), *program), std::back_inserter(m_warnings));
    }
    for (const SourceLine& place : chunks().unprobed())
        m_warnings.push_back(Problem::at(place, unprobedCode()));
    m_machine.setInputs(inputs);
    findRate();
}

void Run::findRate()
{
    const bool isKnown = m_lastFrame >= 0 || m_fpsFormula.literal();
    const double given = isKnown ? toPlotted(valueAt(m_lastFrame, m_fpsFormula)) : 0;
    m_fps = given >= 0.01 && given <= 10'000 ? given : project().framework().fps;
    m_machine.setSecondsPerFrame(1 / m_fps);
    restartTimes();
}

void Run::restartTimes()
{
    const double step = m_lastFrame >= 0 ? toPlotted(valueAt(0, m_columns.timing.watchedStep())) : 0;
    m_columns.times->restart(step > 1e-100 && step < 1e100 ? step : 1 / m_fps);
}

void Run::setInputs(const Inputs& inputs)
{
    const std::optional<int> changed = firstDifference(m_machine.inputs(), inputs);
    m_machine.setInputs(inputs);
    if (changed && *changed <= reach())
        forgetFrom(*changed);
}

void Run::restartWith(const std::vector<std::pair<std::string, Value>>& provided)
{
    forgetFrom(0);
    machineAt(-1);
    for (const auto& [name, value] : provided)
        m_machine.variables().provide(name, value);
    m_machine.arena().copyTo(m_beforeSetUp);
    m_checkpoints.postpone();
    findRate();
}

void Run::forgetFrom(int frame)
{
    m_lastFrame = frame - 1;
    m_error.reset();
    m_hasEnded = false;
    if (m_machineFrame > m_lastFrame)
        m_machineFrame.reset();
    if (m_screen && m_screen->frame > m_lastFrame)
        m_screen.reset();
    m_columns.times->dropAfter(m_lastFrame);
    if (m_bornIn > m_lastFrame) {
        m_bornIn.reset();
        findSubject();
    }
    m_checkpoints.dropAfter(m_lastFrame);
    m_journal.dropAfter(m_lastFrame);
    std::erase_if(m_suspects, [this](int suspect) { return suspect > m_lastFrame; });
    std::erase_if(m_gaps, [this](const Gap& gap) { return gap.first > m_lastFrame; });
    for (Gap& gap : m_gaps)
        gap.last = std::min(gap.last, m_lastFrame);
    for (Watch& watch : m_columns.watches) {
        watch.values.resize(static_cast<std::size_t>(frame));
        watch.forgetDerivedFrom(frame);
    }
}

bool Run::advanceTo(int frame, QDeadlineTimer deadline)
{
    frame = std::min(frame, limits::frames);
    if (isOver() || m_lastFrame >= frame)
        return true;
    machineAt(m_lastFrame);
    // A program with its own loop may end long before that frame.
    if (frame > 2 * m_lastFrame && !project().framework().ownsLoop) {
        for (Watch& watch : m_columns.watches)
            watch.values.reserve(static_cast<std::size_t>(frame) + 1);
    }
    platform::clearFloatFlags();
    const int first = m_lastFrame + 1;
    std::int64_t work = 0;
    const auto goesOn = [&] {
        if (m_machine.frame() == frame || m_machine.hasInfiniteConstant() || work >= deadlineInterval ||
            m_checkpoints.isDue() || (m_subject.birth && !m_bornIn))
            return false;
        work += m_machine.sandbox().work() + frameOverhead;
        record();
        return true;
    };
    while (m_lastFrame < frame && !isOver()) {
        m_machine.goesOn = std::ref(goesOn);
        computeNext(m_lastFrame + 1 == frame);
        work += m_machine.sandbox().work() + frameOverhead;
        if (work >= deadlineInterval) {
            if (deadline.hasExpired())
                break;
            work = 0;
        }
    }
    derive(first);
    return isOver() || m_lastFrame == frame;
}

void Run::computeNext(bool records)
{
    const int frame = m_lastFrame + 1;
    // Recording the frame that has been asked for saves going back for it.
    const Framework& framework = project().framework();
    const auto screen = records && (frame > 0 || framework.hasScene) && framework.hasScreen
                            ? std::make_shared<Screen>()
                            : nullptr;
    std::optional<Problem> problem = m_machine.runFrame(frame, Budget{}, &m_journal, screen.get());
    m_machine.goesOn = nullptr;
    if (problem)
        return fail(std::move(*problem));
    m_hasEnded = m_machine.hasEnded();
    if (screen)
        m_screen = screen;
    record();
    if (m_checkpoints.isDue())
        m_checkpoints.keep(m_lastFrame, m_machine.arena());
}

void Run::record()
{
    const int frame = m_machine.frame();
    m_machineFrame = m_lastFrame = frame;
    const int raised = platform::floatFlags();
    m_checkpoints.count(m_machine.sandbox().work() + frameOverhead);
    if (frame == 0)
        findRate();
    if (const auto& birth = m_subject.birth; birth && !m_bornIn) {
        extendTimes();
        if (times().at(frame + 0.5) > times().at(0) + birth->seconds - birth->step)
            findSubject();
        machineAt(frame);
    }
    bool spoiled = m_machine.hasInfiniteConstant() && gainedNonFinite();
    bool calculated = false;
    for (Watch& watch : m_columns.watches) {
        bool nonFinite = false;
        const double value = sample(watch, frame, nonFinite);
        spoiled = spoiled || (nonFinite && (watch.values.empty() || !sameValue(watch.values.back(), value)));
        watch.values.push_back(value);
        calculated = calculated || !watch.direct;
    }
    // A script that divides by zero harmlessly in every frame must not use up the room for a real fault.
    const std::size_t room = mostSuspects * (spoiled ? 3 : (raised & platform::nanFlag) != 0 ? 2 : 1);
    if ((raised != 0 || spoiled) && m_suspects.size() < room)
        m_suspects.push_back(frame);
    if (raised != 0 || calculated)
        platform::clearFloatFlags();
}

/// Copying a constant raises no flag, so here all the variables are looked at.
bool Run::gainedNonFinite()
{
    std::size_t count = 0;
    for (const State::Table& table : m_machine.variables().state().tables)
        count += static_cast<std::size_t>(std::ranges::count_if(table, isNonFinite, &State::Entry::value));
    return std::exchange(m_nonFiniteValues, count) != count;
}

void Run::fail(Problem problem)
{
    problem = diagnose(m_machine, problem);
    m_machineFrame.reset();
    // Lua gives no line for a lack of memory, and may give the wrong one for an integer `// 0`.
    if (problem.line == 0 ||
        (problem.kind == Problem::Kind::DivisionByZero && !m_machine.sandbox().guest())) {
        const auto again = machineAt(m_lastFrame).runFrame(m_lastFrame + 1, Budget{.followsLines = true});
        m_machineFrame.reset();
        if (again && again->kind == Problem::Kind::OutOfMemory)
            problem = *again;
        problem.line = again ? again->line : 0;
        problem.file = again ? again->file : QString();
    }
    m_error = std::move(problem);
}

double Run::sample(const Watch& watch, int frame, bool& nonFinite)
{
    if (m_journal.isInterlude(frame))
        return noNumber;
    if (watch.direct)
        return m_machine.variables().number(*watch.direct, nonFinite);
    if (!watch.drawn)
        return toPlotted(valueAt(frame, watch.formula));
    const QPointF place = frame > 0 ? m_machine.recorder().trackedPosition() : Recorder::nowhere;
    return *watch.drawn == 0 ? place.x() : place.y();
}

void Run::extendTimes()
{
    const Timing& timing = m_columns.timing;
    m_timeHasGaps = m_timeHasGaps && hasGaps();
    const bool isUntold = timing.clock.isEmpty() && timing.step.isEmpty();
    if (!m_timeHasGaps)
        m_columns.times->extend(m_columns.of(timing.clock),
                                isUntold ? m_journal.lengths : m_columns.of(timing.watchedStep()), timing,
                                m_journal.interludes);
}

void Run::derive(int first)
{
    extendTimes();
    for (Watch& watch : m_columns.watches) {
        watch.forgetDerivedFrom(first);
        const Formula* position =
            watch.drawn >= 2U ? &m_subject.position[watch.drawn.value_or(2) - 2] : nullptr;
        for (int frame = first; position && frame <= m_lastFrame; ++frame)
            watch.values[frame] = (m_columns.at(*position, frame) - m_columns.at(*position, frame - 1)) /
                                  m_columns.stepOf(frame);
    }
}

void Run::replayNext(Screen* screen)
{
    m_machine.runFrame(m_machineFrame.value_or(0) + 1, replayBudget, nullptr, screen);
    m_machineFrame = m_machine.frame();
}

ScreenPointer Run::screenAt(int frame)
{
    if (!project().framework().hasScreen || frame < 0)
        return nullptr;
    if (m_screen && m_screen->frame == frame)
        return m_screen;
    const auto screen = std::make_shared<Screen>();
    machineAt(frame - 1);
    replayNext(screen.get());
    if (frame == 0 && project().framework().previewsDrawing()) {
        m_machine.previewDrawing(*screen);
        m_machineFrame.reset();
    }
    return m_screen = screen;
}

QMap<std::string, QList<Identity>> Run::newcomersIn(const Path& list, int frame)
{
    const auto membersIn = [&](int when) {
        QList<Identity> members;
        Path slot = list;
        for (slot.emplace_back(); when >= 0;) {
            slot.back() = Integer{members.size() + 1};
            const Value member = machineAt(when).variables().value(slot);
            if (isNil(member))
                break;
            members << identityIn(member);
        }
        return members;
    };
    const QList<Identity> before = membersIn(frame - 1);
    const QSet<Identity> old(before.begin(), before.end());
    const State state = frame > 0 ? stateAt(frame) : State();
    QMap<std::string, QList<Identity>> newcomers;
    Path slot = list;
    slot.emplace_back(Integer{0});
    for (const Identity member : membersIn(frame)) {
        ++std::get<Integer>(slot.back());
        if (old.contains(member))
            continue;
        std::string kind;
        for (const State::Entry& entry : state.entries(slot)) {
            if (const auto* text = std::get_if<std::string>(&entry.value))
                (kind += *text) += '\n';
        }
        newcomers[kind] << member;
    }
    return newcomers;
}

/// Looks for the subject if the run has reached its birth, and points the watched variables at it.
void Run::findSubject()
{
    if (const auto& birth = m_subject.birth; birth && !m_bornIn) {
        constexpr double rounding = 1e-5; // In frames.
        const double end = times().at(0) + birth->seconds;
        const double last = std::ceil(times().frameAt(end) - rounding);
        const double first = std::clamp(std::floor(times().frameAt(end - birth->step) + rounding) + 1, 0.0,
                                        std::max(last, 0.0));
        m_member = 0;
        for (int frame = static_cast<int>(std::min(first, m_lastFrame + 1.0));
             frame <= m_lastFrame && !m_bornIn; ++frame) {
            m_member = newcomersIn(m_subject.list, frame).value(birth->kind).value(birth->rank);
            if (m_member != 0 || frame >= last)
                m_bornIn = frame;
        }
    }
    m_alias = m_subject.under(m_subject.birth ? Value(TableRef{.identity = m_member})
                                              : Value(Integer{m_subject.number}));
    std::vector<Path> paths;
    for (Watch& watch : m_columns.watches) {
        if (const auto& path = watch.formula.path();
            path && !watch.drawn && watch.formula.text() != u"frame") {
            watch.direct = paths.size();
            paths.push_back(m_alias.resolved(*path));
        }
    }
    m_machine.variables().setWatched(paths);
}

Machine& Run::machineAt(int frame)
{
    Q_ASSERT(frame <= m_lastFrame);
    if (m_machineFrame == frame)
        return m_machine;
    const int checkpoint = m_checkpoints.latestAt(frame);
    if (!m_machineFrame || *m_machineFrame > frame || *m_machineFrame < checkpoint) {
        if (checkpoint < 0)
            m_machine.arena().restore(m_beforeSetUp);
        else
            m_checkpoints.restore(checkpoint, m_machine.arena());
        m_machineFrame = checkpoint;
    }
    m_machine.goesOn = [this, frame] { return m_machine.frame() < frame; };
    while (m_machineFrame < frame)
        replayNext();
    m_machine.goesOn = nullptr;
    return m_machine;
}

State Run::stateAt(int frame)
{
    return machineAt(frame).variables().state();
}

Value Run::valueAt(int frame, const Formula& formula, QString* error)
{
    if (m_subject.shape && isDrawnValue(formula)) {
        const double measured = m_columns.at(formula, frame);
        return std::isnan(measured) ? Value() : Value(measured);
    }
    Machine& machine = machineAt(frame);
    return m_calculator.evaluate(
        formula, m_alias.over([&machine](const Path& path) { return machine.variables().value(path); }),
        frame, error);
}

void Run::watch(QList<Formula> formulas, const Subject& subject, const Timing& timing)
{
    const Subject old = std::exchange(m_subject, subject);
    const bool isRetimed = std::exchange(m_columns.timing, timing) != timing;
    const bool isOtherMember = old.name != subject.name || old.list != subject.list ||
                               old.birth != subject.birth ||
                               (subject.birth ? isRetimed : old.number != subject.number);
    const bool isOtherShape = old.shape != subject.shape;
    if (isRetimed)
        restartTimes();
    if (isOtherMember)
        m_bornIn.reset();
    m_machine.recorder().track(subject.shape);
    formulas << timing.clock << (timing.step.literal() ? Formula() : timing.watchedStep());
    if (subject.shape)
        formulas << drawnValues()[0] << drawnValues()[1] << subject.position[0] << subject.position[1]
                 << subject.velocity[0] << subject.velocity[1];

    std::vector<Watch> watches;
    for (const Formula& formula : std::as_const(formulas)) {
        if (formula.isEmpty() || std::ranges::find(watches, formula, &Watch::formula) != watches.end())
            continue;
        Watch& watch = watches.emplace_back(Watch{formula});
        if (const auto* drawn = std::ranges::find(drawnValues(), formula);
            subject.shape && drawn != drawnValues().end())
            watch.drawn = drawn - drawnValues().begin();
        const bool isStale =
            watch.drawn ? isOtherShape
                        : isOtherMember && formula.names().contains(QString::fromStdString(subject.name));
        const auto kept = std::ranges::find(m_columns.watches, formula, &Watch::formula);
        if (kept != m_columns.watches.end() && !isStale) {
            watch.values = std::move(kept->values);
        } else if (m_lastFrame >= 0) {
            watch.values.assign(static_cast<std::size_t>(m_lastFrame) + 1, noNumber);
            m_gaps = {{0, m_lastFrame}};
        }
    }
    m_columns.watches = std::move(watches);
    m_timeHasGaps = m_timeHasGaps || isRetimed;
    findSubject();
    derive(0);
}

bool Run::fillColumns(int nearFrame, QDeadlineTimer deadline)
{
    while (!m_gaps.empty()) {
        // The past comes first, since that is what trails and graphs show.
        const auto distance = [nearFrame](const Gap& gap) {
            return gap.first > nearFrame ? 4 * (gap.first - nearFrame) : std::max(nearFrame - gap.last, 0);
        };
        const auto nearest = std::ranges::min_element(m_gaps, {}, distance);
        const Gap gap = *nearest;
        m_gaps.erase(nearest);
        const int wanted = std::clamp(nearFrame, gap.first, gap.last);
        const int first = std::clamp(m_checkpoints.latestAt(wanted - 1) + 1, gap.first, wanted);
        int frame = first;
        bool nonFinite = false;
        do {
            // A checkpoint does not say where its frame drew a shape, so each frame is run.
            machineAt(std::max(frame - 1, 0));
            if (frame > 0)
                replayNext();
            for (Watch& watch : m_columns.watches)
                watch.values[frame] = sample(watch, frame, nonFinite);
            ++frame;
        } while (frame <= wanted || (frame <= gap.last && gap.first > nearFrame && !deadline.hasExpired()));
        for (const Gap rest : {Gap{gap.first, first - 1}, Gap{frame, gap.last}}) {
            if (rest.first <= rest.last)
                m_gaps.push_back(rest);
        }
        if (deadline.hasExpired())
            break;
    }
    derive(0);
    return m_gaps.empty();
}

} // namespace framewise
