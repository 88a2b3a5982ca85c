#include "core/script/lexer.h"

#include <QList>
#include <QString>

#include <array>
#include <bit>
#include <string>

namespace framewise {
namespace {

constexpr std::size_t notFound = std::string_view::npos;

constexpr std::array<std::string_view, 22> keywords{
    "and", "break", "do",  "else", "elseif", "end",    "false",  "for",  "function", "goto",  "if",
    "in",  "local", "nil", "not",  "or",     "repeat", "return", "then", "true",     "until", "while"};
constexpr std::array<std::string_view, 10> longSymbols{
    "...", "..", "==", "~=", "<=", ">=", "<<", ">>", "//", "::"};

bool isDigit(char c)
{
    return c >= '0' && c <= '9';
}

bool isWordCharacter(char c)
{
    return isDigit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// The length of the name or keyword at the start of the text. LuaJIT's names may have the letters of any
/// language.
std::size_t wordLength(std::string_view text)
{
    std::size_t at = 0;
    while (at < text.size()) {
        const auto length = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[at])));
        const QList<uint> wide =
            length > 1 ? QString::fromUtf8(QByteArrayView(text.substr(at, length))).toUcs4() : QList<uint>();
        if (wide.isEmpty() ? !isWordCharacter(text[at]) : !QChar::isLetter(wide.front()))
            break;
        at += std::max<std::size_t>(length, 1);
    }
    return at;
}

bool isSpace(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

/// The length of a `[==[ ... ]==]` at the start of the text, or 0 if none opens there.
std::size_t longBracketLength(std::string_view text)
{
    const std::size_t second = text.starts_with('[') ? text.find_first_not_of('=', 1) : notFound;
    if (second == notFound || text[second] != '[')
        return 0;
    const std::string closing = ']' + std::string(second - 1, '=') + ']';
    const std::size_t end = text.find(closing, second);
    return end == notFound ? text.size() : end + closing.size();
}

std::size_t quotedLength(std::string_view text)
{
    std::size_t at = 1;
    while (at < text.size() && text[at] != text[0] && text[at] != '\n') {
        const bool skipsSpace = text.substr(at).starts_with("\\z");
        at += text[at] == '\\' ? 2 : 1;
        while (skipsSpace && at < text.size() && isSpace(text[at]))
            ++at;
    }
    return at < text.size() && text[at] == text[0] ? at + 1 : std::min(at, text.size());
}

std::size_t numberLength(std::string_view text)
{
    const std::string_view exponent = text.starts_with("0x") || text.starts_with("0X") ? "pP" : "eE";
    std::size_t at = 1;
    for (; at < text.size(); ++at) {
        const bool sign = (text[at] == '+' || text[at] == '-') && exponent.find(text[at - 1]) != notFound;
        if (!sign && text[at] != '.' && !isWordCharacter(text[at]))
            break;
    }
    return at;
}

std::size_t symbolLength(std::string_view text)
{
    for (const std::string_view symbol : longSymbols) {
        if (text.starts_with(symbol))
            return symbol.size();
    }
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U)
        ++length; // The rest of a UTF-8 character.
    return length;
}

} // namespace

std::pair<Token::Kind, std::size_t> firstToken(std::string_view text)
{
    if (text.starts_with("--")) {
        const std::size_t block = longBracketLength(text.substr(2));
        return {Token::Kind::Comment,
                block > 0 ? block + 2 : std::min(text.find_first_of("\r\n"), text.size())};
    }
    if (isDigit(text[0]) || (text[0] == '.' && text.size() > 1 && isDigit(text[1])))
        return {Token::Kind::Number, numberLength(text)};
    if (const std::string_view word = text.substr(0, wordLength(text)); !word.empty()) {
        return {std::ranges::binary_search(keywords, word) ? Token::Kind::Keyword : Token::Kind::Name,
                word.size()};
    }
    if (text[0] == '"' || text[0] == '\'')
        return {Token::Kind::String, quotedLength(text)};
    if (const std::size_t length = longBracketLength(text))
        return {Token::Kind::String, length};
    return {Token::Kind::Symbol, symbolLength(text)};
}

std::vector<Token> tokenize(std::string_view source, Comments comments)
{
    std::vector<Token> tokens;
    int line = 1;
    std::size_t at = 0;
    while (at < source.size()) {
        if (isSpace(source[at])) {
            line += source[at++] == '\n' ? 1 : 0;
            continue;
        }
        const auto [kind, length] = firstToken(source.substr(at));
        const std::string_view text = source.substr(at, length);
        if (kind != Token::Kind::Comment || comments == Comments::Keep)
            tokens.push_back({kind, text, at, line});
        line += static_cast<int>(std::ranges::count(text, '\n'));
        at += length;
    }
    tokens.push_back({Token::Kind::End, {}, source.size(), line});
    // LuaJIT takes `goto` for a name wherever it cannot start a statement.
    for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
        const bool isField = i > 0 && (tokens[i - 1].is(".") || tokens[i - 1].is(":"));
        if (tokens[i].is("goto") && (isField || tokens[i + 1].kind != Token::Kind::Name))
            tokens[i].kind = Token::Kind::Name;
    }
    return tokens;
}

std::vector<Token> bareNamesIn(std::string_view source)
{
    const std::vector<Token> tokens = tokenize(source);
    std::vector<Token> names;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        if (tokens[i].kind == Token::Kind::Name && (i == 0 || !tokens[i - 1].isAnyOf({".", ":"})))
            names.push_back(tokens[i]);
    }
    return names;
}

} // namespace framewise
