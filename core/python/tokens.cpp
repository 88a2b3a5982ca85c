#include "core/python/tokens.h"

#include <array>
#include <charconv>

namespace framewise::python {
namespace {

constexpr std::array<std::string_view, 35> reservedWords{
    "False", "None",     "True",  "and",    "as",   "assert", "async",  "await",    "break",
    "class", "continue", "def",   "del",    "elif", "else",   "except", "finally",  "for",
    "from",  "global",   "if",    "import", "in",   "is",     "lambda", "nonlocal", "not",
    "or",    "pass",     "raise", "return", "try",  "while",  "with",   "yield"};
constexpr std::array<std::string_view, 24> longSigns{"**=", "//=", ">>=", "<<=", "...", "**", "//", ">>",
                                                     "<<",  "<=",  ">=",  "==",  "!=",  "->", ":=", "+=",
                                                     "-=",  "*=",  "/=",  "%=",  "&=",  "|=", "^=", "@="};

bool isDecimal(char c)
{
    return c >= '0' && c <= '9';
}

std::string_view quotesAt(std::string_view text)
{
    return text.substr(0, text.starts_with(R"(""")") || text.starts_with("'''") ? 3 : 1);
}

class Scanner
{
public:
    Scanner(std::string_view source, Comments comments) : m_source(source), m_comments(comments) {}

    std::vector<Token> scan()
    {
        if (const std::size_t length = headerLength(m_source))
            add(Token::Kind::Comment, length);
        while (m_at < m_source.size())
            step();
        m_tokens.push_back({Token::Kind::End, {}, m_source.size(), m_line, 0});
        return std::move(m_tokens);
    }

private:
    std::string_view rest() const { return m_source.substr(m_at); }

    void add(Token::Kind kind, std::size_t length)
    {
        const std::string_view text = rest().substr(0, length);
        if (kind != Token::Kind::Comment || m_comments == Comments::Keep)
            m_tokens.push_back({kind, text, m_at, m_line});
        if (kind != Token::Kind::Comment && std::exchange(m_startsLine, false))
            m_tokens.back().indent = static_cast<int>(m_at - m_lineStart);
        m_line += static_cast<int>(std::ranges::count(text, '\n'));
        m_at += text.size();
    }

    /// Takes one token, or one piece of space.
    void step()
    {
        const std::string_view text = rest();
        const char c = text[0];
        if (c == '\n' || text.starts_with("\\\n")) {
            m_startsLine = m_startsLine || (c == '\n' && m_depth == 0);
            m_lineStart = m_at += c == '\n' ? 1 : 2;
            ++m_line;
        } else if (c == ' ' || c == '\t' || c == '\f' || c == '\r') {
            ++m_at;
        } else if (c == '#') {
            add(Token::Kind::Comment, text.find('\n'));
        } else if (isDecimal(c) || (c == '.' && text.size() > 1 && isDecimal(text[1]))) {
            add(Token::Kind::Number, numberLength());
        } else if (!scanString() && !scanWord()) {
            scanSign();
        }
    }

    std::size_t numberLength() const
    {
        const std::string_view text = rest();
        const auto skip = [text](std::size_t at, const char* characters) {
            return std::min(text.find_first_not_of(characters, at), text.size());
        };
        if (text.size() > 1 && text[0] == '0' &&
            std::string_view("xXoObB").find(text[1]) != std::string_view::npos)
            return skip(2, "0123456789abcdefABCDEF_");
        std::size_t at = skip(0, "0123456789_");
        if (text.substr(at).starts_with('.'))
            at = skip(at + 1, "0123456789_");
        if (at < text.size() && (text[at] == 'e' || text[at] == 'E')) {
            const std::size_t digits =
                at + (text.substr(at + 1).starts_with('-') || text.substr(at + 1).starts_with('+') ? 2 : 1);
            at = digits < text.size() && isDecimal(text[digits]) ? skip(digits, "0123456789_") : at;
        }
        return at < text.size() && (text[at] == 'j' || text[at] == 'J') ? at + 1 : at;
    }

    bool scanWord()
    {
        // A name has the same letters as one of LuaJIT's.
        const auto [kind, length] = firstToken(rest());
        if (kind != Token::Kind::Name && kind != Token::Kind::Keyword)
            return false;
        add(std::ranges::binary_search(reservedWords, rest().substr(0, length)) ? Token::Kind::Keyword
                                                                                : Token::Kind::Name,
            length);
        return true;
    }

    void scanSign()
    {
        const std::string_view text = rest();
        const auto* sign =
            std::ranges::find_if(longSigns, [text](std::string_view one) { return text.starts_with(one); });
        if (text[0] == '(' || text[0] == '[' || text[0] == '{')
            ++m_depth;
        else if (text[0] == ')' || text[0] == ']' || text[0] == '}')
            m_depth = std::max(m_depth - 1, 0);
        const auto bytes = static_cast<std::size_t>(std::countl_one(static_cast<unsigned char>(text[0])));
        add(Token::Kind::Symbol, sign != longSigns.end() ? sign->size() : std::max<std::size_t>(bytes, 1));
    }

    bool scanString()
    {
        const std::string_view text = rest();
        const std::size_t letters = text.substr(0, 3).find_first_not_of("rRfFbBuU");
        if (letters == std::string_view::npos || (text[letters] != '"' && text[letters] != '\''))
            return false;
        const std::string_view quotes = quotesAt(text.substr(letters));
        constexpr int deepestFormat = 10;
        if (prefixOf(text).find('f') != std::string::npos && m_formats < deepestFormat) {
            add(Token::Kind::FormatStart, letters + quotes.size());
            scanFormat(quotes, false);
            if (rest().starts_with(quotes))
                add(Token::Kind::FormatEnd, quotes.size());
            return true;
        }
        std::size_t at = letters + quotes.size();
        while (at < text.size() && !endsString(text.substr(at), quotes))
            at += text[at] == '\\' ? 2 : 1;
        add(Token::Kind::String, at < text.size() && text[at] != '\n' ? at + quotes.size() : at);
        return true;
    }

    static bool endsString(std::string_view text, std::string_view quotes)
    {
        return text.empty() || text.starts_with(quotes) || (text[0] == '\n' && quotes.size() == 1);
    }

    /// Takes an f-string's text and braces, up to its end, or to the brace that ends a format specification.
    void scanFormat(std::string_view quotes, bool isSpecification)
    {
        for (++m_formats; m_formats < 30;) {
            const std::string_view text = rest();
            std::size_t at = 0;
            while (at < text.size() && !endsString(text.substr(at), quotes)) {
                const std::string_view pair = text.substr(at, 2);
                const bool isDoubled = !isSpecification && (pair == "{{" || pair == "}}");
                if (!isDoubled && (text[at] == '{' || text[at] == '}'))
                    break;
                at += isDoubled || (text[at] == '\\' && pair != "\\{" && pair != "\\}") ? 2 : 1;
            }
            if (at > 0)
                add(Token::Kind::FormatText, at);
            if (!rest().starts_with('{') || !scanPlaceholder(quotes))
                break;
        }
        --m_formats;
    }

    bool scanPlaceholder(std::string_view quotes)
    {
        const int outside = m_depth;
        scanSign();
        const auto isAtEnd = [this, outside] {
            return m_depth <= outside + 1 && (rest()[0] == '}' || rest()[0] == ':');
        };
        while (!rest().empty() && (rest()[0] != '\n' || quotes.size() > 1) && !isAtEnd())
            step();
        if (rest().starts_with(':')) {
            add(Token::Kind::Symbol, 1);
            scanFormat(quotes, true);
        }
        m_depth = outside;
        const bool isClosed = rest().starts_with('}');
        if (isClosed)
            add(Token::Kind::Symbol, 1);
        return isClosed;
    }

    std::string_view m_source;
    Comments m_comments;
    std::vector<Token> m_tokens;
    std::size_t m_at = 0;
    std::size_t m_lineStart = 0;
    int m_line = 1;
    /// How many brackets and f-strings are open.
    int m_depth = 0;
    int m_formats = 0;
    bool m_startsLine = true;
};

} // namespace

std::vector<Token> tokenize(std::string_view source, Comments comments)
{
    return Scanner(source, comments).scan();
}

std::string prefixOf(std::string_view literal)
{
    return QByteArrayView(literal.substr(0, literal.find_first_of("\"'")))
        .toByteArray()
        .toLower()
        .toStdString();
}

std::optional<std::string_view> bodyOf(std::string_view literal)
{
    literal.remove_prefix(prefixOf(literal).size());
    const std::string_view quotes = quotesAt(literal);
    if (literal.size() < 2 * quotes.size() || !literal.ends_with(quotes))
        return std::nullopt;
    const std::string_view body = literal.substr(quotes.size(), literal.size() - 2 * quotes.size());
    const std::size_t backslashes = body.size() - (body.find_last_not_of('\\') + 1);
    return backslashes % 2 == 0 ? std::optional(body) : std::nullopt;
}

std::optional<std::string> unescaped(std::string_view body)
{
    constexpr std::string_view letters = "\\'\"abfnrtv";
    constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
    std::string text;
    for (std::size_t at = 0; at < body.size(); ++at) {
        const char next = at + 1 < body.size() ? body[at + 1] : ' ';
        const bool isOctal = next >= '0' && next <= '7';
        const std::size_t digits = next == 'x' ? 2 : next == 'u' ? 4 : next == 'U' ? 8 : isOctal ? 3 : 0;
        if (body[at] != '\\') {
            text += body[at];
        } else if (const std::size_t letter = letters.find(next);
                   letter != std::string_view::npos || next == '\n') {
            text.append(next == '\n' ? std::string_view() : meanings.substr(letter, 1));
            ++at;
        } else if (digits > 0 || next == 'N') {
            const std::string_view code = body.substr(at + (isOctal ? 1 : 2), digits);
            std::uint32_t point = 0;
            const auto [end, error] =
                std::from_chars(code.data(), code.data() + code.size(), point, isOctal ? 8 : 16);
            if (error != std::errc() || (!isOctal && end != code.data() + digits) ||
                point > QChar::LastValidCodePoint || QChar::isSurrogate(point))
                return std::nullopt;
            const char32_t character = point;
            text += QString::fromUcs4(&character, 1).toStdString();
            at = static_cast<std::size_t>(end - body.data()) - 1;
        } else {
            text += '\\';
        }
    }
    return text;
}

std::size_t headerLength(std::string_view source)
{
    std::size_t start = source.find_first_not_of(" \n");
    while (start < source.size() && source[start] == '#')
        start = source.find_first_not_of(" \n", source.find('\n', start));
    start = std::min(start, source.size());
    const std::string_view line = source.substr(start, source.find('\n', start) - start);
    return line.starts_with("Web VPython") ||
                   (line.starts_with("GlowScript ") && line.find('=') == std::string_view::npos)
               ? start + line.size()
               : 0;
}

} // namespace framewise::python
