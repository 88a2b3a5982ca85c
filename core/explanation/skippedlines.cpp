#include "core/explanation/skippedlines.h"

#include "core/script/syntax.h"

namespace framewise {

QSet<int> skippedLines(const Explanation& explanation, const Program& file, const LatestExecutions& executed,
                       bool frameIsOver)
{
    const Syntax& syntax = file.syntax();
    // By function: the furthest line that it has reached.
    std::map<int, int> reached;
    QSet<int> ran;
    for (const auto& [statement, execution] : executed) {
        reached[statement->function] = std::max(reached[statement->function], execution->line());
        for (int line = execution->line(); line <= execution->lastLine(); ++line)
            ran << line;
    }
    QSet<int> skipped;
    for (const Statement& statement : syntax.statements) {
        const int first = syntax.firstLine(statement);
        const bool isSetUp = statement.function == 0;
        const bool isHead = statement.definesFunction() || statement.kind == Statement::Kind::Passive;
        const bool entered = reached.contains(statement.function);
        // Set-up only defines functions; it does not skip them.
        const bool passed =
            explanation.frame > 0
                ? (isSetUp && !entered) || frameIsOver || (entered && first < reached[statement.function])
                : entered && (frameIsOver || first < reached[statement.function]);
        for (int line = first; passed && !isHead && line <= syntax.lastLine(statement); ++line) {
            if (!ran.contains(line))
                skipped << line;
        }
    }
    return skipped;
}

} // namespace framewise
