#include "core/run/host/patterns.h"

#include "core/run/host/luastack.h"
#include "core/run/host/patternmatcher.h"

namespace framewise::patterns {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

/// Goes through the matches of the pattern in a text.
class Scan
{
public:
    Scan(lua_State* lua, std::string_view whole, std::string_view pattern, bool mayAnchor)
        : text(whole), m_lua(lua), m_anchored(mayAnchor && pattern.starts_with('^')),
          m_matcher(lua, whole, pattern.substr(m_anchored ? 1 : 0))
    {
    }

    /// Finds the first match from here on that does not end where the last one did. LuaJIT allows an empty
    /// one there, unless the last was empty too.
    bool next(std::size_t from)
    {
        if (m_anchored && end != nowhere)
            return false;
        const std::size_t barred = Sandbox::of(m_lua).isLuaJit && first != end ? nowhere : end;
        for (first = from; first <= text.size(); ++first) {
            if (const auto found = m_matcher.matchAt(first); found && *found != barred) {
                end = *found;
                return true;
            }
            if (m_anchored)
                break;
        }
        return false;
    }

    int captureCount() const { return static_cast<int>(m_matcher.captures().size()); }

    /// Pushes a capture, counted from 1. Number 0 is the whole match, and so is 1 if there are no captures.
    void push(int number) const
    {
        if (number > std::max(captureCount(), 1))
            luaL_error(m_lua, "invalid capture index %%%d in replacement string", number);
        const PatternMatcher::Capture capture =
            number == 0 || captureCount() == 0 ? PatternMatcher::Capture{first, end}
                                               : m_matcher.captures()[static_cast<std::size_t>(number) - 1];
        if (!capture.end)
            luaL_error(m_lua, "unfinished capture");
        else if (capture.isPosition)
            lua_pushinteger(m_lua, static_cast<lua_Integer>(capture.first) + 1);
        else
            lua_pushlstring(m_lua, text.data() + capture.first, *capture.end - capture.first);
    }

    int pushAll(int fewest) const
    {
        const int count = std::max(captureCount(), fewest);
        luaL_checkstack(m_lua, count, "too many captures");
        for (int number = 1; number <= count; ++number)
            push(number);
        return count;
    }

    std::string_view text;
    std::size_t first = 0;
    std::size_t end = nowhere;

private:
    lua_State* m_lua;
    bool m_anchored;
    PatternMatcher m_matcher;
};

/// The third argument as an offset. A negative one counts from the end.
std::size_t startIn(lua_State* lua, std::string_view text)
{
    const lua_Integer given = luaL_optinteger(lua, 3, 1);
    const auto size = static_cast<lua_Integer>(text.size());
    return static_cast<std::size_t>(given > 0                     ? std::min(given - 1, size + 1)
                                    : given == 0 || given < -size ? 0
                                                                  : size + given);
}

int noMatch(lua_State* lua)
{
    lua_pushnil(lua);
    return 1;
}

int nextMatch(lua_State* lua)
{
    Scan scan(lua, checkText(lua, lua_upvalueindex(1)), checkText(lua, lua_upvalueindex(2)), false);
    const auto from = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(3)));
    scan.first = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(4)));
    scan.end = lua_isinteger(lua, lua_upvalueindex(4)) != 0 ? from : nowhere;
    if (!scan.next(from))
        return 0;
    lua_pushinteger(lua, static_cast<lua_Integer>(scan.end));
    lua_replace(lua, lua_upvalueindex(3));
    lua_pushinteger(lua, static_cast<lua_Integer>(scan.first));
    lua_replace(lua, lua_upvalueindex(4));
    return scan.pushAll(1);
}

