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

template <typename Visit>
void forEachTopLevelAssignment(const Program& program, Visit visit)
{
    for (const Statement& statement : program.syntax().statements) {
        if (!statement.topLevel)
            continue;
        for (std::size_t i = 0; i < statement.targets.size() && !statement.values.empty(); ++i) {
            // In `x, y = f()` neither has an expression of its own, and the span is left empty.
            const bool shared =
                statement.targets.size() > statement.values.size() && i + 1 >= statement.values.size() &&
                (i >= statement.values.size() || program.syntax().tokens[statement.span.last].is(")"));
            visit(program.text(program.syntax().operands[statement.targets[i]].span),
                  shared ? Span{none, statement.span.last} : statement.values[i]);
        }
    }
}

} // namespace

std::optional<StartValue> findStartValue(const Program& program, const QString& name)
{
    const Path wanted = parsePath(name.toStdString()).value_or(Path{});
    const std::vector<Token>& tokens = program.syntax().tokens;
    std::optional<StartValue> found;
    forEachTopLevelAssignment(program, [&](const QString& target, Span value) {
        const auto path = found ? std::nullopt : parsePath(target.toStdString());
        if (!path || path->size() > wanted.size() || !std::equal(path->begin(), path->end(), wanted.begin()))
            return;
        if (!value.valid() && *path == wanted) {
            const Token& last = tokens[value.last];
            found = {last.end(), last.end(), last.line, std::nullopt, "; " + name + " = "};
        }
        for (std::size_t i = path->size(); i < wanted.size(); ++i)
            value = fieldOf(tokens, value, wanted[i]);
        if (value.valid()) {
            found = {tokens[value.first].offset, tokens[value.last].end(), tokens[value.first].line,
                     parseLiteral(program.text(value).toStdString())};
        }
    });
    return found;
}

QString withStartValue(const Program& program, const StartValue& start, const QString& literal)
{
    std::string source = program.source();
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
    forEachTopLevelAssignment(program, [&names](const QString& target, Span) { names << target; });
    names.removeDuplicates();
    return names;
}

} // namespace framewise
