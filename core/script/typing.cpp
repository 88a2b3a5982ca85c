#include "core/script/typing.h"

#include "core/script/lexer.h"

#include <QRegularExpression>

namespace framewise {
namespace {

int spacesBefore(const QString& line, int tabWidth = 2)
{
    int spaces = 0;
    for (qsizetype at = 0; at < line.size() && line[at].isSpace(); ++at)
        spaces += line[at] == u'\t' ? tabWidth : 1;
    return spaces;
}

/// Python's indentation is its meaning, so only the line before can say what is likely to come.
int pythonIndentOfLastLine(const QString& code)
{
    constexpr int usualStep = 4;
    const QStringList lines = code.split(u'\n');
    const auto indentOf = [&lines](qsizetype line) { return spacesBefore(lines.value(line - 1), usualStep); };
    const std::string source = code.toStdString();
    std::vector<Token> tokens = Language::python().tokenize(source);
    tokens.pop_back();
    // The first tokens of the latest statement at each depth, and the lines of the brackets that are open.
    std::vector<const Token*> starts;
    std::vector<int> brackets;
    const Token* last = nullptr;
    int step = 0;
    for (const Token& token : tokens) {
        if (token.line == lines.size())
            break;
        if (token.indent >= 0) {
            step = step > 0 || starts.empty() ? step : indentOf(token.line) - indentOf(starts.back()->line);
            std::erase_if(starts,
                          [&](const Token* start) { return indentOf(start->line) >= indentOf(token.line); });
            starts.push_back(&token);
        }
        if (token.isAnyOf({"(", "[", "{"}))
            brackets.push_back(token.line);
        else if (token.isAnyOf({")", "]", "}"}) && !brackets.empty())
            brackets.pop_back();
        last = &token;
    }
    step = step > 0 ? step : usualStep;
    const int own = indentOf(lines.size());
    if (endsInBlockWord(code, Language::python())) {
        const bool isElif = lines.last().trimmed().startsWith(u"elif");
        const bool isElse = lines.last().trimmed().startsWith(u"else");
        const auto opener = std::find_if(starts.rbegin(), starts.rend(), [&](const Token* start) {
            return indentOf(start->line) <= own &&
                   (isElif || isElse ? start->isAnyOf({"if", "elif"}) || (isElse && start->is("except"))
                                     : start->isAnyOf({"try", "except"}));
        });
        const bool fitsAlready = std::ranges::any_of(starts, [&](const Token* start) {
            return indentOf(start->line) == own && start->isAnyOf({"for", "while", "else"});
        });
        return opener == starts.rend() || (fitsAlready && !isElif) ? own : indentOf((*opener)->line);
    }
    // After a blank line the user has chosen the depth, and a line that was only pushed down keeps its own.
    if (starts.empty() || lines[lines.size() - 2].trimmed().isEmpty() ||
        lines[lines.size() - 2].trimmed().startsWith(u'#'))
        return indentOf(lines.size() - 1) + own;
    if (!brackets.empty())
        return indentOf(brackets.back()) + step;
    if (last->is(":"))
        return indentOf(starts.back()->line) + step;
    const bool leaves =
        starts.size() > 1 && starts.back()->isAnyOf({"return", "break", "continue", "pass", "raise"});
    return indentOf(starts[starts.size() - (leaves ? 2 : 1)]->line);
}

} // namespace

bool endsInBlockWord(const QString& code, const Language& language)
{
    static const QRegularExpression lua(QStringLiteral(R"((^|\n)[ \t]*(end\w?|else|until|\})\z)"));
    static const QRegularExpression python(
        QStringLiteral(R"((^|\n)[ \t]*(else|finally|(elif|except)\b.*):\z)"));
    return code.right(200).contains(language == Language::lua() ? lua : python);
}

QString withCommentsToggled(const QString& lines, const Language& language)
{
    const QString& sign = language.commentSign;
    QStringList all = lines.split(u'\n');
    const auto margin = [](const QString& line) {
        return std::ranges::find_if_not(line, [](QChar c) { return c.isSpace(); }) - line.begin();
    };
    qsizetype column = lines.size();
    bool areComments = true;
    for (const QString& line : all) {
        if (margin(line) < line.size()) {
            column = std::min<qsizetype>(column, margin(line));
            areComments = areComments && line.trimmed().startsWith(sign);
        }
    }
    for (QString& line : all) {
        if (const qsizetype at = margin(line); at < line.size() && areComments)
            line.remove(at, sign.size() + (line.mid(at + sign.size()).startsWith(u' ') ? 1 : 0));
        else if (at < line.size())
            line.insert(column, sign + u' ');
    }
    return all.join(u'\n');
}

QList<int> loopLinesIn(const QString& python)
{
    const std::string source = python.toStdString();
    QList<int> lines;
    for (const Token& token : Language::python().tokenize(source)) {
        if (token.indent >= 0 && token.isAnyOf({"for", "while"}))
            lines << token.line;
    }
    return lines;
}

QString withFrameMark(const QString& python, int line)
{
    static const QRegularExpression mark(QStringLiteral(R"(\s*#\s*frame\s*$)"));
    const std::string source = python.toStdString();
    QStringList lines = python.split(u'\n');
    // The mark stands after the head's last token, which may be on a later line.
    int marked = line;
    bool isInHead = false;
    for (const Token& token : Language::python().tokenize(source, Comments::Keep)) {
        isInHead = token.indent >= 0 ? token.line == line && token.kind != Token::Kind::End : isInHead;
        if (token.kind == Token::Kind::Comment && token.line <= lines.size() &&
            !lines[token.line - 1].trimmed().startsWith(u'#'))
            lines[token.line - 1].remove(mark);
        else if (isInHead && token.kind != Token::Kind::Comment)
            marked = token.line;
    }
    lines[marked - 1] += "  # frame";
    return lines.join(u'\n');
}

int indentOfLastLine(const QString& code, const Language& language)
{
    if (language != Language::lua())
        return pythonIndentOfLastLine(code);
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

std::optional<OpenCall> callAtEnd(const QString& code, const Language& language)
{
    const std::string source = code.toStdString();
    const std::vector<Token> tokens = language.tokenize(source);
    int depth = 0;
    OpenCall call;
    for (std::size_t at = tokens.size() - 1; at-- > 0;) {
        const Token& token = tokens[at];
        if (token.isAnyOf({"function", "end", "then", "do", "local", "return", "def"}))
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
        while (first >= 2 &&
               (tokens[first - 1].is(".") || (tokens[first - 1].is(":") && language == Language::lua())) &&
               tokens[first - 2].kind == Token::Kind::Name)
            first -= 2;
        if (first > 0 && tokens[first - 1].isAnyOf({"function", "def", "class"}))
            break;
        call.function = QString::fromStdString(
            source.substr(tokens[first].offset, tokens[at - 1].end() - tokens[first].offset));
        return call;
    }
    return std::nullopt;
}

QStringList functionsDefinedIn(const QString& code)
{
    static const QRegularExpression definition(
        QStringLiteral(R"(\b(?:function|def)\s+([\w.:]+)\s*(\([^()]*\)))"));
    QStringList calls;
    for (const QRegularExpressionMatch& match : definition.globalMatch(code))
        calls << match.captured(1) + match.captured(2).simplified();
    return calls;
}

} // namespace framewise
