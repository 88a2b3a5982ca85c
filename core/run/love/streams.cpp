// Files that are kept open: LÖVE's, and those of `io`. Both are love.filesystem's files, so nothing reaches
// the disk.

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

/// Its content is its text, and its material its path.
struct OpenFile : ScriptObject {
    /// 'r', 'w' or 'a', or 'c' once it is closed.
    char mode = 'c';
    std::size_t position = 0;
};
struct FileObject : OpenFile {
    static constexpr const char* name = "File";
};
struct StreamObject : OpenFile {
    static constexpr const char* name = "Stream";
};

OpenFile& fileAt(lua_State* lua, int index)
{
    if (auto* stream = maybe<StreamObject>(lua, index))
        return *stream;
    return object<FileObject>(lua, index);
}

QString pathOfFile(lua_State* lua, int index)
{
    fileAt(lua, index);
    lua_getiuservalue(lua, index, OwnMaterial);
    QString path = pathAt(lua, -1);
    lua_pop(lua, 1);
    return path;
}

/// False if the file cannot be opened so.
bool openFile(lua_State* lua, int index, char mode)
{
    const QString path = pathOfFile(lua, index);
    const bool keeps =
        mode == 'r' || (mode == 'a' && (isSaved(lua, path) || maybe<StreamObject>(lua, index)));
    if (!keeps || !pushContents(lua, path)) {
        if (mode == 'r')
            return false;
        lua_pushliteral(lua, "");
    }
    if (mode != 'r') {
        lua_pushvalue(lua, -1);
        if (!storeContents(lua, path))
            return false;
    }
    lua_setiuservalue(lua, index, OwnContent);
    fileAt(lua, index).mode = mode;
    fileAt(lua, index).position = 0;
    return true;
}

/// Makes a file object from a path and a mode. The mode is `Usual` if it is left out.
template <typename Object, char Usual>
int makeFile(lua_State* lua)
{
    checkText(lua, 1);
    const char mode = lua_isnoneornil(lua, 2) ? Usual : *luaL_checkstring(lua, 2);
    luaL_argcheck(lua, std::string_view("rwac").find(mode) != std::string_view::npos, 2, "invalid mode");
    lua_settop(lua, 1);
    make<Object>(lua);
    lua_pushvalue(lua, 1);
    lua_setiuservalue(lua, 2, OwnMaterial);
    if (mode != 'c' && !openFile(lua, 2, mode))
        return noSuchFile(lua, textAt(lua, 1));
    return 1;
}

/// What is left to read. The file keeps it alive.
std::string_view restOf(lua_State* lua, int index)
{
    const OpenFile& file = fileAt(lua, index);
    if (file.mode == 'c' && !openFile(lua, index, 'r'))
        fail(lua, QObject::tr("The program's folder has no file “%1”.").arg(pathOfFile(lua, index)));
    lua_getiuservalue(lua, index, OwnContent);
    const std::string_view text = checkText(lua, -1);
    lua_pop(lua, 1);
    return text.substr(std::min(file.position, text.size()));
}

void takeBytes(lua_State* lua, int index, std::size_t count)
{
    const std::string_view part = restOf(lua, index).substr(0, count);
    fileAt(lua, index).position += part.size();
    lua_pushlstring(lua, part.data(), part.size());
}

int takeLine(lua_State* lua, int index)
{
    const std::string_view rest = restOf(lua, index);
    const std::string_view line = rest.substr(0, rest.find('\n'));
    fileAt(lua, index).position += std::min(line.size() + 1, rest.size());
    if (rest.empty())
        lua_pushnil(lua);
    else
        lua_pushlstring(lua, line.data(), line.size() - (line.ends_with('\r') ? 1 : 0));
    return 1;
}

int linesOfFile(lua_State* lua)
{
    restOf(lua, 1);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_pushvalue(lua, 1);
    lua_pushcclosure(lua, [](lua_State* loop) { return takeLine(loop, lua_upvalueindex(2)); }, 2);
    return 1;
}

int linesOfPath(lua_State* lua)
{
    lua_settop(lua, 1);
    makeFile<FileObject, 'c'>(lua);
    lua_replace(lua, 1);
    return linesOfFile(lua);
}

void takeNumber(lua_State* lua)
{
    const std::string_view rest = restOf(lua, 1);
    const std::size_t first = std::min(rest.find_first_not_of(" \t\r\n"), rest.size());
    const std::size_t end = std::min(rest.find_first_not_of("+-.0123456789eE", first), rest.size());
    Sandbox::of(lua).charge(static_cast<std::int64_t>(end));
    fileAt(lua, 1).position += end;
    if (lua_stringtonumber(lua, std::string(rest.substr(first, end - first)).c_str()) == 0)
        lua_pushnil(lua);
}

int readStream(lua_State* lua)
{
    const int arguments = lua_gettop(lua);
    if (arguments <= 1)
        return takeLine(lua, 1);
    luaL_checkstack(lua, arguments + LUA_MINSTACK, nullptr);
    for (int argument = 2; argument <= arguments; ++argument) {
        const bool isCount = lua_type(lua, argument) == LUA_TNUMBER;
        const QString form = isCount ? QString() : textAt(lua, argument).remove(u'*');
        if (isCount && !restOf(lua, 1).empty())
            takeBytes(lua, 1, static_cast<std::size_t>(wholeAt(lua, argument)));
        else if (form.startsWith(u'a'))
            takeBytes(lua, 1, std::string_view::npos);
        else if (form.startsWith(u'n'))
            takeNumber(lua);
        else
            takeLine(lua, 1);
    }
    return arguments - 1;
}

