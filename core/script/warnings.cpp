#include "core/script/warnings.h"

#include "core/script/advice.h"
#include "core/script/syntax.h"

namespace framewise {
namespace {

/// Lua drops a value that has no variable to go to, so `g = 9,81` sets 9.
void warnOfSurplusValues(const Syntax& syntax, std::vector<Problem>& warnings)
{
    for (const Statement& statement : syntax.statements) {
        const bool assigns =
            statement.kind == Statement::Kind::Assignment || statement.kind == Statement::Kind::Local;
        if (!assigns || statement.values.size() <= statement.targets.size())
            continue;
        QString advice;
        // With several variables, as in `x,y=10,20,30`, the commas may well be meant.
        for (const int value : statement.values) {
            if (advice.isEmpty() && statement.targets.size() == 1)
                advice = decimalCommaAdvice(syntax.tokens, syntax.expressions[value].outer.last + 1);
        }
        if (advice.isEmpty())
            advice = QObject::tr("This line has more values than variables, so Lua drops the last.");
        warnings.push_back({syntax.firstLine(statement), advice});
    }
}

/// In a list, a comma between numbers is usually meant. It is not in `v * 0,5` or `{x = 1,5}`.
void warnOfCommasInLists(const Syntax& syntax, std::vector<Problem>& warnings)
{
    const std::vector<Token>& tokens = syntax.tokens;
    for (std::size_t at = 4; at < tokens.size(); ++at) {
        if (!tokens[at].is(","))
            continue;
        const Token& before = tokens[at - 2];
        const bool isPointless = tokens[at - 1].text == "0" && (before.isAnyOf({"*", "/", "+", "-"}));
        const bool isField = before.is("=") && tokens[at - 4].is("{");
        if (const QString advice = isPointless || isField ? decimalCommaAdvice(tokens, at) : QString();
            !advice.isEmpty())
            warnings.push_back({tokens[at].line, advice});
    }
}

/// `True` is an ordinary name, and its value is nil.
void warnOfCapitals(const Program& program, std::vector<Problem>& warnings)
{
    const Syntax& syntax = program.syntax();
    for (const std::string_view word : {"True", "TRUE", "False", "FALSE"}) {
        const auto use = std::ranges::find_if(syntax.expressions, [&](const Expression& expression) {
            return expression.isGlobal() && syntax.wordOf(expression) == word;
        });
        if (use == syntax.expressions.end())
            continue;
        const QString name = program.text(use->span);
        if (!program.assigns(name))
            warnings.push_back({syntax.lineOf(*use), spellingAdvice(name, name.toLower())});
    }
}

void warnOfNamesakes(const Syntax& syntax, std::vector<Problem>& warnings)
{
    for (const int index : syntax.namesakes) {
        const Local& local = syntax.locals[index];
        const QString message = local.isVariable
                                    ? QObject::tr("This “local” makes a second variable called %1. Only the "
                                                  "lines below use it, and it is the one that is shown.")
                                    : QObject::tr("This “local” makes a second variable called %1. Only the "
                                                  "lines below use it, and the other one is shown.");
        warnings.push_back({local.line, message.arg(asText(local.name))});
    }
}

/// In `local x = x + 1`, with no later use of the local, the other x was meant to change.
void warnOfLostChanges(const Program& program, std::vector<Problem>& warnings)
{
    const Syntax& syntax = program.syntax();
    std::vector<bool> isRead(syntax.locals.size());
    for (const Expression& expression : syntax.expressions) {
        if (expression.local != none && !expression.isTarget)
            isRead[expression.local] = true;
    }
    for (const Statement& statement : syntax.statements) {
        if (statement.kind != Statement::Kind::Local || statement.function == 0 ||
            statement.values.size() != 1)
            continue;
        const Expression& target = syntax.expressions[statement.targets.front()];
        const Expression* sum = &syntax.expressions[statement.values.front()];
        while (sum->kind == Expression::Kind::Binary &&
               syntax.expressions[sum->parts[0]].kind == Expression::Kind::Binary)
            sum = &syntax.expressions[sum->parts[0]];
        const std::string_view sign = sum->kind == Expression::Kind::Binary ? syntax.wordOf(*sum) : "";
        const bool changesNamesake = (sign == "+" || sign == "-" || sign == "*") &&
                                     program.text(sum->parts[0]) == program.text(target.span);
        if (changesNamesake && !isRead[target.local])
            warnings.push_back(
                {syntax.firstLine(statement),
                 QObject::tr("This “local” makes a new %1, and the old one does not change. Remove “local”.")
                     .arg(program.text(target.span))});
    }
}

} // namespace

std::vector<Problem> luaWarningsAbout(const Program& program)
{
    std::vector<Problem> warnings;
    warnOfSurplusValues(program.syntax(), warnings);
    warnOfCommasInLists(program.syntax(), warnings);
    warnOfCapitals(program, warnings);
    warnOfLostChanges(program, warnings);
    warnOfNamesakes(program.syntax(), warnings);
    return inOrderOfLines(std::move(warnings), program);
}

std::vector<Problem> inOrderOfLines(std::vector<Problem> warnings, const Program& program)
{
    for (Problem& warning : warnings)
        warning.file = program.file();
    std::ranges::stable_sort(warnings, {}, &Problem::line);
    warnings.erase(std::unique(warnings.begin(), warnings.end()), warnings.end());
    return warnings;
}

QString unprobedCode()
{
    return QObject::tr(
        "The code that starts here is too large or too deeply nested to step through. It still runs, "
        "and its results are exact.");
}

} // namespace framewise
