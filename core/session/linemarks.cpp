#include "core/session/linemarks.h"

#include "core/explanation/skippedlines.h"
#include "core/explanation/working.h"

namespace framewise {

LineMarks lineMarksOf(const Session& session, const QString& file)
{
    const Moment& moment = session.moment();
    LineMarks marks;
    if (!moment.explanation || moment.explanation->coverage == Explanation::Coverage::None)
        return marks;

    LatestExecutions executed;
    for (const int stop : moment.stops) {
        const Execution& execution = moment.explanation->executions[stop - 1];
        if (stop <= moment.executed() && !execution.isInput && execution.program->file() == file)
            executed[execution.statement] = &execution;
    }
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
        marks.results.clear(); // They would be the results from part-way through.
    if (const Execution* execution = moment.execution(); execution && execution->program->file() == file) {
        marks.first = execution->line();
        marks.last = execution->lastLine();
    }
    return marks;
}

} // namespace framewise
