#include "core/script/typing.h"

#include "core/script/lexer.h"

#include <QRegularExpression>

namespace framewise {
namespace {

int spacesBefore(const QString& line)
{
    int spaces = 0;
    for (qsizetype at = 0; at < line.size() && line[at].isSpace(); ++at)
        spaces += line[at] == u'\t' ? 2 : 1;
    return spaces;
}

} // namespace

int indentOfLastLine(const QString& code)
{
    const QStringList lines = code.split(u'\n');
    const std::string source = code.toStdString();
    const std::vector<Token> tokens = tokenize(source);
    // The lines of the blocks that are open.
    std::vector<int> open;
    int step = 0;
    const auto indentOf = [&lines](int line) { return spacesBefore(lines.value(line - 1)); };
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const Token& token = tokens[at];
        // The code's own first indent says how wide its indents are.
        if (step <= 0 && !open.empty() && token.line < lines.size())
            step = indentOf(token.line) - indentOf(open.back());
        const bool closes = token.isAnyOf({"end", "until", "else", "elseif", "}", ")"}) && !open.empty();
        if (token.line == lines.size()) {
            if (closes)
                return indentOf(open.back());
            break;
        }
        if (closes)
            open.pop_back();
        if (token.isAnyOf({"function", "if", "elseif", "else", "do", "repeat", "{", "("}))
            open.push_back(token.line);
    }
    return open.empty() ? 0 : indentOf(open.back()) + (step > 0 ? step : 2);
}

std::optional<OpenCall> callAtEnd(const QString& code)
{
    const std::string source = code.toStdString();
    const std::vector<Token> tokens = tokenize(source);
    int depth = 0;
    OpenCall call;
    for (std::size_t at = tokens.size() - 1; at-- > 0;) {
        const Token& token = tokens[at];
        if (token.isAnyOf({"function", "end", "then", "do", "local", "return"}))
            break;
        depth += token.isAnyOf({")", "}", "]"}) ? 1 : token.isAnyOf({"(", "{", "["}) ? -1 : 0;
        call.argument += depth == 0 && token.is(",") ? 1 : 0;
        if (depth >= 0)
            continue;
        if (!token.is("(") || at == 0 || tokens[at - 1].kind != Token::Kind::Name) {
            depth = call.argument = 0;
            continue;
        }
        std::size_t first = at - 1;
        while (first >= 2 && tokens[first - 1].isAnyOf({".", ":"}) &&
               tokens[first - 2].kind == Token::Kind::Name)
            first -= 2;
        if (first > 0 && tokens[first - 1].is("function"))
            break;
        call.function = QString::fromStdString(
            source.substr(tokens[first].offset, tokens[at - 1].end() - tokens[first].offset));
        return call;
    }
    return std::nullopt;
}

QStringList functionsDefinedIn(const QString& code)
{
    static const QRegularExpression definition(QStringLiteral(R"(\bfunction\s+([\w.:]+)\s*(\([^()]*\)))"));
    QStringList calls;
    for (const QRegularExpressionMatch& match : definition.globalMatch(code))
        calls << match.captured(1) + match.captured(2).simplified();
    return calls;
}

} // namespace framewise