int readFile(lua_State* lua)
{
    takeBytes(lua, 1,
              lua_type(lua, 2) == LUA_TNUMBER ? static_cast<std::size_t>(wholeAt(lua, 2))
                                              : std::string_view::npos);
    return 1 + give(lua, static_cast<double>(lua_rawlen(lua, -1)));
}

/// Pushes the arguments from this one on, joined.
void joinArguments(lua_State* lua, int first)
{
    const int last = lua_gettop(lua);
    lua_pushliteral(lua, "");
    for (int argument = first; argument <= last; ++argument) {
        luaL_argexpected(lua, lua_isstring(lua, argument) != 0, argument, "string");
        pushText(lua, argument);
        lua_concat(lua, 2);
    }
}

int writeFile(lua_State* lua)
{
    const char mode = fileAt(lua, 1).mode;
    if (mode == 'r' || mode == 'c')
        return noSuchFile(lua, pathOfFile(lua, 1));
    if (maybe<FileObject>(lua, 1))
        lua_settop(lua, 2);
    joinArguments(lua, 2);
    lua_getiuservalue(lua, 1, OwnContent);
    lua_insert(lua, -2);
    lua_concat(lua, 2);
    lua_pushvalue(lua, -1);
    lua_setiuservalue(lua, 1, OwnContent);
    return give(lua, storeContents(lua, pathOfFile(lua, 1)));
}

int seekInStream(lua_State* lua)
{
    OpenFile& file = fileAt(lua, 1);
    const std::size_t end = file.position + restOf(lua, 1).size();
    const std::array<std::size_t, 3> starts{file.position, 0, end};
    const auto start = static_cast<std::int64_t>(
        starts[static_cast<std::size_t>(wordAt(lua, 2, {"cur", "set", "end"}, true))]);
    file.position = static_cast<std::size_t>(
        std::clamp<std::int64_t>(start + (wholeAt(lua, 3, 0)), 0, static_cast<std::int64_t>(end)));
    return give(lua, static_cast<double>(file.position));
}

int closeFile(lua_State* lua)
{
    fileAt(lua, 1).mode = 'c';
    return give(lua, true);
}

int sizeOfFile(lua_State* lua)
{
    return give(lua, pushContents(lua, pathOfFile(lua, 1)) ? static_cast<double>(lua_rawlen(lua, -1)) : 0);
}

/// `io.write`, and with a stream before the text, `io.stdout:write`.
template <int First>
int writeOutput(lua_State* lua)
{
    joinArguments(lua, First);
    for (std::string_view text = checkText(lua, -1); !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        Sandbox::of(lua).charge(20);
        Love::of(lua).host.write(line, line.size() < text.size());
        text.remove_prefix(std::min(line.size() + 1, text.size()));
    }
    return give(lua, true);
}

} // namespace

void addFileObjects(Love& love)
{
    addFunctions(love, "filesystem", {{"lines", &linesOfPath}, {"newFile", &makeFile<FileObject, 'c'>}});
    for (const char* type : {FileObject::name, StreamObject::name})
        addMethods(
            love, type,
            {{"write", &writeFile}, {"lines", &linesOfFile}, {"close", &closeFile}, {"flush", &doNothing}});
    addMethods(love, StreamObject::name,
               {{"read", &readStream}, {"seek", &seekInStream}, {"setvbuf", &doNothing}});
    addMethods(love, FileObject::name,
               {{"read", &readFile},
                {"getSize", &sizeOfFile},
                {"getFilename", [](L* lua) { return give(lua, pathOfFile(lua, 1)); }},
                {"isOpen", [](L* lua) { return give(lua, fileAt(lua, 1).mode != 'c'); }},
                {"isEOF", [](L* lua) { return give(lua, restOf(lua, 1).empty()); }},
                {"open", [](L* lua) {
                     const char mode = "rwa"[wordAt(lua, 2, {"r", "w", "a"})];
                     return openFile(lua, 1, mode) ? give(lua, true) : noSuchFile(lua, pathOfFile(lua, 1));
                 }}});
}

void addStreams(Love& love)
{
    addToLibrary(love, "io",
                 {{"open", &makeFile<StreamObject, 'r'>},
                  {"lines", &linesOfPath},
                  {"close", &closeFile},
                  {"write", &writeOutput<1>},
                  {"flush", &doNothing}});
    lua_State* lua = love.sandbox.lua();
    lua_getglobal(lua, "io");
    for (const char* name : {"stdout", "stderr"}) {
        lua_newtable(lua);
        setMethods(lua, &love, {{"write", &writeOutput<2>}, {"setvbuf", &doNothing}, {"flush", &doNothing}});
        lua_setfield(lua, -2, name);
    }
    lua_pop(lua, 1);
}

} // namespace framewise::love
