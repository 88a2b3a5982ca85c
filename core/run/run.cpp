#include "core/run/run.h"

#include "core/platform/floatflags.h"
#include "core/run/diagnosis.h"
#include "core/script/lovewarnings.h"
#include "core/script/warnings.h"

namespace framewise {
namespace {

/// What a frame costs beside its script, in instructions.
constexpr std::int64_t frameOverhead = 30;
/// Instructions between looks at the clock: about a tenth of a millisecond.
constexpr std::int64_t deadlineInterval = 20'000;
constexpr std::size_t mostSuspects = 32;

} // namespace

Run::Run(ProjectPointer project, Integer seed, const Inputs& inputs, Formula fps, std::size_t checkpointBytes)
    : m_seed(seed), m_fpsFormula(std::move(fps)), m_machine(std::move(project), seed),
      m_checkpoints(checkpointBytes)
{
    m_machine.arena().copyTo(m_beforeSetUp);
    for (const ProgramPointer& program : m_machine.project().programs()) {
        std::ranges::copy(warningsAbout(*program), std::back_inserter(m_warnings));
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
    m_fps = given >= 0.01 && given <= 10'000 ? given : project().isLove() ? 60 : 30;
    m_machine.setSecondsPerFrame(1 / m_fps);
}

void Run::setInputs(const Inputs& inputs)
{
    const std::optional<int> changed = firstDifference(m_machine.inputs(), inputs);
    m_machine.setInputs(inputs);
    if (!changed || *changed > reach())
        return;
    m_lastFrame = *changed - 1;
    m_error.reset();
    if (m_machineFrame > m_lastFrame)
        m_machineFrame.reset();
    if (m_screen && m_screen->frame > m_lastFrame)
        m_screen.reset();
    m_track.resize(std::min(m_track.size(), static_cast<std::size_t>(*changed)));
    m_checkpoints.dropAfter(m_lastFrame);
    m_journal.dropAfter(m_lastFrame);
    std::erase_if(m_suspects, [this](int frame) { return frame > m_lastFrame; });
    std::erase_if(m_gaps, [this](const Gap& gap) { return gap.first > m_lastFrame; });
    for (Gap& gap : m_gaps)
        gap.last = std::min(gap.last, m_lastFrame);
    for (Watch& watch : m_watches)
        watch.values.resize(static_cast<std::size_t>(*changed));
}

bool Run::advanceTo(int frame, QDeadlineTimer deadline)
{
    frame = std::min(frame, limits::frames);
    if (m_error || m_lastFrame >= frame)
        return true;
    machineAt(m_lastFrame);
    if (frame > 2 * m_lastFrame) {
        for (Watch& watch : m_watches)
            watch.values.reserve(static_cast<std::size_t>(frame) + 1);
    }
    platform::clearFloatFlags();
    for (std::int64_t work = 0; m_lastFrame < frame && computeNext(m_lastFrame + 1 == frame);) {
        work += m_machine.sandbox().work() + frameOverhead;
        if (work >= deadlineInterval) {
            if (deadline.hasExpired())
                return m_lastFrame == frame;
            work = 0;
        }
    }
    return true;
}

bool Run::computeNext(bool records)
{
    const int frame = m_lastFrame + 1;
    // Recording the frame that has been asked for saves going back for it.
    const auto screen = records && frame > 0 && project().usesLove() ? std::make_shared<Screen>() : nullptr;
    if (auto problem = m_machine.runFrame(frame, Budget{}, &m_journal, screen.get())) {
        fail(std::move(*problem));
        return false;
    }
    m_machineFrame = m_lastFrame = frame;
    const int raised = platform::floatFlags();
    if (screen)
        m_screen = screen;
    if (frame == 0)
        findRate();
    if (m_tracked) {
        noteTracked(frame);
        trackedAt(frame - 1);
        machineAt(frame);
    }
    bool spoiled = m_machine.hasInfiniteConstant() && gainedNonFinite();
    bool calculated = false;
    for (Watch& watch : m_watches) {
        bool nonFinite = false;
        const double value = sample(watch, nonFinite);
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
    m_checkpoints.offer(frame, m_machine.sandbox().work() + frameOverhead, m_machine.arena());
    return true;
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
    if (problem.line == 0 || problem.kind == Problem::Kind::DivisionByZero) {
        const auto again = machineAt(m_lastFrame).runFrame(m_lastFrame + 1, Budget{.followsLines = true});
        m_machineFrame.reset();
        if (again && again->kind == Problem::Kind::OutOfMemory)
            problem = *again;
        problem.line = again ? again->line : 0;
        problem.file = again ? again->file : QString();
    }
    m_error = std::move(problem);
}

double Run::sample(const Watch& watch, bool& nonFinite)
{
    if (watch.direct)
        return m_machine.variables().number(*watch.direct, nonFinite);
    return toPlotted(valueAt(m_machineFrame.value_or(0), watch.formula));
}

void Run::replayNext(Screen* screen)
{
    const int frame = m_machineFrame.value_or(0) + 1;
    m_machineFrame = frame;
    m_machine.runFrame(frame, replayBudget, nullptr, screen);
    if (m_tracked)
        noteTracked(frame);
}

ScreenPointer Run::screenAt(int frame)
{
    if (!project().usesLove() || frame < 0)
        return nullptr;
    if (m_screen && m_screen->frame == frame)
        return m_screen;
    const auto screen = std::make_shared<Screen>();
    machineAt(frame - 1);
    replayNext(screen.get());
    if (frame == 0) {
        m_machine.previewDrawing(*screen);
        m_machineFrame.reset();
    }
    return m_screen = screen;
}

void Run::noteTracked(int frame)
{
    m_track.resize(std::max(m_track.size(), static_cast<std::size_t>(frame) + 1));
    m_track[frame] = m_machine.trackedPosition();
}

QPointF Run::trackedAt(int frame)
{
    const QPointF unknown(toPlotted({}), toPlotted({}));
    if (frame < 0)
        return unknown;
    if (frame >= std::ssize(m_track) || !m_track[frame]) {
        machineAt(frame - 1);
        replayNext();
    }
    return m_track[frame].value_or(unknown);
}

Value Run::shapeValue(int frame, const Formula::ShapePart& part)
{
    if (part.key != m_tracked)
        return {};
    QPointF value = part.timeStep == 0 ? QPointF() : trackedAt(frame - 1);
    value = part.timeStep == 0 ? trackedAt(frame) : (trackedAt(frame) - value) / part.timeStep;
    const double number = part.isAcross ? value.x() : value.y();
    return std::isnan(number) ? Value() : Value(number);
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
    while (m_machineFrame < frame)
        replayNext();
    return m_machine;
}

State Run::stateAt(int frame)
{
    return machineAt(frame).variables().state();
}

Value Run::valueAt(int frame, const Formula& formula, QString* error)
{
    if (const auto& part = formula.shapePart())
        return shapeValue(frame, *part);
    Machine& machine = machineAt(frame);
    return m_calculator.evaluate(
        formula, [&machine](const Path& path) { return machine.variables().value(path); }, frame, error);
}

void Run::watch(const QList<Formula>& formulas)
{
    std::vector<Watch> watches;
    std::vector<Path> paths;
    for (const Formula& formula : formulas) {
        if (formula.isEmpty() || std::ranges::find(watches, formula, &Watch::formula) != watches.end())
            continue;
        Watch watch{formula, {}, {}};
        if (const auto old = std::ranges::find(m_watches, formula, &Watch::formula); old != m_watches.end()) {
            watch.values = std::move(old->values);
        } else if (m_lastFrame >= 0) {
            watch.values.assign(static_cast<std::size_t>(m_lastFrame) + 1, toPlotted({}));
            m_gaps = {{0, m_lastFrame}};
        }
        if (const auto& path = formula.path(); path && formula.text() != u"frame") {
            watch.direct = paths.size();
            paths.push_back(*path);
        }
        watches.push_back(std::move(watch));
    }
    m_watches = std::move(watches);
    const auto ofShape =
        std::ranges::find_if(m_watches, [](const Watch& watch) { return !!watch.formula.shapePart(); });
    const auto key =
        ofShape == m_watches.end() ? std::nullopt : std::optional(ofShape->formula.shapePart()->key);
    if (std::exchange(m_tracked, key) != key) {
        m_track.clear();
        m_machine.trackShape(key);
    }
    m_machine.variables().setWatched(paths);
}

const Column& Run::column(const Formula& formula) const
{
    static const Column empty;
    const auto found = std::ranges::find(m_watches, formula, &Watch::formula);
    return found == m_watches.end() ? empty : found->values;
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
        // A shape's velocity needs two frames to have run since the checkpoint.
        const int lead = m_tracked ? 2 : 0;
        const int first = std::clamp(m_checkpoints.latestAt(wanted - lead) + lead, gap.first, wanted);
        int frame = first;
        bool nonFinite = false;
        do {
            if (m_tracked) {
                trackedAt(frame - 1);
                trackedAt(frame);
            }
            machineAt(frame);
            for (Watch& watch : m_watches)
                watch.values[frame] = sample(watch, nonFinite);
            ++frame;
        } while (frame <= wanted || (frame <= gap.last && gap.first > nearFrame && !deadline.hasExpired()));
        for (const Gap rest : {Gap{gap.first, first - 1}, Gap{frame, gap.last}}) {
            if (rest.first <= rest.last)
                m_gaps.push_back(rest);
        }
        if (deadline.hasExpired())
            break;
    }
    return m_gaps.empty();
}

} // namespace framewise
