#include "core/explanation/values.h"

#include "core/script/syntax.h"

namespace framewise {
namespace {

/// Adds the fields of the tables and the arguments of the calls in an expression, at any depth.
void addInner(const Execution& execution, int outermost, std::vector<Worked>& all)
{
    const std::vector<Expression>& expressions = execution.syntax().expressions;
    for (std::vector<int> waiting{outermost}; !waiting.empty();) {
        const int index = waiting.back();
        const Expression& expression = expressions[index];
        waiting.pop_back();
        // Of a call that gives a number, a bare variable or constant would add nothing to the working.
        const bool takesAll =
            expression.kind == Expression::Kind::Entry || index == execution.statement->call ||
            (isImpureCall(execution, index) && !isScalar(recordedValue(execution, index).value_or(Value())));
        for (const int part : expression.parts) {
            const auto value = recordedValue(execution, part);
            if (value && (takesAll || (isImpureCall(execution, index) && expressions[part].isOperation())))
                all.push_back({part, *value});
            waiting.push_back(part);
        }
        if (expression.object != none)
            waiting.push_back(expression.object);
    }
}

} // namespace

bool isImpureCall(const Execution& execution, int expression)
{
    const Expression& call = execution.syntax().expressions[expression];
    const Reading* callee = call.kind == Expression::Kind::Call ? execution.reading(call.object) : nullptr;
    const auto* function = callee ? std::get_if<FunctionRef>(&callee->value) : nullptr;
    return call.isCall() && !(function && function->pureName);
}

std::optional<Value> recordedValue(const Execution& execution, int expression)
{
    const Syntax& syntax = execution.syntax();
    const Expression& node = syntax.expressions[expression];
    if (node.kind == Expression::Kind::Function)
        return FunctionRef{};
    if (node.kind == Expression::Kind::Constant)
        return execution.language().parseLiteral(syntax.wordOf(node));
    const Reading* reading = execution.reading(expression);
    return reading && reading->count == 1 ? std::optional(reading->value) : std::nullopt;
}

std::vector<Worked> workedValues(const Execution& execution)
{
    const Statement& statement = *execution.statement;
    const std::vector<Expression>& expressions = execution.syntax().expressions;
    std::vector<Worked> all;
    if (execution.failed || statement.kind == Statement::Kind::For)
        return all;
    const std::size_t wanted = execution.result()          ? 0
                               : statement.targets.empty() ? execution.results.size()
                                                           : statement.targets.size();
    std::vector<Worked> further;
    for (std::size_t i = 0; i < std::min(wanted, execution.results.size()); ++i) {
        if (i >= statement.values.size())
            further.push_back({none, execution.results[i]});
        else if (expressions[statement.values[i]].kind != Expression::Kind::Table)
            all.push_back({statement.values[i], execution.results[i]});
    }
    for (const int value : statement.call == none ? statement.values : std::vector{statement.call})
        addInner(execution, value, all);
    std::ranges::stable_sort(
        all, {}, [&expressions](const Worked& worked) { return expressions[worked.expression].outer.first; });
    all.insert(all.end(), further.begin(), further.end());
    return all;
}

} // namespace framewise
