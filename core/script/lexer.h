#pragma once

#include "core/script/language.h"
#include <algorithm>
#include <cstdint>
#include <string_view>
#include <vector>

namespace framewise {

struct Token {
    /// The last three are the quotes of a Python f-string, and the text between its braces.
    enum class Kind : std::uint8_t {
        Name,
        Keyword,
        Number,
        String,
        Symbol,
        Comment,
        End,
        FormatStart,
        FormatText,
        FormatEnd
    };
    Kind kind = Kind::End;
    /// Points into the source that was tokenized.
    std::string_view text;
    std::size_t offset = 0;
    int line = 1;
    /// For a token that starts a line of Python, outside any brackets: the bytes of space before it.
    int indent = -1;

    std::size_t end() const { return offset + text.size(); }
    /// True for this keyword or symbol.
    bool is(std::string_view word) const
    {
        return (kind == Kind::Keyword || kind == Kind::Symbol) && text == word;
    }
    bool isAnyOf(std::initializer_list<std::string_view> words) const
    {
        return std::ranges::any_of(words, [this](std::string_view word) { return is(word); });
    }
};

/// Splits Lua source into tokens, closed by one of kind End. It takes broken code too: a character
/// that Lua does not know is a Symbol, and an unfinished string runs to the end of its line.
std::vector<Token> tokenize(std::string_view source, Comments comments = Comments::Skip);

/// The tokens of the names that stand alone, as opposed to those of fields and methods.
std::vector<Token> bareNamesIn(std::string_view source);

/// The kind and the length of the token that the text starts with.
std::pair<Token::Kind, std::size_t> firstToken(std::string_view text);

} // namespace framewise
