#include "core/explanation/glimpser.h"

#include <lauxlib.h>

namespace framewise {

std::optional<Glimpse> Glimpser::glimpse(int index, const State::Table& fields)
{
    constexpr qsizetype mostFields = 4;
    // Class libraries give all their objects one text, such as "Object", which says nothing of a value.
    if (std::optional<QString> told = askForText(index);
        told && std::ranges::any_of(*told, [](QChar c) { return c.isDigit(); }))
        return Glimpse{std::move(told), {}};
    const auto isFunction = [](const State::Entry& entry) {
        return std::holds_alternative<FunctionRef>(entry.value);
    };
    if (fields.size() > mostFields || std::ranges::any_of(fields, isFunction) ||
        (!fields.empty() && std::ranges::none_of(fields, isScalar, &State::Entry::value)))
        return std::nullopt;
    return Glimpse{{}, fields};
}

std::optional<QString> Glimpser::askForText(int index)
{
    constexpr std::size_t mostBytesCopied = 24 * limits::megabyte;
    constexpr qsizetype longestText = 60;
    lua_State* lua = m_sandbox.lua();
    index = lua_absindex(lua, index);
    if (m_sandbox.guest() || m_bytesCopied > mostBytesCopied ||
        luaL_getmetafield(lua, index, "__tostring") == LUA_TNIL)
        return std::nullopt;
    m_bytesCopied += m_sandbox.arena().liveBytes();
    std::optional<QString> text;
    m_isAside = true;
    m_sandbox.aside([&] {
        lua_pushvalue(lua, index);
        if (lua_pcall(lua, 1, 1, 0) == LUA_OK && lua_type(lua, -1) == LUA_TSTRING)
            text = QString::fromUtf8(lua_tostring(lua, -1)).simplified();
    });
    m_isAside = false;
    lua_pop(lua, 1);
    return text && text->size() > longestText ? text->left(longestText) + u'…' : text;
}

} // namespace framewise
