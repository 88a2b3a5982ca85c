#include "core/explanation/origin.h"

#include "core/explanation/tablenamer.h"
#include "core/run/run.h"
#include "core/script/syntax.h"

#include <numeric>

namespace framewise {
namespace {

/// Looks back from a cursor for a statement that passes the test, or else for the one that `first` finds in
/// a frame, which gave the value to begin with.
template <typename Test, typename First>
Origin lastPassing(Cursor from, const Test& test, const First& first)
{
    return {.cursor = from, .matches = [test, first](const Explanation& frame) {
                std::vector<int> matches;
                if (const int statement = first(frame))
                    matches.push_back(statement);
                for (int i = 0; i < frame.size(); ++i) {
                    if (test(frame.executions[i]))
                        matches.push_back(i + 1);
                }
                return matches;
            }};
}

/// The last write to a table that passes the test, or else the statement that made the table.
template <typename Test>
Origin lastWrite(Cursor from, Identity table, const Test& test)
{
    const auto writes = [table, test](const Execution& execution) {
        return std::ranges::any_of(execution.writes,
                                   [&](const Write& write) { return write.owner == table && test(write); });
    };
    return lastPassing(from, writes, [table](const Explanation& frame) { return makerOf(frame, table); });
}

/// Where among its targets a statement has this name; none if it does not assign to it.
int targetNamed(const Execution& execution, const Program* program, const Expression& name)
{
    const Syntax& syntax = program->syntax();
    if (execution.program != program ||
        (execution.statement->kind == Statement::Kind::For && execution.results.empty()))
        return none;
    return indexWhere(execution.statement->targets, [&](int index) {
        const Expression& target = syntax.expressions[index];
        return target.isName() && target.local == name.local && syntax.wordOf(target) == syntax.wordOf(name);
    });
}

std::optional<Origin> originOfLocal(const Explanation& explanation, int statement, const Expression& name)
{
    const Execution& execution = explanation.executions[statement - 1];
    for (int i = statement - 2; i >= 0; --i) {
        const Execution& earlier = explanation.executions[i];
        if (earlier.call == execution.call && targetNamed(earlier, execution.program, name) != none)
            return Origin{{explanation.frame, i + 1}};
    }
    // It is a parameter, which a statement or else the host has given.
    const int caller = callerOf(explanation, statement);
    return caller == 0 ? std::nullopt : std::optional(Origin{{explanation.frame, caller}});
}

/// For a local of a function round this one, or a global whose name a local has.
Origin originOfOuter(const Explanation& explanation, const Execution& execution, const Reading& reading)
{
    const Program* program = execution.program;
    const Syntax& syntax = program->syntax();
    const Expression& name = syntax.expressions[reading.operand];
    // Each closure of the same code has locals of its own, and only the value tells whose a statement set.
    const auto gives = [program, &name, value = reading.value](const Execution& other) {
        const int target = targetNamed(other, program, name);
        if (target == none || target >= std::ssize(other.results))
            return target != none;
        const auto* table = std::get_if<TableRef>(&value);
        const auto* given = std::get_if<TableRef>(&other.results[target]);
        return table && given ? table->identity == given->identity : sameValue(value, other.results[target]);
    };
    // A parameter got its value from the call in which the closure was made.
    const int owner = name.local == none ? 0 : syntax.locals[name.local].function;
    const bool isParameter = std::ranges::count(syntax.functions[owner].parameters, name.local) > 0;
    const Identity closure = isParameter ? explanation.calls[execution.call].closure : 0;
    return lastPassing(
        {explanation.frame, reading.after + 1}, gives, [closure, owner](const Explanation& frame) {
            const int maker = makerOf(frame, closure);
            return maker > 0 && frame.executions[maker - 1].function() == owner ? callerOf(frame, maker) : 0;
        });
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

} // namespace

int callerOf(const Explanation& explanation, int statement)
{
    const Call& call = explanation.calls[explanation.executions[statement - 1].call];
    for (int i = statement; call.site && i < explanation.size(); ++i) {
        if (explanation.executions[i].call == call.caller && explanation.executions[i].statement == call.site)
            return i + 1;
    }
    return 0;
}

int makerOf(const Explanation& explanation, Identity identity)
{
    const auto makesIt = [identity](const Execution& execution) {
        return execution.newestBefore < identity && identity <= execution.newestAfter;
    };
    return indexWhere(explanation.executions, makesIt) + 1;
}

int frameThatMade(Run& run, Identity identity, int latest)
{
    int earliest = 0;
    while (earliest < latest) {
        const int middle = std::midpoint(earliest, latest);
        if (run.machineAt(middle).arena().lastSerial() < identity)
            earliest = middle + 1;
        else
            latest = middle;
    }
    return earliest;
}

Origin originOfField(const Explanation& explanation, int after, TableRef table, const Value& key)
{
    const auto changes = [key](const Write& write) {
        return sameValue(write.key, key) && !sameValue(write.before, write.after);
    };
    for (int i = after - 1; i >= 0; --i) {
        for (const Write& write : explanation.executions[i].writes) {
            if (write.owner == table.identity && changes(write))
                return {{explanation.frame, i + 1}};
        }
    }
    if (const int maker = makerOf(explanation, table.identity))
        return {{explanation.frame, maker}};
    // The table is older than this frame. With a name, it is followed by that, which may have meant another.
    if (auto path = parsePath(TableNamer(explanation.start).nameOf(table.id))) {
        path->push_back(key);
        return {{explanation.frame - 1}, path};
    }
    return lastWrite({explanation.frame, 0}, table.identity, changes);
}

Origin originOfSize(const Explanation& explanation, int after, TableRef table)
{
    return lastWrite({explanation.frame, after + 1}, table.identity,
                     [](const Write& write) { return isNil(write.before) != isNil(write.after); });
}

Origin originOfFunction(const Explanation& explanation, Identity function)
{
    const auto matches = [function](const Explanation& frame) {
        const int maker = makerOf(frame, function);
        return maker == 0 ? std::vector<int>() : std::vector{maker};
    };
    return {.cursor = {explanation.frame + 1, 0}, .matches = matches, .made = function};
}

std::optional<Origin> originOfHolder(const Explanation& explanation, int statement, int name)
{
    const Syntax& syntax = explanation.executions[statement - 1].syntax();
    const Expression& holder = syntax.expressions[name];
    return syntax.isShown(holder)
               ? Origin{{explanation.frame, statement - 1}, Path{std::string(syntax.wordOf(holder))}}
               : originOfLocal(explanation, statement, holder);
}

int statementThatSet(const Explanation& explanation, int statement, TableRef table, const Value& key)
{
    const Origin origin = originOfField(explanation, statement, table, key);
    return origin.variable || origin.matches ? statement : std::min(origin.cursor.statement, statement);
}

std::optional<Origin> originOf(const Explanation& explanation, int statement, int operand)
{
    const Execution& execution = explanation.executions[statement - 1];
    const Syntax& syntax = execution.syntax();
    const Reading* reading = execution.reading(operand);
    if (!reading)
        return std::nullopt;
    const Expression& read = syntax.expressions[operand];
    const Value name = std::string(syntax.wordOf(read));
    if (read.isCall() || read.isOperation())
        return originOfCall(explanation, execution, *reading);
    if (read.isName() && syntax.isShown(read))
        return Origin{{explanation.frame, reading->after}, Path{name}};
    if (read.isName())
        return read.local != none && syntax.locals[read.local].function == execution.function()
                   ? originOfLocal(explanation, statement, read)
                   : originOfOuter(explanation, execution, *reading);

    const Reading* object = execution.reading(read.object);
    const auto* table = object ? std::get_if<TableRef>(&object->value) : nullptr;
    if (!table)
        return std::nullopt;
    const Reading* computedKey = execution.reading(read.key);
    const State state = explanation.stateAfter(reading->after);
    const Value key =
        computedKey ? execution.language().keyOf(computedKey->value, *table, state.sizeOf(table->id)) : name;
    const int holder = state.holderOf(table->id, key);
    // An inherited field comes from the table that has it.
    for (const State::Table& entries :
         holder == table->id ? std::vector<State::Table>() : explanation.start.tables) {
        for (const State::Entry& entry : entries) {
            if (entry.value == Value(TableRef{holder}))
                return originOfField(explanation, reading->after, std::get<TableRef>(entry.value), key);
        }
    }
    return originOfField(explanation, reading->after, *table, key);
}

} // namespace framewise
