// love.filesystem. It reads the program's folder, and what it writes stays in the Lua state.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// In the registry: the contents by path.
constexpr const char* savedFiles = "framewise.saved";
/// Instructions charged for looking a path up.
constexpr int pathCost = 500;

const Folder& folderOf(lua_State* lua)
{
    Sandbox::of(lua).charge(pathCost);
    return Love::of(lua).chunks.project()->folder();
}

/// Pushes what the file that the first argument names holds, or nothing if there is none.
bool pushContents(lua_State* lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, savedFiles);
    const bool isSaved = lua_getfield(lua, -1, luaL_checkstring(lua, 1)) != LUA_TNIL;
    lua_remove(lua, -2);
    if (isSaved)
        return true;
    lua_pop(lua, 1);
    const QString file = folderOf(lua).find(textAt(lua, 1));
    if (file.isEmpty() || file.endsWith(u'/'))
        return false;
    QByteArray bytes;
    loaded(lua, [&](Media&) {
        bytes = folderOf(lua).read(file);
        return 0;
    });
    lua_pushlstring(lua, bytes.constData(), static_cast<std::size_t>(bytes.size()));
    return true;
}

int noSuchFile(lua_State* lua)
{
    lua_pushnil(lua);
    lua_pushfstring(lua, "Could not open file %s. Does not exist.", lua_tostring(lua, 1));
    return 2;
}

int read(lua_State* lua)
{
    return pushContents(lua) ? 1 + give(lua, lua_rawlen(lua, -1) + 0.0) : noSuchFile(lua);
}

/// Pops the file's new contents, or nil.
int store(lua_State* lua)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, savedFiles);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, luaL_checkstring(lua, 1));
    return give(lua, true);
}

template <bool Appends>
int write(lua_State* lua)
{
    luaL_argexpected(lua, lua_isstring(lua, 2) != 0, 2, "string");
    const bool joins = Appends && pushContents(lua);
    pushText(lua, 2);
    lua_concat(lua, joins ? 2 : 1);
    return store(lua);
}

int getInfo(lua_State* lua)
{
    const bool isFolder = folderOf(lua).find(textAt(lua, 1)).endsWith(u'/');
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, savedFiles);
    const bool isSaved = lua_getfield(lua, -1, lua_tostring(lua, 1)) != LUA_TNIL;
    if (!isSaved && folderOf(lua).find(textAt(lua, 1)).isEmpty()) {
        lua_pushnil(lua);
        return 1;
    }
    lua_newtable(lua);
    setField(lua, "type", isFolder ? "directory" : "file");
    return 1;
}

int nextLine(lua_State* lua)
{
    const std::string_view text = checkText(lua, lua_upvalueindex(1));
    const auto start = static_cast<std::size_t>(lua_tointeger(lua, lua_upvalueindex(2)));
    if (start >= text.size())
        return 0;
    const std::string_view line = text.substr(start, text.find('\n', start) - start);
    lua_pushinteger(lua, static_cast<lua_Integer>(start + line.size()) + 1);
    lua_replace(lua, lua_upvalueindex(2));
    lua_pushlstring(lua, line.data(), line.size() - (line.ends_with('\r') ? 1 : 0));
    return 1;
}

int lines(lua_State* lua)
{
    if (!pushContents(lua))
        fail(lua, QObject::tr("The program's folder has no file “%1”.").arg(textAt(lua, 1)));
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, &nextLine, 2);
    return 1;
}

int load(lua_State* lua)
{
    const QString file = folderOf(lua).find(textAt(lua, 1));
    if (!file.endsWith(u".lua"))
        return noSuchFile(lua);
    Love::of(lua).chunks.pushFile(file);
    return 1;
}

int listFolder(lua_State* lua)
{
    const QString path = textAt(lua, 1);
    const QString inner = folderOf(lua).find(path);
    const bool exists = inner.endsWith(u'/') || path.isEmpty() || path == u"/";
    lua_newtable(lua);
    lua_Integer count = 0;
    for (const QString& name : exists ? folderOf(lua).entriesOf(inner) : QStringList()) {
        Sandbox::of(lua).charge(10);
        give(lua, name.section(u'/', 0, 0));
        lua_rawseti(lua, -2, ++count);
    }
    return 1;
}

} // namespace

void addFiles(Love& love)
{
    using L = lua_State;
    addFunctions(love, "filesystem",
                 {{"read", &read},
                  {"write", &write<false>},
                  {"append", &write<true>},
                  {"getInfo", &getInfo},
                  {"lines", &lines},
                  {"load", &load},
                  {"getDirectoryItems", &listFolder},
                  {"setIdentity", &doNothing},
                  {"createDirectory", [](L* lua) { return give(lua, true); }},
                  {"exists",
                   [](L* lua) {
                       getInfo(lua);
                       return give(lua, !lua_isnil(lua, -1));
                   }},
                  {"remove", [](L* lua) {
                       lua_pushnil(lua);
                       return store(lua);
                   }}});
}

} // namespace framewise::love
