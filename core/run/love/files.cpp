// love.filesystem. It reads the program's folder, and what it writes stays in the Lua state.

#include "core/run/love/api.h"

#include <QDir>

namespace framewise::love {
namespace {

/// The registry key of a table that has, under each saved path, a file's contents or true for a folder.
constexpr const char* savedFiles = "framewise.saved";
/// Instructions charged for looking a path up.
constexpr int pathCost = 500;

const Folder& folderOf(lua_State* lua)
{
    Sandbox::of(lua).charge(pathCost);
    return Love::of(lua).chunks.project()->folder();
}

/// Pushes what has been saved there, and returns its type.
int pushSaved(lua_State* lua, const QString& path)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, savedFiles);
    const int type = lua_getfield(lua, -1, qUtf8Printable(path));
    lua_remove(lua, -2);
    return type;
}

int typeOfSaved(lua_State* lua, const QString& path)
{
    const int type = pushSaved(lua, path);
    lua_pop(lua, 1);
    return path.isEmpty() ? LUA_TBOOLEAN : type;
}

void popIntoSaved(lua_State* lua, const QString& path)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, savedFiles);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, qUtf8Printable(path));
    lua_pop(lua, 1);
}

QStringList savedIn(lua_State* lua, const QString& folder)
{
    QStringList names;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, savedFiles);
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(50);
        if (const QString path = textAt(lua, -2); path.section(u'/', 0, -2) == folder)
            names << path.section(u'/', -1);
    }
    lua_pop(lua, 1);
    return names;
}

/// "file" or "directory"; empty if there is nothing there.
std::string_view kindOfPath(lua_State* lua, const QString& path)
{
    const int saved = typeOfSaved(lua, path);
    const QString found = folderOf(lua).find(path);
    if (saved == LUA_TNIL && found.isEmpty())
        return "";
    return saved == LUA_TBOOLEAN || (saved == LUA_TNIL && found.endsWith(u'/')) ? "directory" : "file";
}

/// Cuts the string on top of the stack to the length that an argument gives, if it does.
void cutTo(lua_State* lua, int argument, int arguments)
{
    if (argument > arguments || lua_isnil(lua, argument) || wholeAt(lua, argument) < 0)
        return;
    const std::string_view part =
        checkText(lua, -1).substr(0, static_cast<std::size_t>(wholeAt(lua, argument)));
    lua_pushlstring(lua, part.data(), part.size());
    lua_remove(lua, -2);
}

int read(lua_State* lua)
{
    // The kind of result may come first.
    if (lua_type(lua, 2) == LUA_TSTRING)
        lua_remove(lua, 1);
    const int arguments = lua_gettop(lua);
    if (!pushContents(lua, pathAt(lua, 1)))
        return noSuchFile(lua, textAt(lua, 1));
    cutTo(lua, 2, arguments);
    return 1 + give(lua, static_cast<double>(lua_rawlen(lua, -1)));
}

template <bool Appends>
int write(lua_State* lua)
{
    const QString path = pathAt(lua, 1);
    luaL_argexpected(lua, lua_isstring(lua, 2) != 0, 2, "string");
    const int arguments = lua_gettop(lua);
    // A file in the program's folder is never added to: the saved one takes its place.
    const bool joins = Appends && pushSaved(lua, path) == LUA_TSTRING;
    pushText(lua, 2);
    cutTo(lua, 3, arguments);
    lua_concat(lua, joins ? 2 : 1);
    return storeContents(lua, path) ? give(lua, true) : noSuchFile(lua, path);
}

int createDirectory(lua_State* lua)
{
    for (QString path = pathAt(lua, 1); !path.isEmpty(); path = path.section(u'/', 0, -2)) {
        Sandbox::of(lua).charge(pathCost);
        if (isSaved(lua, path))
            return give(lua, false);
        give(lua, true);
        popIntoSaved(lua, path);
    }
    return give(lua, true);
}

int removeSaved(lua_State* lua)
{
    const QString path = pathAt(lua, 1);
    if (path.isEmpty() || typeOfSaved(lua, path) == LUA_TNIL || !savedIn(lua, path).isEmpty())
        return give(lua, false);
    lua_pushnil(lua);
    popIntoSaved(lua, path);
    return give(lua, true);
}

int getInfo(lua_State* lua)
{
    const QString path = pathAt(lua, 1);
    const std::string_view kind = kindOfPath(lua, path);
    if (kind.empty() || (lua_type(lua, 2) == LUA_TSTRING && checkText(lua, 2) != kind))
        return give(lua, nullptr);
    const auto size = kind != "file" ? 0.0
                      : pushSaved(lua, path) == LUA_TSTRING
                          ? static_cast<double>(lua_rawlen(lua, -1))
                          : static_cast<double>(folderOf(lua).sizeOf(folderOf(lua).find(path)));
    lua_newtable(lua);
    setField(lua, "type", kind == "file" ? "file" : "directory");
    setField(lua, "size", size);
    setField(lua, "modtime", 0);
    return 1;
}

