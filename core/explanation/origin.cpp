#include "core/explanation/origin.h"

#include "core/script/syntax.h"

namespace framewise {
namespace {

/// The statement that a function's call belongs to, which comes after the function's own.
int callerOf(const Explanation& explanation, int statement)
{
    const int depth = explanation.executions[statement - 1].depth;
    while (statement < explanation.size() && explanation.executions[statement - 1].depth >= depth)
        ++statement;
    return statement;
}

/// For a name that is not one of the variables shown: a local, or a global whose name a local has.
std::optional<Origin> originOfName(const Explanation& explanation, int statement, const Reading& reading)
{
    const Execution& execution = explanation.executions[statement - 1];
    const Syntax& syntax = execution.program->syntax();
    const Expression& read = syntax.expressions[reading.operand];
    const auto assigns = [program = execution.program, &syntax, &read](const Execution& other) {
        return other.program == program &&
               !(other.statement->kind == Statement::Kind::For && other.results.empty()) &&
               std::ranges::any_of(other.statement->targets, [&](int index) {
                   const Expression& target = syntax.expressions[index];
                   return target.kind == Expression::Kind::Name && target.local == read.local &&
                          syntax.wordOf(target) == syntax.wordOf(read);
               });
    };
    if (read.local == none || syntax.locals[read.local].function != execution.statement->function)
        return Origin{.cursor = {explanation.frame, reading.after + 1}, .test = assigns};
    for (int i = statement - 2; i >= 0; --i) {
        if (explanation.executions[i].call == execution.call && assigns(explanation.executions[i]))
            return Origin{{explanation.frame, i + 1}};
    }
    // It is a parameter, which a statement or else the host has given.
    return execution.depth == 0
               ? std::nullopt
               : std::optional(Origin{{explanation.frame, callerOf(explanation, statement)}});
}

/// The `return` that gave a call, or an operator that a table defines, its value.
std::optional<Origin> originOfCall(const Explanation& explanation, const Execution& execution,
                                   const Reading& reading)
{
    // The function's statements are those that ran since the operand before was read.
    const bool hasEarlier = execution.cameFromCall(reading) && &reading != execution.readings.data();
    const int earliest = hasEarlier ? std::prev(&reading)->after : 0;
    for (int i = reading.after - 1; i >= earliest && explanation.executions[i].depth > execution.depth; --i) {
        const Execution& called = explanation.executions[i];
        if (called.depth == execution.depth + 1 && called.statement->kind == Statement::Kind::Return &&
            !called.results.empty() && sameValue(called.results.front(), reading.value))
            return Origin{{explanation.frame, i + 1}};
    }
    return std::nullopt;
}

Origin originOfField(const Explanation& explanation, const Reading& reading, TableRef table, const Value& key)
{
    const auto changes = [table, key](const Execution& execution) {
        return std::ranges::any_of(execution.writes, [&](const Write& write) {
            return write.owner == table.identity && sameValue(write.key, key) &&
                   !sameValue(write.before, write.after);
        });
    };
    for (int i = reading.after - 1; i >= 0; --i) {
        if (changes(explanation.executions[i]))
            return {{explanation.frame, i + 1}};
    }
    for (int i = 0; i < explanation.size(); ++i) {
        const Execution& maker = explanation.executions[i];
        if (maker.newestBefore < table.identity && table.identity <= maker.newestAfter)
            return {{explanation.frame, i + 1}};
    }
    // The table is older than this frame. Only one with a name can be followed back to where it was made.
    if (auto path = parsePath(explanation.start.tableNames()[table.id])) {
        path->push_back(key);
        return {{explanation.frame - 1}, path};
    }
    return {.cursor = {explanation.frame, 0}, .test = changes};
}

} // namespace

int statementThatSet(const Explanation& explanation, int statement, TableRef table, const Value& key)
{
    const Origin origin = originOfField(explanation, {.after = statement}, table, key);
    return origin.variable || origin.test ? statement : std::min(origin.cursor.statement, statement);
}

std::optional<Origin> originOf(const Explanation& explanation, int statement, int operand)
{
    const Execution& execution = explanation.executions[statement - 1];
    const Syntax& syntax = execution.program->syntax();
    const Reading* reading = execution.reading(operand);
    if (!reading)
        return std::nullopt;
    const Expression& read = syntax.expressions[operand];
    const Value name = std::string(syntax.wordOf(read));
    if (read.isCall() || read.isOperation())
        return originOfCall(explanation, execution, *reading);
    if (read.kind == Expression::Kind::Name)
        return syntax.isShown(read) ? Origin{{explanation.frame, reading->after}, Path{name}}
                                    : originOfName(explanation, statement, *reading);

    const Reading* object = execution.reading(read.object);
    const auto* table = object ? std::get_if<TableRef>(&object->value) : nullptr;
    if (!table)
        return std::nullopt;
    const Reading* computedKey = execution.reading(read.key);
    Value key = computedKey ? computedKey->value : name;
    key = std::holds_alternative<double>(key) ? fromNumber(toPlotted(key)) : key;
    const int holder = explanation.stateAfter(reading->after).holderOf(table->id, key);
    // An inherited field comes from the table that has it.
    for (const State::Table& entries :
         holder == table->id ? std::vector<State::Table>() : explanation.start.tables) {
        for (const State::Entry& entry : entries) {
            if (entry.value == Value(TableRef{holder}))
                return originOfField(explanation, *reading, std::get<TableRef>(entry.value), key);
        }
    }
    return originOfField(explanation, *reading, *table, key);
}

} // namespace framewise
