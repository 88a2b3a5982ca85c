#include "core/analysis/nonfinite.h"

#include "core/run/run.h"

#include <QObject>

#include <cmath>

namespace framewise {
namespace {

/// `best = math.huge` makes nothing: it copies an infinity on purpose.
std::optional<double> madeBy(const Execution& execution)
{
    const auto isNan = [](const Value& value) { return isNonFinite(value) && std::isnan(toPlotted(value)); };

    for (const Value& result : execution.results) {
        const bool inherited = std::ranges::any_of(execution.readings, [&](const Reading& reading) {
            return !execution.cameFromCall(reading) &&
                   (isNan(result) ? isNan(reading.value) : isNonFinite(reading.value));
        });
        if (isNonFinite(result) && !inherited)
            return toPlotted(result);
    }
    return std::nullopt;
}

/// A value that an infinity was only copied or added into, as in `x = x + math.huge`.
std::optional<double> spoiledBy(const Execution& execution)
{
    for (const Write& write : execution.writes) {
        if (isNonFinite(write.after) && toNumber(write.before) && !isNonFinite(write.before))
            return toPlotted(write.after);
    }
    return std::nullopt;
}

/// Finds a NaN or an infinity that was made inside a table's braces, as in `ball = {x = 0 / 0}`.
std::optional<double> storedBy(const Execution& execution, const State& state)
{
    std::optional<double> found;
    const auto readsOne = [](const Reading& reading) { return isNonFinite(reading.value); };
    if (std::ranges::any_of(execution.readings, readsOne))
        return found;
    for (const Value& result : execution.results) {
        if (const auto* table = std::get_if<TableRef>(&result); table && execution.constructsTable()) {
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
            const Execution& execution = explanation->executions[i];
            std::optional<double> value = madeBy(execution);
            value = value ? value : spoiledBy(execution);
            value = value ? value : storedBy(execution, explanation->start);
            if (!value)
                continue;
            const QString message = std::isnan(*value)
                                        ? QObject::tr("In frame %1, “%2” first gives NaN: not a number.")
                                        : QObject::tr("In frame %1, “%2” first gives an infinite number.");
            m_found = {{explanation->frame, i + 1},
                       Problem::at(execution.place(), phrase(message, frame, execution.sourceOnOneLine()))};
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