int listFolder(lua_State* lua)
{
    const QString path = pathAt(lua, 1);
    const QString inner = folderOf(lua).find(path);
    QStringList names = savedIn(lua, path);
    for (const QString& name :
         inner.endsWith(u'/') || path.isEmpty() ? folderOf(lua).entriesOf(inner) : QStringList())
        names << name.section(u'/', 0, 0);
    Sandbox::of(lua).charge(50 * names.size());
    names.sort();
    names.removeDuplicates();
    lua_newtable(lua);
    for (const QString& name : std::as_const(names))
        addToList(lua, name);
    return 1;
}

} // namespace

QString pathAt(lua_State* lua, int index)
{
    constexpr int longest = 500;
    QStringList parts = QDir::cleanPath(textAt(lua, index).left(longest).replace(u'\\', u'/'))
                            .split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(QStringLiteral("."));
    return parts.join(u'/');
}

bool isSaved(lua_State* lua, const QString& path)
{
    return typeOfSaved(lua, path) == LUA_TSTRING;
}

bool pushContents(lua_State* lua, const QString& path)
{
    if (pushSaved(lua, path) == LUA_TSTRING)
        return true;
    lua_pop(lua, 1);
    const QString file = folderOf(lua).find(path);
    if (file.isEmpty() || file.endsWith(u'/'))
        return false;
    const QByteArray bytes = loaded(lua, [&](Media&) { return folderOf(lua).read(file); });
    lua_pushlstring(lua, bytes.constData(), static_cast<std::size_t>(bytes.size()));
    return true;
}

bool storeContents(lua_State* lua, const QString& path)
{
    Sandbox::of(lua).charge(pathCost);
    const bool hasPlace =
        typeOfSaved(lua, path) != LUA_TBOOLEAN && typeOfSaved(lua, path.section(u'/', 0, -2)) == LUA_TBOOLEAN;
    if (hasPlace)
        popIntoSaved(lua, path);
    else
        lua_pop(lua, 1);
    return hasPlace;
}

int noSuchFile(lua_State* lua, const QString& path)
{
    return give(lua, nullptr, QStringLiteral("Could not open file %1. Does not exist.").arg(path));
}

bool pushChunk(lua_State* lua, const QString& path)
{
    if (const QString file = folderOf(lua).find(path); file.endsWith(u".lua") && !isSaved(lua, path)) {
        Love::of(lua).chunks.pushFile(file);
        return true;
    }
    if (!pushContents(lua, path))
        return false;
    if (!pushCode(lua, checkText(lua, -1)))
        fail(lua, QObject::tr("“%1” is not valid Lua: %2").arg(path, textAt(lua, -1)));
    lua_remove(lua, -2);
    return true;
}

int loadFile(lua_State* lua)
{
    return pushChunk(lua, pathAt(lua, 1)) ? 1 : noSuchFile(lua, textAt(lua, 1));
}

void addFiles(Love& love)
{
    addFunctions(
        love, "filesystem",
        {{"read", &read},
         {"write", &write<false>},
         {"append", &write<true>},
         {"getInfo", &getInfo},
         {"load", &loadFile},
         {"getDirectoryItems", &listFolder},
         {"createDirectory", &createDirectory},
         {"remove", &removeSaved},
         {"exists", [](L* lua) { return give(lua, !kindOfPath(lua, pathAt(lua, 1)).empty()); }},
         {"isFile", [](L* lua) { return give(lua, kindOfPath(lua, pathAt(lua, 1)) == "file"); }},
         {"isDirectory", [](L* lua) { return give(lua, kindOfPath(lua, pathAt(lua, 1)) == "directory"); }}});
    if (love.sandbox.isLuaJit)
        addToLibrary(love, "os", {{"remove", &removeSaved}});
    // A path that starts with one of these places leads back here.
    for (const char* place :
         {"getSource", "getSourceBaseDirectory", "getSaveDirectory", "getWorkingDirectory",
          "getUserDirectory", "getAppdataDirectory", "getRealDirectory"})
        addSettings(love, "filesystem", {{place, "'.'"}});
    addSettings(love, "filesystem",
                {{"getIdentity", "'game'", "setIdentity"},
                 {"getRequirePath", "'?.lua;?/init.lua'", "setRequirePath"},
                 {"getCRequirePath", "''", "setCRequirePath"},
                 {"areSymlinksEnabled", "false", "setSymlinksEnabled"},
                 {"isFused", "false"},
                 {"isSymlink", "false"},
                 {"getLastModified", "0"},
                 {"mount", "false"}});
}

} // namespace framewise::love
