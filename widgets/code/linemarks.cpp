#include "widgets/code/linemarks.h"

#include "core/explanation/working.h"
#include "widgets/code/highlighting.h"

namespace framewise {
namespace {

/// A line counts as skipped only once the frame is past it, so that dimming gives away nothing.
QSet<int> skippedLines(const Program& program, const Moment& moment,
                       const std::map<const Statement*, const Step*>& executed)
{
    const Syntax& syntax = program.syntax();
    // By function: the furthest line that it has reached.
    std::map<int, int> reached;
    QSet<int> ran;
    for (const auto& [statement, step] : executed) {
        reached[statement->function] = std::max(reached[statement->function], step->line());
        for (int line = step->line(); line <= step->lastLine(); ++line)
            ran << line;
    }
    const bool over = moment.lastWholeFrame() == moment.cursor.frame;
    QSet<int> skipped;
    for (const Statement& statement : syntax.statements) {
        const int first = program.firstLine(statement);
        const bool isSetUp = statement.function == 0;
        const bool isHead =
            statement.kind == Statement::Kind::Function || statement.kind == Statement::Kind::LocalFunction;
        const bool entered = reached.contains(statement.function);
        // Set-up only defines functions; it does not skip them.
        const bool passed = moment.cursor.frame > 0
                                ? isSetUp || over || (entered && first < reached[statement.function])
                                : entered && (over || first < reached[statement.function]);
        for (int line = first; passed && !isHead && line <= program.lastLine(statement); ++line) {
            if (!ran.contains(line))
                skipped << line;
        }
    }
    return skipped;
}

} // namespace

LineMarks lineMarksOf(const Session& session)
{
    const Moment& moment = session.moment();
    LineMarks marks;
    if (!moment.explanation || moment.explanation->coverage == Explanation::Coverage::None)
        return marks;
    // The script's statements lie in one array, so this keeps them in order.
    std::map<const Statement*, const Step*> executed;
    for (const int stop : moment.stops) {
        const Step& step = moment.explanation->steps[stop - 1];
        if (stop <= moment.executed() && !step.isInput)
            executed[step.statement] = &step;
    }
    for (const auto& [statement, step] : executed) {
        const QString text = resultText(*step);
        if (text.isEmpty())
            continue;
        LineMarks::Result& result = marks.results[step->lastLine()];
        result.quantity = result.text.isEmpty() ? quantityOf(*step, session) : std::nullopt;
        result.text += (result.text.isEmpty() ? "" : "; ") + text;
    }
    const bool isWhole = moment.explanation->coverage == Explanation::Coverage::Whole;
    if (isWhole && moment.explanation->unprobedLines.empty())
        marks.skipped = skippedLines(*moment.explanation->chunks.front(), moment, executed);
    else if (!isWhole && moment.cursor.atEnd())
        marks.results.clear(); // They would be the results from part-way through.
    if (const Step* step = moment.step()) {
        marks.first = step->line();
        marks.last = step->lastLine();
    }
    return marks;
}

} // namespace framewise
