#include "core/session/runs.h"

#include "core/lesson/reader.h"

namespace framewise {

Runs::Runs()
{
    open(std::make_shared<Lesson>(lessonFromScript({}, {})), {});
}

void Runs::open(LessonPointer lesson, const Setup& setup)
{
    m_lesson = std::move(lesson);
    m_setup = setup;
    m_shownSetup = {.variant = setup.variant, .script = QStringLiteral("function update() end")};
    m_shown = startRun(m_shownSetup);
    m_shown->advanceTo(0);
    m_showsStandIn = true;
    m_pending.reset();
    m_problem.reset();
    pin(std::nullopt);
}

std::optional<int> Runs::setSetup(const Setup& setup)
{
    m_setup = setup;
    m_pending.reset();
    m_problem.reset();
    try {
        if (setup.script != m_shownSetup.script || setup.seed != m_shownSetup.seed ||
            setup.variant != m_shownSetup.variant) {
            m_pending = startRun(setup);
            return std::nullopt;
        }
        const std::optional<int> changed = firstDifference(m_shown->inputs(), setup.inputs);
        m_shown->setInputs(setup.inputs);
        m_shownSetup = setup;
        return changed;
    } catch (const Failure& failure) {
        m_problem = failure.problem();
        return std::nullopt;
    }
}

void Runs::adoptPending()
{
    m_shown = std::move(m_pending);
    m_shownSetup = m_setup;
    m_showsStandIn = false;
    m_fps = framesPerSecond(*m_lesson, *m_shown);
    m_secondsPerFrame = framewise::secondsPerFrame(*m_lesson, *m_shown);
}

void Runs::rejectPending()
{
    m_problem = std::exchange(m_pending, nullptr)->error();
}

void Runs::pin(const std::optional<Setup>& setup)
{
    m_pinned = setup ? startRun(*setup) : nullptr;
    m_pinnedSetup = setup;
    if (m_pinned)
        m_pinned->watch(m_watched);
}

void Runs::watch(const QList<Formula>& formulas)
{
    m_watched = formulas;
    for (Run* run : {m_shown.get(), m_pending.get(), m_pinned.get()}) {
        if (run)
            run->watch(formulas);
    }
}

} // namespace framewise
