#include "core/script/compiler.h"

#include "core/script/lexer.h"

#include <QCryptographicHash>
#include <QMap>

#include <lauxlib.h>

namespace framewise {
namespace {

/// By each name that Lua does not take, one that it does.
using StandInNames = QMap<QByteArray, QByteArray>;

QByteArray withStandInNames(std::string_view source, StandInNames& names)
{
    // Its length must fit the one byte that `asCompiled` writes.
    constexpr std::size_t longest = 100;
    constexpr qsizetype mostNames = 2000;
    // No source can hold its own hash, so nothing else in the compiled code is taken for a stand-in.
    const QByteArray mark =
        '_' + QCryptographicHash::hash(QByteArrayView(source), QCryptographicHash::Sha256).toHex().left(28);
    QByteArray plain;
    std::size_t copied = 0;
    for (const Token& token : tokenize(source)) {
        if (token.kind != Token::Kind::Name || !isOnlyForLuaJit(token.text) || token.text.size() > longest ||
            names.size() >= mostNames)
            continue;
        const QByteArray name = QByteArrayView(token.text).toByteArray();
        // Lua compiles a short name into instructions that cannot take a long one.
        if (!names.contains(name))
            names.insert(
                name,
                QByteArray(mark + QByteArray::number(names.size()) + '_').leftJustified(name.size(), '_'));
        plain.append(QByteArrayView(source.substr(copied, token.offset - copied))).append(names[name]);
        copied = token.end();
    }
    return plain.append(QByteArrayView(source.substr(copied)));
}

/// A string as Lua 5.4 keeps it in compiled code.
QByteArray asCompiled(const QByteArray& text)
{
    constexpr qsizetype lastByteOfSize = 0x80;
    return static_cast<char>(lastByteOfSize + text.size() + 1) + text;
}

int appendCompiled(lua_State* /*lua*/, const void* bytes, std::size_t size, void* code)
{
    static_cast<QByteArray*>(code)->append(static_cast<const char*>(bytes), static_cast<qsizetype>(size));
    return 0;
}

bool hasWideLetters(std::string_view text)
{
    return std::ranges::any_of(text, [](char byte) { return static_cast<unsigned char>(byte) >= 0x80; });
}

} // namespace

bool isOnlyForLuaJit(std::string_view name)
{
    return name == "goto" || hasWideLetters(name);
}

int loadCode(lua_State* lua, std::string_view source, const char* chunkName)
{
    const auto load = [&](QByteArrayView code, const char* mode) {
        return luaL_loadbufferx(lua, code.data(), static_cast<std::size_t>(code.size()), chunkName, mode);
    };
    StandInNames names;
    const bool mayHaveAny = hasWideLetters(source) || source.find("goto") != std::string_view::npos;
    const QByteArray plain = mayHaveAny ? withStandInNames(source, names) : QByteArray();
    if (names.isEmpty())
        return load(QByteArrayView(source), "t");

    // The real names go back into the compiled code, so that variables, fields and errors have them.
    const int status = load(plain, "t");
    QByteArray result = status == LUA_OK ? QByteArray() : QByteArray(lua_tostring(lua, -1));
    if (status == LUA_OK)
        lua_dump(lua, &appendCompiled, &result, 0);
    lua_pop(lua, 1);
    for (auto name = names.cbegin(); name != names.cend(); ++name) {
        if (status == LUA_OK)
            result.replace(asCompiled(*name), asCompiled(name.key()));
        else
            result.replace(*name, name.key());
    }
    if (status == LUA_OK)
        return load(result, "b");
    lua_pushstring(lua, result.constData());
    return status;
}

} // namespace framewise
