#include "core/script/startvalues.h"

#include "core/script/path.h"

#include <QStringList>

#include <algorithm>

namespace framewise {
namespace {

int nestingChange(const Token& token)
{
    if (token.is("{") || token.is("(") || token.is("[") || token.is("function") || token.is("if") ||
        token.is("do"))
        return 1;
    return token.is("}") || token.is(")") || token.is("]") || token.is("end") ? -1 : 0;
}

/// The value that a table constructor gives a key, by name or by position.
Span fieldOf(const std::vector<Token>& tokens, Span table, const Value& key)
{
    if (!table.valid() || !tokens[table.first].is("{") || !tokens[table.last].is("}"))
        return {};
    Integer position = 0;
    int depth = 0;
    for (int at = table.first + 1, first = at; at <= table.last; depth += nestingChange(tokens[at++])) {
        if (depth > 0 || !(at == table.last || tokens[at].is(",") || tokens[at].is(";")))
            continue;
        if (tokens[first + 1].is("=")) {
            if (key == Value(std::string(tokens[first].text)))
                return {first + 2, at - 1};
        } else if (first < at && !tokens[first].is("[") && key == Value(++position)) {
            return {first, at - 1};
        }
        first = at + 1;
    }
    return {};
}

/// False for a target that starts at another variable than the one that its name stands for.
bool isOfShownVariable(const Syntax& syntax, int target)
{
    while (syntax.operands[target].kind == Operand::Kind::Field)
        target = syntax.operands[target].object;
    const Operand& root = syntax.operands[target];
    if (root.kind != Operand::Kind::Name || syntax.isShown(root))
        return true;
    // A local that only the top level uses is not shown, but it has a start value unless its name is taken.
    return root.local != none && !syntax.locals[root.local].isHidden &&
           syntax.isShown({.kind = Operand::Kind::Name, .span = root.span});
}

/// Visits each target's text, its statement and its position there.
template <typename Visit>
void forEachTopLevelTarget(const Program& program, Visit visit)
{
    for (const Statement& statement : program.syntax().statements) {
        for (std::size_t i = 0;
             statement.topLevel && i < statement.targets.size() && !statement.values.empty(); ++i)
            visit(program.text(program.syntax().operands[statement.targets[i]].span), statement, i);
    }
}

} // namespace

std::optional<StartValue> findStartValue(const Program& program, const QString& name)
{
    const Path wanted = parsePath(name.toStdString()).value_or(Path{});
    const Syntax& syntax = program.syntax();
    const std::vector<Token>& tokens = syntax.tokens;
    std::optional<StartValue> found;
    forEachTopLevelTarget(program, [&](const QString& target, const Statement& statement,
                                       std::size_t position) {
        const auto path = found ? std::nullopt : parsePath(target.toStdString());
        if (!path || path->size() > wanted.size() ||
            !std::equal(path->begin(), path->end(), wanted.begin()) ||
            !isOfShownVariable(syntax, statement.targets[position]))
            return;
        // In `x, y = f()` and `v = {f()}`, one expression gives several values, and must stay.
        const bool isLast = position + 1 == statement.values.size();
        Span value = position < statement.values.size() ? statement.values[position] : Span{};
        bool isShared = *path == wanted &&
                        (!value.valid() ||
                         (isLast && position + 1 < statement.targets.size() && syntax.givesSeveral(value)));
        for (std::size_t i = path->size(); i < wanted.size() && value.valid(); ++i) {
            const bool byPosition = std::holds_alternative<Integer>(wanted[i]);
            const Span table = std::exchange(value, fieldOf(tokens, value, wanted[i]));
            isShared =
                byPosition && value.valid() && value.last + 2 >= table.last && syntax.givesSeveral(value);
        }
        const Token& last = tokens[statement.span.last];
        if (isShared)
            found = {last.end(), last.end(), last.line, std::nullopt, "; " + name + " = "};
        else if (value.valid())
            found = {tokens[value.first].offset, tokens[value.last].end(), tokens[value.first].line,
                     parseLiteral(program.text(value).toStdString())};
    });
    return found;
}

QString withStartValue(const Program& program, const StartValue& start, const QString& literal)
{
    std::string source = program.written();
    const std::size_t length = start.end - start.begin;
    const auto lineBreaks = std::ranges::count(source.substr(start.begin, length), '\n');
    // `x = f()y = 2` is valid Lua, and a number there would run into the y.
    const bool touches = start.end < source.size() && isIdentifier(source.substr(start.end, 1));
    source.replace(start.begin, length,
                   (start.prefix + literal).toStdString() + std::string(lineBreaks, '\n') +
                       (touches ? " " : ""));
    return QString::fromStdString(source);
}

QStringList startNames(const Program& program)
{
    QStringList names;
    forEachTopLevelTarget(
        program, [&names](const QString& target, const Statement&, std::size_t) { names << target; });
    names.removeDuplicates();
    return names;
}

} // namespace framewise
