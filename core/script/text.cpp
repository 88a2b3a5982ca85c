#include "core/script/text.h"

#include "core/script/lexer.h"
#include "core/script/program.h"

namespace framewise {

std::vector<Highlight> highlightsOf(std::string_view source, const Language& language)
{
    std::vector<Highlight> highlights;
    for (const Token& token : language.tokenize(source, Comments::Keep)) {
        const auto add = [&](Highlight::Kind kind) {
            highlights.push_back({kind, token.offset, token.text});
        };
        switch (token.kind) {
        case Token::Kind::Name: add(Highlight::Kind::Name); break;
        case Token::Kind::Keyword: add(Highlight::Kind::Keyword); break;
        case Token::Kind::FormatStart:
        case Token::Kind::FormatText:
        case Token::Kind::FormatEnd:
        case Token::Kind::String: add(Highlight::Kind::String); break;
        case Token::Kind::Comment: add(Highlight::Kind::Comment); break;
        default: break;
        }
    }
    return highlights;
}

QStringList namesIn(std::string_view source, const Language& language, std::size_t exceptEndingAt)
{
    QStringList names;
    for (const Token& token : language.tokenize(source)) {
        if (token.kind == Token::Kind::Name && token.end() != exceptEndingAt)
            names << asText(token.text);
    }
    names.removeDuplicates();
    return names;
}

bool isIdentifier(std::string_view text)
{
    return !text.empty() && firstToken(text) == std::pair(Token::Kind::Name, text.size());
}

bool isLiteral(const QString& text)
{
    const std::string source = text.toStdString();
    const std::vector<Token> tokens = tokenize(source, Comments::Keep);
    const bool isTable = tokens.front().is("{");
    if (!isTable && tokens.size() != (tokens.front().is("-") ? 3U : 2U))
        return false;
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const Token& token = tokens[i];
        if (token.kind == Token::Kind::Comment || token.is("function") || token.is("...") ||
            (token.kind == Token::Kind::Name && !tokens[i + 1].is("=")))
            return false;
    }
    return !source.empty() && !syntaxProblem("return (" + source + ')');
}

QString evenlySpaced(const QString& line, const Language& language)
{
    const std::string source = line.toStdString();
    std::string result;
    for (const Token& token : language.tokenize(source)) {
        // The indentation of later lines is part of Python's meaning.
        if (token.indent >= 0 && !result.empty())
            result += '\n' + std::string(token.indent, ' ');
        (result += token.text) += ' ';
    }
    return result.size() > 1 ? QString::fromStdString(result).trimmed() : line.simplified();
}

QList<std::pair<int, qsizetype>> indentedBlockEnds(const QString& code, const Language& language)
{
    const std::string source = code.toStdString();
    QList<std::pair<int, qsizetype>> ends;
    QList<qsizetype> heads;
    qsizetype indent = 0;
    int lastLine = 0;
    for (const Token& token : language.tokenize(source)) {
        if (token.indent >= 0) {
            if (token.indent > indent && !heads.endsWith(indent))
                heads << indent;
            indent = token.indent;
            const int kept = token.isAnyOf({"elif", "else", "except", "finally"}) ? 1 : 0;
            while (!heads.isEmpty() && heads.last() >= indent + kept)
                ends.emplaceBack(lastLine, heads.takeLast());
        }
        lastLine = token.line + static_cast<int>(std::ranges::count(token.text, '\n'));
    }
    return ends;
}

QString withoutComments(const QString& code, const Language& language)
{
    const std::string source = code.toStdString();
    std::string kept;
    std::size_t copied = 0;
    for (const Token& token : language.tokenize(source, Comments::Keep)) {
        if (token.kind != Token::Kind::Comment)
            continue;
        kept += source.substr(copied, token.offset - copied);
        kept.erase(kept.find_last_not_of(" \t") + 1);
        copied = token.end();
        const bool touches = copied < source.size() && source[copied] != '\n';
        kept += std::string(std::ranges::count(token.text, '\n'), '\n') + (touches ? " " : "");
    }
    return QString::fromStdString(kept + source.substr(copied));
}

bool isSameCode(const QString& one, const QString& other, const Language& language)
{
    return one == other || evenlySpaced(one, language) == evenlySpaced(other, language);
}

} // namespace framewise
