#include "core/script/path.h"

#include "core/script/lexer.h"
#include "core/script/text.h"

#include <charconv>

namespace framewise {
namespace {

std::optional<Value> numberIn(std::string_view text, bool negative)
{
    Integer whole = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    if (error == std::errc() && end == text.data() + text.size())
        return negative ? -whole : whole;
    bool isNumber = false;
    const double number = QByteArrayView(text).toDouble(&isNumber);
    return isNumber ? std::optional<Value>(negative ? -number : number) : std::nullopt;
}

} // namespace

std::optional<Value> parseLiteral(std::string_view text)
{
    const std::vector<Token> tokens = tokenize(text);
    const bool negative = tokens[0].is("-");
    if (tokens.size() != (negative ? 3U : 2U))
        return std::nullopt;
    const Token& token = tokens[negative ? 1 : 0];
    if (token.kind == Token::Kind::Number)
        return numberIn(token.text, negative);
    if (negative)
        return std::nullopt;
    if (token.is("true") || token.is("false"))
        return token.is("true");
    if (token.is("nil"))
        return Value();
    const std::string_view raw = token.text;
    if (token.kind == Token::Kind::String && raw.size() > 1 && raw.front() == raw.back() &&
        raw.find('\\') == std::string_view::npos)
        return std::string(raw.substr(1, raw.size() - 2));
    return std::nullopt;
}

std::optional<Path> parsePath(std::string_view text)
{
    const std::vector<Token> tokens = tokenize(text);
    if (tokens[0].kind != Token::Kind::Name)
        return std::nullopt;
    Path path{std::string(tokens[0].text)};
    for (std::size_t at = 1; tokens[at].kind != Token::Kind::End;) {
        if (tokens[at].is(".") && tokens[at + 1].kind == Token::Kind::Name) {
            const std::string name(tokens[at + 1].text);
            path.push_back(Value(Foreign{name}) == latestItem ? latestItem : name);
            at += 2;
            continue;
        }
        std::size_t close = at;
        while (tokens[close].kind != Token::Kind::End && !tokens[close].is("]"))
            ++close;
        if (!tokens[at].is("[") || !tokens[close].is("]"))
            return std::nullopt;
        const auto key = parseLiteral(text.substr(tokens[at].end(), tokens[close].offset - tokens[at].end()));
        if (!key)
            return std::nullopt;
        path.push_back(*key);
        at = close + 1;
    }
    // This is how `pathText` writes a variable whose name is a keyword in Lua, such as Python's `end`.
    if (path.size() > 1 && tokens[0].text == "_G" && tokens[1].is("["))
        path.erase(path.begin());
    return path;
}

std::string childText(const std::string& parent, const Value& key)
{
    const auto* name = key == latestItem ? &std::get<Foreign>(key).text : std::get_if<std::string>(&key);
    if (name && isIdentifier(*name))
        return parent.empty() ? *name : parent + '.' + *name;
    return (parent.empty() ? "_G" : parent) + '[' + (isScalar(key) ? luaLiteral(key) : "table") + ']';
}

std::string pathText(const Path& path)
{
    std::string text;
    for (const Value& key : path)
        text = childText(text, key);
    return text;
}

} // namespace framewise
