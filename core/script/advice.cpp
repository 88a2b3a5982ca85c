#include "core/script/advice.h"

#include "core/script/lexer.h"
#include "core/script/text.h"

#include <QHash>

#include <numeric>

namespace framewise {
namespace {

using Tokens = std::vector<Token>;

QString textOf(const Token& token)
{
    return asText(token.text);
}

/// Edits between two words, where swapping neighbours counts as one.
qsizetype distance(const QString& a, const QString& b)
{
    QList<qsizetype> older;
    QList<qsizetype> previous(b.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        QList<qsizetype> row(b.size() + 1, i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] =
                std::min({previous[j] + 1, row[j - 1] + 1, previous[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        older = std::exchange(previous, row);
    }
    return previous.last();
}

/// Says what to type in place of a character that is not ASCII.
QString pastedCharacterAdvice(const QString& character, const Language& language)
{
    if (QStringLiteral("“”„‘’«»").contains(character))
        return QObject::
            tr("%1 is a curly quote, as slides and word processors make them. Type a straight \" instead.")
                .arg(character);
    if (QStringLiteral("−–—").contains(character))
        return QObject::tr("%1 looks like a minus but is another character, as slides and word processors "
                           "make it. Type - instead.")
            .arg(character);
    if (character.front().isSpace() || character.front().category() == QChar::Other_Format)
        return QObject::tr(
            "This line holds an invisible character that came with pasted text. Type its spaces again.");
    const qsizetype sign = QStringLiteral("×·÷≤≥≠").indexOf(character);
    if (sign >= 0)
        return spellingAdvice(
            character,
            QStringList{"*", "*", "/", "<=", ">=", language == Language::lua() ? "~=" : "!="}[sign],
            language);
    return QObject::tr(
               "%1 allows %2 only in strings and comments. Names use the letters a to z, digits and _.")
        .arg(language.title, character);
}

/// Advice for a name that is a keyword with capitals, or another language's keyword.
QString keywordAdvice(const Tokens& tokens, std::size_t at)
{
    static const QHash<QString, QString> foreign{{"def", "function"}, {"func", "function"}, {"var", "local"},
                                                 {"let", "local"},    {"elif", "elseif"},   {"endif", "end"}};
    const Token& next = tokens[at + 1];
    // Before these, or after a dot, it is being used as an ordinary name.
    if (next.isAnyOf({"=", ".", ","}) || (at > 0 && (tokens[at - 1].is(".") || tokens[at - 1].is(":"))))
        return {};
    const QString word = textOf(tokens[at]);
    const QString lower = word.toLower();
    const QString meant = isIdentifier(lower.toStdString()) ? foreign.value(lower) : lower;
    return meant.isEmpty() ? meant : spellingAdvice(word, meant);
}

/// Advice for a habit from another language that starts at token `at`, on a line that starts at `first`.
QString habitAdvice(const Tokens& tokens, std::size_t first, std::size_t at)
{
    const Token& token = tokens[at];
    const Token& next = tokens[at + 1];
    if (token.kind == Token::Kind::Name)
        return keywordAdvice(tokens, at);
    if (token.kind == Token::Kind::Number)
        return unitAdvice(tokens, at);
    if (token.kind != Token::Kind::Symbol)
        return {};
    if (QString advice = foreignSignAdvice(tokens, at); !advice.isEmpty())
        return advice;
    const QString pair = token.end() == next.offset ? textOf(token) + textOf(next) : QString();
    std::size_t nameStart = at;
    while (nameStart > first && tokens[nameStart - 1].kind == Token::Kind::Name)
        nameStart -= nameStart > first + 1 && tokens[nameStart - 2].is(".") ? 2 : 1;
    QString name;
    for (std::size_t i = nameStart; i < at; ++i)
        name += textOf(tokens[i]);
    if (name.isEmpty())
        name = QStringLiteral("x");

    if (QStringList{"+=", "-=", "*=", "/=", "%=", "..="}.contains(pair))
        return QObject::tr("Lua has no %1. Write it out: %2 = %2 %3 …").arg(pair, name, textOf(token));
    if (pair == u"++")
        return QObject::tr("Lua has no ++. Write it out: %1 = %1 + 1").arg(name);
    if (token.is("!"))
        return spellingAdvice("!", "not");
    if (at == first && (token.is("//") || token.is("#") || pair == u"/*"))
        return commentAdvice();
    return {};
}

/// Advice on the head of an if, a loop or a function, among tokens `first` up to `end` of one line.
QString headAdvice(const Tokens& tokens, std::size_t first, std::size_t end)
{
    bool inCondition = false;
    bool inHead = false;
    for (std::size_t at = first; at < end; ++at) {
        const Token& token = tokens[at];
        if (token.isAnyOf({"if", "elseif", "while", "until"}))
            inCondition = inHead = true;
        else if (token.isAnyOf({"function", "for", "else"}))
            inHead = true;
        else if (token.is("then") || token.is("do"))
            inCondition = inHead = false;
        else if (token.is("{") && (inHead || at == first) && !(at > first && tokens[at - 1].is("=")))
            return QObject::tr("Lua does not put blocks in braces. Write “if … then”, “while … do” or "
                               "“function name()”, and close the block with “end”.");
        else if (token.is("=") && inCondition)
            return QObject::tr("One = stores a value. To compare two values, write ==.");
    }
    return {};
}

QString adviceForLine(const Tokens& tokens, int line)
{
    const auto onLine = std::ranges::equal_range(tokens.begin(), tokens.end() - 1, line, {}, &Token::line);
    const auto first = static_cast<std::size_t>(onLine.begin() - tokens.begin());
    const auto end = static_cast<std::size_t>(onLine.end() - tokens.begin());
    // Bounded, since each token looks back along its line.
    for (std::size_t at = first; at < std::min(end, first + 500); ++at) {
        if (QString advice = habitAdvice(tokens, first, at); !advice.isEmpty())
            return advice;
    }
    return headAdvice(tokens, first, end);
}

std::size_t indentOf(const std::string& source, const Token& token)
{
    const std::size_t start = source.rfind('\n', token.offset) + 1;
    return source.find_first_not_of(" \t", start) - start;
}

/// Lua blames the outermost open block. The indentation says which one really lacks its `end`.
Problem missingEnd(const std::string& source, const Tokens& tokens, int fallbackLine)
{
    std::vector<std::size_t> open;
    std::optional<std::size_t> culprit;
    for (std::size_t at = 0; at < tokens.size() && !culprit; ++at) {
        const Token& token = tokens[at];
        if (token.isAnyOf({"function", "if", "do"})) {
            open.push_back(at);
        } else if (token.is("end") && !open.empty()) {
            if (indentOf(source, token) < indentOf(source, tokens[open.back()]))
                culprit = open.back();
            open.pop_back();
        }
    }
    for (std::size_t at = 1; at < tokens.size(); ++at) {
        if (tokens[at].is("if") && tokens[at - 1].is("else") && tokens[at].line == tokens[at - 1].line)
            return {tokens[at].line, QObject::tr("“else if” opens a second block that needs its own "
                                                 "“end”. Write “elseif” as one word.")};
    }
    if (!culprit && open.empty())
        return {fallbackLine, QObject::tr("An “end” is missing.")};
    const Token& opener = tokens[culprit ? *culprit : open.back()];
    return {opener.line,
            QObject::tr("This “%1” has no “end”. Add one after its last line.").arg(textOf(opener))};
}

} // namespace

QString suggestion(const QString& word, const QStringList& candidates)
{
    constexpr qsizetype longestName = 40;
    QString best;
    qsizetype bestDistance = word.size() < 2 ? 1 : word.size() < 6 ? 2 : 3;
    for (const QString& candidate : candidates) {
        if (candidate == word || word.size() > longestName || std::abs(candidate.size() - word.size()) > 2)
            continue;
        const qsizetype edits = distance(word.toLower(), candidate.toLower());
        // Of two that are as near, swapped letters are the likelier slip.
        const bool winsTie =
            edits == bestDistance && !best.isEmpty() && std::ranges::is_permutation(word, candidate);
        if (edits < bestDistance || winsTie) {
            best = candidate;
            bestDistance = edits;
        }
    }
    return best.isEmpty() ? best : u' ' + QObject::tr("Did you mean “%1”?").arg(best);
}

Problem adviseOnSyntax(const std::string& source, const Problem& fromLua)
{
    const Tokens tokens = tokenize(source);
    const QString& message = fromLua.message;
    const int line = std::clamp(fromLua.line, 1, tokens[std::max<std::size_t>(tokens.size(), 2) - 2].line);
    if (message.contains(u"overflow") || message.contains(u"C levels"))
        return {line, QObject::tr("The script is too large or too deeply nested.")};
    if (const QString advice = adviceForLine(tokens, line); !advice.isEmpty())
        return {line, advice};
    for (std::size_t at = 0; at < tokens.size() && message.endsWith(u"near ','"); ++at) {
        if (const QString advice = tokens[at].line == line ? decimalCommaAdvice(tokens, at) : QString();
            !advice.isEmpty())
            return {line, advice};
    }
    // `if (a) {` reads as a call with a table, so Lua complains only at some later line.
    for (int earlier = line - 1; earlier > std::max(0, line - 50); --earlier) {
        if (const QString advice = adviceForLine(tokens, earlier);
            !advice.isEmpty() && !message.contains(u"<eof>"))
            return {earlier, advice};
    }
    const auto firstOnLine = std::ranges::lower_bound(tokens, line, {}, &Token::line);
    if (firstOnLine != tokens.begin()) {
        const Token& last = *std::prev(firstOnLine);
        if (QStringList{"+", "-", "*", "/", "=", "%", "^", "..", "and", "or"}.contains(textOf(last)))
            return {last.line,
                    QObject::tr("This line stops after “%1”. Something must follow it.").arg(textOf(last))};
    }
    if (message.startsWith(u"'end' expected") && message.endsWith(u"<eof>"))
        return missingEnd(source, tokens, line);
    if (message.startsWith(u"<eof> expected near 'end'"))
        return {line, QObject::tr("This “end” closes nothing. Remove it, or look for one too many above.")};
    if (message.startsWith(u"'then' expected")) {
        const auto head = std::find_if(tokens.rbegin(), tokens.rend(), [line](const Token& token) {
            return token.line <= line && (token.is("if") || token.is("elseif"));
        });
        return {head == tokens.rend() ? line : head->line,
                QObject::tr("The condition of an “if” needs “then” after it.")};
    }
    if (message.startsWith(u"unfinished string"))
        return {line, QObject::tr("This string has no closing quote.")};
    return {line, QObject::tr("Lua cannot read this: %1").arg(message)};
}

QString spellingAdvice(const QString& written, const QString& meant, const Language& language)
{
    return QObject::tr("%1 does not know %2. Write %3 instead.").arg(language.title, written, meant);
}

QString commentAdvice(const Language& language)
{
    return QObject::tr("A comment in %1 starts with %2.").arg(language.title, language.commentSign);
}

QString foreignSignAdvice(const std::vector<Token>& tokens, std::size_t at, const Language& language)
{
    const Token& token = tokens[at];
    if (static_cast<unsigned char>(token.text[0]) > '~')
        return pastedCharacterAdvice(textOf(token), language);
    const QString pair =
        token.end() == tokens[at + 1].offset ? textOf(token) + textOf(tokens[at + 1]) : QString();
    const bool isLua = language == Language::lua();
    const QString unequal = isLua ? "~=" : "!=";
    const QHash<QString, QString> spellings{{isLua ? "!=" : "~=", unequal},
                                            {"!==", unequal},
                                            {"<>", unequal},
                                            {"&&", "and"},
                                            {"||", "or"},
                                            {"===", "=="},
                                            {"=<", "<="},
                                            {"=>", ">="},
                                            {isLua ? "**" : "..", isLua ? "^" : "+"}};
    return spellings.contains(pair) ? spellingAdvice(pair, spellings[pair], language) : QString();
}

QString unitAdvice(const std::vector<Token>& tokens, std::size_t at, const Language& language)
{
    static const QStringList units{"m", "cm", "km", "s",   "ms",  "kg",     "g",
                                   "N", "J",  "px", "deg", "rad", "degrees"};
    const Token& unit = tokens[at + 1];
    if (unit.kind != Token::Kind::Name || unit.line != tokens[at].line || !units.contains(textOf(unit)))
        return {};
    // In `x = 1 m = 2`, it starts another statement.
    const Token& next = tokens[at + 2];
    if (next.line == unit.line && QStringList{"=", ",", ".", ":", "(", "["}.contains(textOf(next)))
        return {};
    return QObject::tr("A number in %1 has no unit. Write %2 alone, or put the unit in a comment, after %3.")
        .arg(language.title, textOf(tokens[at]), language.commentSign);
}

QString decimalCommaAdvice(const std::vector<Token>& tokens, std::size_t comma, const Language& language)
{
    const auto isDigits = [](const Token& token) {
        return token.kind == Token::Kind::Number &&
               token.text.find_first_not_of("0123456789") == std::string_view::npos;
    };
    if (comma == 0 || !tokens[comma].is(","))
        return {};
    const Token& whole = tokens[comma - 1];
    const Token& fraction = tokens[comma + 1];
    if (!isDigits(whole) || fraction.kind != Token::Kind::Number ||
        fraction.text.find('.') != std::string_view::npos || whole.end() + 1 != fraction.offset)
        return {};
    // 1,000 may be a thousand.
    return (fraction.text.size() == 3 && whole.text != "0"
                ? QObject::tr(
                      "%3 reads %1,%2 as two numbers. Write %1.%2 for a fraction, or %1%2 for thousands.")
                : QObject::tr("%3 reads %1,%2 as two numbers. Write %1.%2, with a point."))
        .arg(textOf(whole), textOf(fraction), language.title);
}

} // namespace framewise