void addFilledIn(lua_State* lua, const Scan& scan, luaL_Buffer& result)
{
    const std::string_view form = checkText(lua, 3);
    Sandbox::of(lua).charge(std::ssize(form));
    for (std::size_t at = 0; at < form.size(); ++at) {
        const bool isEscape = form[at] == '%';
        const char character = !isEscape ? form[at] : ++at < form.size() ? form[at] : '\0';
        if (isEscape && character >= '0' && character <= '9') {
            scan.push(character - '0');
            luaL_addvalue(&result);
        } else if (!isEscape || character == '%' || Sandbox::of(lua).isLuaJit) {
            luaL_addlstring(&result, &character, 1);
        } else {
            luaL_error(lua, "invalid use of '%%' in replacement string");
        }
    }
}

void addLookedUp(lua_State* lua, const Scan& scan, luaL_Buffer& result)
{
    if (lua_isfunction(lua, 3)) {
        lua_pushvalue(lua, 3);
        lua_call(lua, scan.pushAll(1), 1);
    } else {
        scan.push(1);
        lua_gettable(lua, 3);
    }
    if (lua_toboolean(lua, -1) == 0)
        scan.push(0);
    else if (lua_isstring(lua, -1) != 0)
        pushText(lua, -1);
    else
        luaL_error(lua, "invalid replacement value (a %s)", luaL_typename(lua, -1));
    lua_remove(lua, -2);
    luaL_addvalue(&result);
}

} // namespace

int find(lua_State* lua)
{
    const std::string_view text = checkText(lua, 1);
    const std::string_view pattern = checkText(lua, 2);
    const std::size_t start = startIn(lua, text);
    Scan scan(lua, text, pattern, true);
    if (lua_toboolean(lua, 4) != 0 || pattern.find_first_of("^$*+?.([%-") == nowhere) {
        scan.first = start;
        for (; (scan.first = pattern.empty() ? scan.first : text.find(pattern.front(), scan.first)) <=
               text.size();
             ++scan.first) {
            Sandbox::of(lua).charge(1 + std::ssize(pattern) / 64);
            if (text.substr(scan.first).starts_with(pattern))
                break;
        }
        if (scan.first > text.size())
            return noMatch(lua);
        scan.end = scan.first + pattern.size();
    } else if (!scan.next(start)) {
        return noMatch(lua);
    }
    lua_pushinteger(lua, static_cast<lua_Integer>(scan.first) + 1);
    lua_pushinteger(lua, static_cast<lua_Integer>(scan.end));
    return 2 + scan.pushAll(0);
}

int match(lua_State* lua)
{
    const std::string_view text = checkText(lua, 1);
    Scan scan(lua, text, checkText(lua, 2), true);
    return scan.next(startIn(lua, text)) ? scan.pushAll(1) : noMatch(lua);
}

int gmatch(lua_State* lua)
{
    const std::string_view text = checkText(lua, 1);
    checkText(lua, 2);
    const std::size_t start = startIn(lua, text);
    lua_settop(lua, 2);
    lua_pushinteger(lua, static_cast<lua_Integer>(start));
    lua_pushboolean(lua, 0);
    lua_pushcclosure(lua, &nextMatch, 4);
    return 1;
}

int gsub(lua_State* lua)
{
    const std::string_view text = checkText(lua, 1);
    Scan scan(lua, text, checkText(lua, 2), true);
    const bool isForm = lua_isstring(lua, 3) != 0;
    luaL_argexpected(lua, isForm || lua_isfunction(lua, 3) || lua_istable(lua, 3), 3,
                     "string/function/table");
    const lua_Integer most = luaL_optinteger(lua, 4, LUA_MAXINTEGER);
    luaL_Buffer result;
    luaL_buffinit(lua, &result);
    lua_Integer count = 0;
    std::size_t copied = 0;
    for (; count < most && scan.next(copied); ++count, copied = scan.end) {
        Sandbox::of(lua).charge(4);
        luaL_addlstring(&result, text.data() + copied, scan.first - copied);
        (isForm ? addFilledIn : addLookedUp)(lua, scan, result);
    }
    luaL_addlstring(&result, text.data() + copied, text.size() - copied);
    luaL_pushresult(&result);
    lua_pushinteger(lua, count);
    return 2;
}

} // namespace framewise::patterns
