#pragma once

#include <optional>
#include <string_view>
#include <vector>

struct lua_State;

namespace framewise {

/// Matches a Lua pattern. Stock Lua's matcher can backtrack for ever where no hook sees it; this one
/// charges the sandbox for each step. A malformed pattern raises a Lua error.
class PatternMatcher
{
public:
    struct Capture {
        std::size_t first = 0;
        /// Where the capture ends in the text. It is not set while the capture is still open.
        std::optional<std::size_t> end;
        /// True for `()`, which captures a position instead of text.
        bool isPosition = false;
    };

    PatternMatcher(lua_State* lua, std::string_view text, std::string_view pattern)
        : m_lua(lua), m_text(text), m_pattern(pattern)
    {
    }

    /// Where a match that starts just here ends.
    std::optional<std::size_t> matchAt(std::size_t start);
    /// The captures of the last match.
    const std::vector<Capture>& captures() const { return m_captures; }

private:
    using End = std::optional<std::size_t>;

    // `at` is a place in the text, and `item` one in the pattern.
    End rest(std::size_t at, std::size_t item);
    End afterBracket(std::size_t at, std::size_t item);
    End afterRepeats(std::size_t at, std::size_t item, std::size_t sign);
    /// Matches a `%b`, a `%f` or a back-reference such as `%1`, and moves `item` past it.
    End special(std::size_t at, std::size_t& item);
    std::size_t endOfClass(std::size_t item) const;
    bool fits(std::size_t at, std::size_t item, std::size_t end) const;
    bool inSet(unsigned char character, std::size_t open, std::size_t close) const;
    char patternAt(std::size_t item) const { return item < m_pattern.size() ? m_pattern[item] : '\0'; }

    lua_State* m_lua;
    std::string_view m_text;
    std::string_view m_pattern;
    std::vector<Capture> m_captures;
    int m_depth = 0;
};

} // namespace framewise
