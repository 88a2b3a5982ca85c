#include "core/session/linemarks.h"

#include "core/explanation/skippedlines.h"

namespace framewise {

namespace {

Identity receiverOf(const Call& call)
{
    return call.arguments.empty() ? 0 : identityIn(call.arguments.front());
}

/// Picks one call of each function, and in that call the latest pass of each loop, so that the results belong
/// together. The call is the one that the cursor is in, or else the latest for the followed shape's table, or
/// else the latest of all.
LatestExecutions latestExecutions(const Session& session, const QString& file)
{
    const Moment& moment = session.moment();
    const Explanation& explanation = *moment.explanation;
    const Identity followed = session.shapeCall() ? session.shapeCall()->key.owner : 0;
    std::vector<const Execution*> newestFirst;
    for (auto stop = moment.stops.rbegin(); stop != moment.stops.rend(); ++stop) {
        const Execution& execution = explanation.executions[*stop - 1];
        if (*stop <= moment.executed() && !execution.isInput && execution.program->file() == file)
            newestFirst.push_back(&execution);
    }
    // For each function, this holds the chosen call and the first token of the earliest statement that has
    // been taken from it.
    std::map<int, std::pair<int, int>> shown;
    const auto choose = [&shown](const Execution& execution) {
        return shown.try_emplace(execution.function(), execution.call, std::numeric_limits<int>::max()).first;
    };
    for (const Execution* execution : newestFirst) {
        if (execution == moment.execution() ||
            (followed != 0 && receiverOf(explanation.calls[execution->call]) == followed))
            choose(*execution);
    }
    // A frame that ends at the top of a loop, as at VPython's `rate`, has run the rest of it just before.
    const Execution* ending = moment.cursor.atEnd() && !newestFirst.empty() && newestFirst.front()->goesOn
                                  ? newestFirst.front()
                                  : nullptr;
    LatestExecutions executed;
    for (const Execution* execution : newestFirst) {
        auto& [call, earliest] = choose(*execution)->second;
        if (ending && execution->call == ending->call && execution->firstToken() > ending->firstToken()) {
            earliest = std::numeric_limits<int>::max();
            ending = nullptr;
        }
        if (call != execution->call || execution->firstToken() >= earliest)
            continue;
        executed.emplace(execution->statement, execution);
        if (!execution->isLoopHead())
            earliest = execution->firstToken();
    }
    return executed;
}

} // namespace

LineMarks lineMarksOf(const Session& session, const QString& file)
{
    const Moment& moment = session.moment();
    LineMarks marks;
    if (!moment.explanation || moment.explanation->coverage == Explanation::Coverage::None)
        return marks;

    const LatestExecutions executed = latestExecutions(session, file);
    for (const auto& [statement, execution] : executed) {
        const QString text = resultText(*execution);
        if (text.isEmpty())
            continue;
        LineMarks::Result& result = marks.results[execution->lastLine()];
        result.quantity = result.text.isEmpty() ? session.quantityOf(execution->targetText()) : std::nullopt;
        result.text += (result.text.isEmpty() ? "" : "; ") + text;
    }
    const bool isWhole = moment.explanation->coverage == Explanation::Coverage::Whole;
    if (isWhole && moment.explanation->unprobedLines.empty() && !executed.empty())
        marks.skipped = skippedLines(*moment.explanation, *executed.begin()->second->program, executed,
                                     moment.lastWholeFrame() == moment.cursor.frame);
    else if (!isWhole && moment.cursor.atEnd())
        marks.results.clear(); // These results would be from part-way through the frame.
    // Once the frame is over, a line that ran in any pass was not skipped.
    for (const int stop : moment.cursor.atEnd() ? moment.stops : std::vector<int>()) {
        const Execution& execution = moment.explanation->executions[stop - 1];
        for (int line = execution.line(); execution.program->file() == file && line <= execution.lastLine();
             ++line)
            marks.skipped.remove(line);
    }
    if (const Execution* execution = moment.execution(); execution && execution->program->file() == file) {
        marks.first = execution->line();
        marks.last = execution->lastLine();
    }
    return marks;
}

} // namespace framewise
