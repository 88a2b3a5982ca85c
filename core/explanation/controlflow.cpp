// Why a statement ran.

#include "core/explanation/causes.h"
#include "core/script/syntax.h"

#include <set>

namespace framewise {
namespace {

/// A test that decides whether a statement runs, with the outcome that lets it.
using Gate = std::pair<const Statement*, bool>;

/// The blocks that a statement is in, and the tests before it that could have jumped past it, as in
/// `if dead then return end`.
std::set<Gate> gatesOf(const Syntax& syntax, const Statement& statement)
{
    using Kind = Statement::Kind;
    std::set<Gate> gates;
    std::set<int> enclosing;
    for (const Statement* inner = &statement; inner->guard != none;
         inner = &syntax.statements[inner->guard]) {
        gates.emplace(&syntax.statements[inner->guard], !inner->isOtherwise);
        enclosing.insert(inner->guard);
    }
    for (const Statement& jump : syntax.statements) {
        if ((jump.kind != Kind::Return && jump.kind != Kind::Break && jump.kind != Kind::Goto) ||
            jump.function != statement.function || jump.span.first >= statement.span.first)
            continue;
        std::vector<Gate> avoided;
        for (const Statement* inner = &jump; inner->guard != none && !enclosing.contains(inner->guard);
             inner = &syntax.statements[inner->guard])
            avoided.emplace_back(&syntax.statements[inner->guard], inner->isOtherwise);
        // No one pass of a loop that is over was the reason for going on.
        if (std::ranges::all_of(avoided,
                                [](const Gate& gate) { return gate.first->kind == Kind::Condition; }))
            gates.insert(avoided.begin(), avoided.end());
    }
    return gates;
}

bool outcomeOf(const Execution& test)
{
    return !test.results.empty() && (!test.isCondition() || isTruthy(test.results.front()));
}

QString atLine(const Execution& execution, const QString& text)
{
    return execution.isInput ? text : phrase(QObject::tr("%1: %2"), lineText(execution.place()), text);
}

QString gateText(const Execution& test)
{
    if (test.isCondition())
        return (outcomeOf(test) ? QObject::tr("%1 was true") : QObject::tr("%1 was false"))
            .arg(menuSized(test.valueText()));
    const std::vector<int>& targets = test.statement->targets;
    const bool isUnused = test.syntax().wordAt(targets.front()) == "_";
    const QString value = menuSized(test.textOf(test.results.front()));
    if (isUnused)
        return phrase(QObject::tr("the loop over %1 reached %2"), menuSized(test.valueText()), value);
    return phrase(QObject::tr("the loop reached %1 = %2"), test.program->text(targets.front()), value);
}

/// For a call that no statement made.
QString hostCallText(const Call& call)
{
    if (call.function == 0)
        return QObject::tr("The top level runs once, in the set-up");
    QStringList arguments;
    for (const Value& argument : call.arguments)
        arguments << menuSized(call.program->language().display(argument));
    const QString name = QString::fromStdString(call.program->syntax().functions[call.function].name);
    return QObject::tr("Framewise called %1")
        .arg((name.isEmpty() ? QStringLiteral("function") : name) + u'(' +
             arguments.join(QStringLiteral(", ")) + u')');
}

} // namespace

QList<Cause> causesOfRunning(const Explanation& explanation, int statement)
{
    constexpr qsizetype mostCauses = 10;
    const Execution& asked = explanation.executions[statement - 1];
    QList<Cause> causes;
    if (asked.isInput)
        return causes;
    const Statement* current = asked.statement;
    const Program* program = asked.program;
    int inCall = statement;
    for (int index = asked.call; causes.size() < mostCauses;) {
        // Going back, each gate is further up the code than the last. One that is not belongs to an earlier
        // pass.
        std::set<Gate> gates = gatesOf(program->syntax(), *current);
        for (int i = statement - 1, above = current->span.first; i > 0 && !gates.empty(); --i) {
            const Execution& test = explanation.executions[i - 1];
            if (test.call != index || !(test.isCondition() || test.isLoopHead()))
                continue;
            const bool isOpen = gates.erase({test.statement, outcomeOf(test)}) > 0;
            gates.erase({test.statement, !outcomeOf(test)});
            const bool isRepeat = test.statement->kind == Statement::Kind::LoopCondition && !outcomeOf(test);
            if (!isOpen || (test.firstToken() >= above && !isRepeat))
                continue;
            causes << Cause{atLine(test, gateText(test)), Origin{{explanation.frame, i}}};
            above = std::min(above, test.firstToken());
            // What came before an `until` inside its loop was in the pass before.
            if (isRepeat)
                gates = gatesOf(program->syntax(), *test.statement);
        }
        const Call& call = explanation.calls[index];
        if (!call.site) {
            if (!call.isResumed)
                causes << Cause{hostCallText(call)};
            break;
        }
        index = call.caller;
        current = call.site;
        program = explanation.calls[index].program;
        // A caller that an error or a limit cut short is not among the frame's statements.
        inCall = inCall == 0 ? 0 : callerOf(explanation, inCall);
        const Execution unfinished{.program = program, .statement = current};
        const Execution& caller = inCall == 0 ? unfinished : explanation.executions[inCall - 1];
        causes << Cause{atLine(caller, QObject::tr("called by %1").arg(menuSized(caller.sourceOnOneLine()))),
                        inCall == 0 ? std::nullopt : std::optional(Origin{{explanation.frame, inCall}})};
        if (caller.isInput)
            break;
    }
    return causes.mid(0, mostCauses);
}

} // namespace framewise
