#include "core/analysis/nonfinite.h"

#include "core/run/run.h"

#include <QObject>

#include <cmath>

namespace framewise {
namespace {

/// `best = math.huge` makes nothing: it copies an infinity on purpose.
std::optional<double> madeBy(const Step& step)
{
    const auto isNan = [](const Value& value) { return isNonFinite(value) && std::isnan(toPlotted(value)); };
    const Syntax& syntax = step.program->syntax();
    for (const Value& result : step.results) {
        const bool inherited = std::ranges::any_of(step.readings, [&](const Reading& reading) {
            return syntax.operands[reading.operand].kind != Operand::Kind::Call &&
                   (isNan(result) ? isNan(reading.value) : isNonFinite(reading.value));
        });
        if (isNonFinite(result) && !inherited)
            return toPlotted(result);
    }
    return std::nullopt;
}

/// A value that an infinity was only copied or added into, as in `x = x + math.huge`.
std::optional<double> spoiledBy(const Step& step)
{
    for (const Write& write : step.writes) {
        if (isNonFinite(write.after) && toNumber(write.before) && !isNonFinite(write.before))
            return toPlotted(write.after);
    }
    return std::nullopt;
}

/// In a table's braces, as in `ball = {x = 0 / 0}`.
std::optional<double> storedBy(const Step& step, const State& state)
{
    std::optional<double> found;
    const auto readsOne = [](const Reading& reading) { return isNonFinite(reading.value); };
    if (std::ranges::any_of(step.readings, readsOne))
        return found;
    for (const Value& result : step.results) {
        if (const auto* table = std::get_if<TableRef>(&result);
            table && !step.statement->values.empty() &&
            step.program->syntax().tokens[step.statement->values.front().first].is("{")) {
            for (const State::Entry& entry : state.tables[table->id])
                found = isNonFinite(entry.value) ? toPlotted(entry.value) : found;
        }
    }
    return found;
}

} // namespace

std::optional<NonFinite> NonFiniteFinder::find(Run& run, int lastFrame)
{
    for (const int frame : run.suspectFrames()) {
        if (m_found || frame < m_next || frame > lastFrame)
            continue;
        m_next = frame + 1;
        const ExplanationPointer explanation = explain(run, frame);
        for (int i = 0; i < explanation->size() && !m_found; ++i) {
            const Step& step = explanation->steps[i];
            std::optional<double> value = madeBy(step);
            value = value ? value : spoiledBy(step);
            value = value ? value : storedBy(step, explanation->start);
            if (!value)
                continue;
            const QString message = std::isnan(*value)
                                        ? QObject::tr("In frame %1, “%2” first gives NaN: not a number.")
                                        : QObject::tr("In frame %1, “%2” first gives an infinite number.");
            m_found = {{explanation->frame, i + 1},
                       step.line(),
                       phrase(message, explanation->frame, step.source().simplified())};
        }
    }
    return m_found && m_found->cursor.frame <= lastFrame ? m_found : std::nullopt;
}

void NonFiniteFinder::forgetFrom(int frame)
{
    m_next = std::min(m_next, frame);
    if (m_found && m_found->cursor.frame >= frame)
        m_found.reset();
}

} // namespace framewise
