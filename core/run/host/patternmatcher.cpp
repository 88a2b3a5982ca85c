#include "core/run/host/patternmatcher.h"

#include "core/run/sandbox.h"

#include <lauxlib.h>

#include <QScopeGuard>

#include <cctype>

namespace framewise {
namespace {

/// For what follows a `%`: a class, its opposite in capitals, or the sign itself.
bool inClass(unsigned char character, unsigned char name)
{
    int test = 0;
    switch (std::tolower(name)) {
    case 'a': test = std::isalpha(character); break;
    case 'c': test = std::iscntrl(character); break;
    case 'd': test = std::isdigit(character); break;
    case 'g': test = std::isgraph(character); break;
    case 'l': test = std::islower(character); break;
    case 'p': test = std::ispunct(character); break;
    case 's': test = std::isspace(character); break;
    case 'u': test = std::isupper(character); break;
    case 'w': test = std::isalnum(character); break;
    case 'x': test = std::isxdigit(character); break;
    case 'z': test = character == 0 ? 1 : 0; break;
    default: return character == name;
    }
    return (test != 0) != (std::isupper(name) != 0);
}

} // namespace

std::optional<std::size_t> PatternMatcher::matchAt(std::size_t start)
{
    m_captures.clear();
    return rest(start, 0);
}

std::size_t PatternMatcher::endOfClass(std::size_t item) const
{
    if (m_pattern[item] == '%' && item + 1 == m_pattern.size())
        luaL_error(m_lua, "malformed pattern (ends with '%%')");
    if (m_pattern[item] != '[')
        return item + (m_pattern[item] == '%' ? 2 : 1);
    // A set's first member may be a ].
    const std::size_t first = item + (patternAt(item + 1) == '^' ? 2 : 1);
    for (std::size_t at = first; at < m_pattern.size(); at += m_pattern[at] == '%' ? 2 : 1) {
        if (m_pattern[at] == ']' && at > first)
            return at + 1;
    }
    return static_cast<std::size_t>(luaL_error(m_lua, "malformed pattern (missing ']')"));
}

bool PatternMatcher::inSet(unsigned char character, std::size_t open, std::size_t close) const
{
    const auto byte = [this](std::size_t at) { return static_cast<unsigned char>(m_pattern[at]); };
    const bool wanted = byte(open + 1) != '^';
    for (std::size_t at = open + (wanted ? 1 : 2); at < close; ++at) {
        bool found = byte(at) == character;
        if (byte(at) == '%') {
            found = inClass(character, byte(++at));
        } else if (byte(at + 1) == '-' && at + 2 < close) {
            found = byte(at) <= character && character <= byte(at + 2);
            at += 2;
        }
        if (found)
            return wanted;
    }
    return !wanted;
}

bool PatternMatcher::fits(std::size_t at, std::size_t item, std::size_t end) const
{
    Sandbox::of(m_lua).charge(static_cast<std::int64_t>(end - item));
    if (at >= m_text.size())
        return false;
    const auto character = static_cast<unsigned char>(m_text[at]);
    switch (m_pattern[item]) {
    case '.': return true;
    case '%': return inClass(character, static_cast<unsigned char>(m_pattern[item + 1]));
    case '[': return inSet(character, item, end - 1);
    default: return m_pattern[item] == m_text[at];
    }
}

PatternMatcher::End PatternMatcher::afterBracket(std::size_t at, std::size_t item)
{
    constexpr std::size_t mostCaptures = 32;
    const std::size_t count = m_captures.size();
    if (m_pattern[item] == '(') {
        if (count == mostCaptures)
            luaL_error(m_lua, "too many captures");
        const bool isPosition = patternAt(item + 1) == ')';
        m_captures.push_back({at, isPosition ? End(at) : End(), isPosition});
        const End end = rest(at, item + (isPosition ? 2 : 1));
        m_captures.resize(end ? m_captures.size() : count);
        return end;
    }
    std::size_t open = count;
    while (open > 0 && m_captures[open - 1].end)
        --open;
    if (open == 0)
        luaL_error(m_lua, "invalid pattern capture");
    m_captures[open - 1].end = at;
    const End end = rest(at, item + 1);
    if (!end)
        m_captures[open - 1].end.reset();
    return end;
}

PatternMatcher::End PatternMatcher::afterRepeats(std::size_t at, std::size_t item, std::size_t sign)
{
    if (m_pattern[sign] == '-') {
        for (;; ++at) {
            if (const End end = rest(at, sign + 1); end || !fits(at, item, sign))
                return end;
        }
    }
    const std::size_t most = m_pattern[sign] == '?' ? 1 : m_text.size();
    const std::size_t fewest = m_pattern[sign] == '+' ? 1 : 0;
    std::size_t count = 0;
    while (count < most && fits(at + count, item, sign))
        ++count;
    for (++count; count-- > fewest;) {
        if (const End end = rest(at + count, sign + 1))
            return end;
    }
    return std::nullopt;
}

PatternMatcher::End PatternMatcher::special(std::size_t at, std::size_t& item)
{
    const char kind = m_pattern[item + 1];
    const std::size_t detail = item += 2;
    if (kind == 'f') {
        if (patternAt(detail) != '[')
            luaL_error(m_lua, "missing '[' after '%%f' in pattern");
        item = endOfClass(detail);
        Sandbox::of(m_lua).charge(static_cast<std::int64_t>(item - detail));
        const auto isIn = [&](std::size_t place) {
            return inSet(static_cast<unsigned char>(place < m_text.size() ? m_text[place] : '\0'), detail,
                         item - 1);
        };
        return isIn(at) && !isIn(at == 0 ? m_text.size() : at - 1) ? End(at) : End();
    }
    if (kind == 'b') {
        item += 2;
        if (item > m_pattern.size())
            luaL_error(m_lua, "malformed pattern (missing arguments to '%%b')");
        int depth = at < m_text.size() && m_text[at] == m_pattern[detail] ? 1 : 0;
        while (depth > 0 && ++at < m_text.size()) {
            Sandbox::of(m_lua).charge(1);
            depth += m_text[at] == m_pattern[detail + 1] ? -1 : m_text[at] == m_pattern[detail] ? 1 : 0;
            if (depth == 0)
                return at + 1;
        }
        return std::nullopt;
    }
    const auto number = static_cast<std::size_t>(kind - '0');
    if (number == 0 || number > m_captures.size() || !m_captures[number - 1].end)
        luaL_error(m_lua, "invalid capture index %%%d", kind - '0');
    const Capture& capture = m_captures[number - 1];
    const std::string_view earlier = m_text.substr(capture.first, capture.end.value_or(0) - capture.first);
    Sandbox::of(m_lua).charge(std::ssize(earlier) / 16);
    return !capture.isPosition && m_text.substr(at).starts_with(earlier) ? End(at + earlier.size()) : End();
}

PatternMatcher::End PatternMatcher::rest(std::size_t at, std::size_t item)
{
    constexpr int deepest = 200;
    const auto leave = qScopeGuard([this] { --m_depth; });
    if (++m_depth > deepest)
        luaL_error(m_lua, "pattern too complex");
    while (item < m_pattern.size()) {
        Sandbox::of(m_lua).charge(1);
        const char first = m_pattern[item];
        if (first == '(' || first == ')')
            return afterBracket(at, item);
        if (first == '$' && item + 1 == m_pattern.size())
            return at == m_text.size() ? End(at) : End();
        if (first == '%' &&
            std::string_view("bf0123456789").find(patternAt(item + 1)) != std::string_view::npos) {
            const End end = special(at, item);
            if (!end)
                return end;
            at = *end;
            continue;
        }
        const std::size_t next = endOfClass(item);
        if (std::string_view("*+-?").find(patternAt(next)) != std::string_view::npos)
            return afterRepeats(at, item, next);
        if (!fits(at++, item, next))
            return std::nullopt;
        item = next;
    }
    return at;
}

} // namespace framewise
