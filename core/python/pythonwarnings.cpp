#include "core/python/advice.h"
#include "core/python/tree.h"
#include "core/script/advice.h"
#include "core/script/warnings.h"

#include <set>

namespace framewise::python {
namespace {

const Tree& treeToWarnOf(const Program& program)
{
    return static_cast<const Tree&>(program.syntax());
}

/// `x^2` of a whole number raises nothing. A program that uses the other signs for bits means this one too.
void warnOfCarets(const Tree& tree, std::vector<Problem>& warnings)
{
    if (std::ranges::any_of(
            tree.tokens, [](const Token& token) { return token.isAnyOf({"&", "|", "<<", ">>", "~", "^="}); }))
        return;
    for (std::size_t at = 1; at < tree.tokens.size(); ++at) {
        if (!tree.tokens[at].is("^"))
            continue;
        const Token& exponent = tree.tokens[at + 1];
        // With 1, it is the usual way to flip a bit.
        const bool isExponent = exponent.kind == Token::Kind::Number && exponent.text != "1" &&
                                exponent.text.find_first_of("xXbB") == std::string_view::npos;
        if (isExponent || tree.tokens[at - 1].text == "10" || tree.tokens[at - 1].text == "2")
            warnings.push_back({tree.tokens[at].line, powerAdvice()});
    }
}

/// A function that sets a global's namesake, and never reads it, was meant to change the global.
void warnOfLostAssignments(const Tree& tree, std::vector<Problem>& warnings)
{
    std::set<std::string_view> globals;
    std::vector<bool> isExcused(tree.locals.size());
    for (const Expression& use : tree.expressions) {
        if (use.isGlobal() && use.isTarget)
            globals.insert(tree.wordOf(use));
        else if (use.local != none && (!use.isTarget || tree.bindings[use.local].isMember))
            isExcused[use.local] = true;
    }
    for (const Statement& statement : tree.statements) {
        if (statement.kind != Statement::Kind::Assignment ||
            (statement.sharesValue && statement.targets.size() > 1))
            continue;
        for (const int target : statement.targets) {
            const int local = tree.expressions[target].local;
            if (local == none || isExcused[local] || !globals.contains(tree.locals[local].name))
                continue;
            isExcused[local] = true;
            warnings.push_back(
                {tree.firstLine(statement), globalAdvice(asText(tree.locals[local].name), true)});
        }
    }
}

void warnOfIdleLines(const Tree& tree, std::vector<Problem>& warnings)
{
    std::set<std::string_view> functions;
    for (const Action& action : tree.actions) {
        if (action.act == Act::Define && action.decorators.empty())
            functions.insert(tree.wordAt(action.patterns[0]));
    }
    for (const Action& action : tree.actions) {
        if (action.act != Act::Evaluate || action.value == none)
            continue;
        const Expression& value = tree.expressions[action.value];
        if (value.kind == Expression::Kind::Binary && tree.wordOf(value) == "==")
            warnings.push_back(
                {tree.lineOf(value),
                 QObject::tr(
                     "This line only compares, and changes nothing. To store a value, write one =.")});
        else if ((value.isName() || value.isNamedField()) && functions.contains(tree.wordOf(value)))
            warnings.push_back(
                {tree.lineOf(value), QObject::tr("This line does not call “%1”. Add brackets: %1()")
                                         .arg(asText(tree.wordOf(value)))});
    }
}

} // namespace

QString powerAdvice()
{
    return QObject::tr("In Python, ^ is not a power. Write ** instead.");
}

QString globalAdvice(const QString& name, bool isGlobal)
{
    return QObject::tr("This function sets “%1”, so Python makes a new %1 for it alone. To use the one "
                       "outside, start the "
                       "function with “%2 %1”.")
        .arg(name, QLatin1String(isGlobal ? "global" : "nonlocal"));
}

std::vector<Problem> decimalCommasIn(const Program& program)
{
    const Tree& tree = treeToWarnOf(program);
    // A pair such as `size = 800,600` is meant, and is not calculated with.
    std::set<std::string_view> operands;
    for (const Expression& operation : tree.expressions) {
        const bool calculates =
            operation.isOperation() &&
            tree.tokens[operation.word].isAnyOf({"+", "-", "*", "/", "**", "+=", "-=", "*=", "<", ">"});
        for (const int part : calculates ? operation.parts : std::vector<int>())
            operands.insert(tree.wordAt(part));
    }
    std::vector<Problem> commas;
    for (const Action& action : tree.actions) {
        if (action.act != Act::Assign || action.value == none || tree.formOf(action.value) != Form::Tuple)
            continue;
        const Expression& pair = tree.expressions[action.value];
        const std::string_view name = tree.wordAt(action.patterns[0]);
        if (pair.parts.size() != 2 || tree.expressions[pair.parts[0]].outer.first != pair.span.first ||
            name.empty() || !operands.contains(name))
            continue;
        const QString advice = decimalCommaAdvice(tree.tokens, tree.expressions[pair.parts[0]].outer.last + 1,
                                                  program.language());
        if (!advice.isEmpty())
            commas.push_back(Problem::at({program.file(), tree.lineOf(pair)}, advice));
    }
    return commas;
}

std::vector<Problem> warningsAbout(const Program& program)
{
    std::vector<Problem> warnings = decimalCommasIn(program);
    for (const auto warn : {&warnOfCarets, &warnOfLostAssignments, &warnOfIdleLines})
        warn(treeToWarnOf(program), warnings);
    return inOrderOfLines(std::move(warnings), program);
}

} // namespace framewise::python
