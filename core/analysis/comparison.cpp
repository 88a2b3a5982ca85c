#include "core/analysis/comparison.h"

#include "core/analysis/following.h"
#include "core/run/run.h"

#include <QSet>

#include <cmath>

namespace framewise {
namespace {

/// Some of a frame's statements, each with the number of the execution and its source.
using FrameOutline = QList<std::pair<int, QString>>;

FrameOutline outlineOf(const Explanation& explanation, const std::vector<int>& statements)
{
    QHash<const Statement*, QString> sources;
    FrameOutline outline;
    for (const int statement : statements) {
        const Execution& execution = explanation.executions[statement - 1];
        QString& source = sources[execution.statement];
        source = source.isEmpty() ? execution.source() : source;
        outline.emplaceBack(statement, source);
    }
    return outline;
}

/// What pairs each statement with one of the other run's: its source, or if that has been edited, what it
/// assigns to; and how many such came before it.
QList<std::pair<QString, int>> keysOf(const Explanation& explanation, const FrameOutline& outline,
                                      const FrameOutline& other)
{
    QSet<QString> shared;
    for (const auto& entry : other)
        shared << entry.second;
    QHash<QString, int> seen;
    QList<std::pair<QString, int>> keys;
    for (const auto& [statement, source] : outline) {
        const QString target =
            shared.contains(source) ? QString() : explanation.executions[statement - 1].targetText();
        const QString key = target.isEmpty() ? source : target;
        keys.emplaceBack(key, seen[key]++);
    }
    return keys;
}

} // namespace

bool catchUp(Run& other, const Run& run, int frame, QDeadlineTimer deadline)
{
    // Where its step changes, the frame that it needs is known only as it gets there.
    for (;;) {
        const double needed =
            std::clamp<double>(std::ceil(run.times().frameIn(other.times(), frame)), 0, limits::frames);
        if (other.lastFrame() >= needed || other.isOver())
            return true;
        if (!other.advanceTo(other.lastFrame() < 1 ? other.lastFrame() + 1 : static_cast<int>(needed),
                             deadline))
            return false;
    }
}

std::optional<int> sameFrameIn(const Run& other, const Run& run, int frame)
{
    const double end = run.times().frameIn(other.times(), frame);
    const bool isSame = frame == 0 ? end == 0
                                   : end == std::floor(end) &&
                                         run.times().frameIn(other.times(), frame - 1) == end - 1 && end > 0;
    return isSame && end <= other.reach() ? std::optional(static_cast<int>(end)) : std::nullopt;
}

std::optional<Counterpart> counterpartAt(Run& other, const Run& run, int frame)
{
    const double theirs = run.times().frameIn(other.times(), frame);
    if (theirs < 0 || theirs > other.lastFrame())
        return std::nullopt;
    const auto before = static_cast<int>(theirs);
    return Counterpart{theirs, other.stateAt(before),
                       theirs == before ? std::nullopt : std::optional(other.stateAt(before + 1))};
}

std::optional<Counterpart> counterpartAt(Run& other, const Run& run, const Explanation& explanation,
                                         int statement)
{
    const std::optional<int> frame = sameFrameIn(other, run, explanation.frame);
    if (!frame)
        return std::nullopt;
    const ExplanationPointer theirs = explain(other, *frame);
    // The followed member may have another slot there, so only its own statements are paired.
    const bool isOwn = std::ranges::binary_search(stopsIn(explanation, run.alias().path), statement);
    const FrameOutline myOutline =
        outlineOf(explanation, stopsIn(explanation, isOwn ? run.alias().path : Path()));
    const FrameOutline theirOutline =
        outlineOf(*theirs, stopsIn(*theirs, isOwn ? other.alias().path : Path()));
    const auto myKeys = keysOf(explanation, myOutline, theirOutline);
    QHash<std::pair<QString, int>, int> statements;
    qsizetype index = 0;
    for (const auto& key : keysOf(*theirs, theirOutline, myOutline))
        statements[key] = theirOutline[index++].first;
    // In a branch that the other run does not take, that run waits at the last statement that both have.
    int same = 0;
    for (index = 0; index < myOutline.size() && myOutline[index].first <= statement; ++index)
        same = statements.value(myKeys[index], same);
    return Counterpart{static_cast<double>(*frame), theirs->stateAfter(same)};
}

} // namespace framewise
