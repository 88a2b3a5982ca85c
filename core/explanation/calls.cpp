#include "core/explanation/calls.h"

#include "core/script/syntax.h"

namespace framewise {

std::vector<LocalValue> localsAt(const Explanation& explanation, int statement)
{
    const Execution& current = explanation.executions[statement - 1];
    const Call& call = explanation.calls[current.call];
    const Syntax& syntax = current.syntax();
    const auto valueAt = [](const std::vector<Value>& values, std::size_t i) {
        return i < values.size() ? values[i] : Value();
    };

    // By local, and so in the order of the code.
    std::map<int, LocalValue> values;
    const std::vector<int>& parameters = syntax.functions[current.statement->function].parameters;
    for (std::size_t i = 0; call.program == current.program && i < parameters.size(); ++i)
        values[parameters[i]].value = valueAt(call.arguments, i);
    for (const Execution& execution :
         std::span(explanation.executions).first(static_cast<std::size_t>(statement))) {
        // A function inside this one can change its locals too.
        const bool isInner =
            execution.call > current.call && execution.statement->function != current.statement->function;
        if (execution.program != current.program || execution.failed ||
            (execution.call != current.call && !isInner))
            continue;
        for (std::size_t i = 0; i < execution.statement->targets.size(); ++i) {
            const int local = syntax.expressions[execution.statement->targets[i]].local;
            if (local == none || syntax.locals[local].function != current.statement->function)
                continue;
            LocalValue& known = values[local];
            const Value old = std::exchange(known.value, valueAt(execution.results, i));
            if (&execution == &current && !sameValue(old, known.value))
                known.before = execution.statement->kind == Statement::Kind::Local ? Value() : old;
            const bool isLoopOver =
                execution.statement->kind == Statement::Kind::For && execution.results.empty();
            if (isLoopOver || execution.statement->kind == Statement::Kind::LocalFunction)
                values.erase(local);
        }
    }

    std::vector<LocalValue> locals;
    for (auto& [index, known] : values) {
        const Local& local = syntax.locals[index];
        if (local.isVariable || current.statement->span.last < local.scope.first ||
            current.statement->span.first >= local.scope.last)
            continue;
        known.name = local.name;
        std::erase_if(locals, [&local](const LocalValue& shadowed) { return shadowed.name == local.name; });
        locals.push_back(std::move(known));
    }
    return locals;
}

QStringList callChainAt(const Explanation& explanation, int statement)
{
    QStringList chain;
    for (int index = explanation.executions[statement - 1].call; index != none;
         index = explanation.calls[index].caller) {
        const Call& call = explanation.calls[index];
        const QString name =
            call.function == 0 ? call.program->file()
                               : QString::fromStdString(call.program->syntax().functions[call.function].name);
        if (!name.isEmpty())
            chain.prepend(name);
    }
    return chain;
}

} // namespace framewise
