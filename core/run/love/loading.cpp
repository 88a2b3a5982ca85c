// The ways in which a LÖVE program finds and loads code, and looks at it: `package`, `load`, `setfenv` and
// `debug`.

#include "core/run/love/api.h"
#include "core/script/compiler.h"
#include "core/script/syntax.h"

#include <QDir>

namespace framewise::love {
namespace {

/// The registry keys of the `package` table, and of the `require` that knows only the program's folder.
constexpr const char* packageTable = "framewise.package";
constexpr const char* plainRequire = "framewise.require";

/// Replaces the function on top of the stack by one with LuaJIT's numbers, unless that is too much for Lua.
void giveLuaJitNumbers(lua_State* lua, std::string_view code)
{
    const std::unique_ptr<Syntax> parsed = parse(code);
    Syntax& syntax = *parsed;
    for (Local& local : syntax.locals)
        local.isVariable = false;
    Unprobed all;
    for (int function = 0; function < std::ssize(syntax.functions); ++function)
        all.insert(function);
    const std::optional<std::string> text = withProbes(code, syntax, 0, {}, all, {.isLuaJit = true});
    if (!text || loadCode(lua, *text, "=string") != LUA_OK) {
        lua_pop(lua, text ? 1 : 0);
        return;
    }
    constexpr int probes = static_cast<int>(Probe::Count);
    luaL_checkstack(lua, probes, nullptr);
    for (int probe = 0; probe < probes; ++probe)
        lua_pushcfunction(lua, probe == static_cast<int>(Probe::Modulo) ? &modulo : &joined);
    lua_call(lua, probes, 2);
    lua_replace(lua, -3);
    lua_pop(lua, 1);
}

/// The number of the upvalue that holds a function's globals; 0 if it uses none.
int globalsOf(lua_State* lua, int function)
{
    for (int upvalue = 1; const char* name = lua_getupvalue(lua, function, upvalue); ++upvalue) {
        lua_pop(lua, 1);
        if (qstrcmp(name, "_ENV") == 0)
            return upvalue;
    }
    return 0;
}

void setGlobalsOf(lua_State* lua, int function, int table)
{
    const int upvalue = globalsOf(lua, function);
    // Other functions share its upvalue, so it takes a new one, from an empty chunk.
    if (upvalue == 0)
        return;
    if (luaL_loadstring(lua, "") != LUA_OK)
        lua_error(lua);
    lua_pushvalue(lua, table);
    lua_setupvalue(lua, -2, 1);
    lua_upvaluejoin(lua, function, upvalue, -1, 1);
    lua_pop(lua, 1);
}

/// If the first argument is a number of calls out from here, this puts that function in its place.
bool findFunction(lua_State* lua, lua_Debug& call)
{
    if (lua_isfunction(lua, 1)) {
        lua_pushvalue(lua, 1);
        return lua_getinfo(lua, ">Sl", &call) != 0;
    }
    if (lua_getstack(lua, lua_isnil(lua, 1) ? 1 : wholeAt(lua, 1), &call) == 0)
        return false;
    lua_getinfo(lua, "Slnf", &call);
    lua_replace(lua, 1);
    return true;
}

int setEnvironment(lua_State* lua)
{
    luaL_checktype(lua, 2, LUA_TTABLE);
    lua_Debug call{};
    luaL_argcheck(lua, findFunction(lua, call), 1, "invalid level");
    setGlobalsOf(lua, 1, 2);
    lua_settop(lua, 1);
    return 1;
}

int getEnvironment(lua_State* lua)
{
    lua_settop(lua, 1);
    lua_Debug call{};
    luaL_argcheck(lua, findFunction(lua, call), 1, "invalid level");
    if (!lua_getupvalue(lua, 1, std::max(globalsOf(lua, 1), 1)) || globalsOf(lua, 1) == 0)
        lua_pushglobaltable(lua);
    return 1;
}

int getCallInfo(lua_State* lua)
{
    lua_settop(lua, 1);
    lua_Debug call{};
    if (!findFunction(lua, call))
        return 0;
    const QString file =
        fileOfChunk(call.source).isEmpty() ? QStringLiteral("main.lua") : fileOfChunk(call.source);
    lua_newtable(lua);
    setField(lua, "source", QString(u'@' + file));
    setField(lua, "short_src", file);
    setField(lua, "currentline", call.currentline);
    setField(lua, "linedefined", call.linedefined);
    setField(lua, "what", call.what);
    setField(lua, "name", call.name);
    return 1;
}

/// Lua 5.1's `module`. The caller's globals become the fields of a table of that name.
int startModule(lua_State* lua)
{
    const char* name = luaL_checkstring(lua, 1);
    const int options = lua_gettop(lua);
    lua_pushglobaltable(lua);
    for (const QByteArray& part : QByteArray(name).left(200).split('.')) {
        luaL_getsubtable(lua, -1, part.constData());
        lua_remove(lua, -2);
    }
    const int table = options + 1;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, requiredModules);
    lua_pushvalue(lua, table);
    lua_setfield(lua, -2, name);
    if (lua_Debug caller; lua_getstack(lua, 1, &caller) != 0 && lua_getinfo(lua, "f", &caller) != 0)
        setGlobalsOf(lua, lua_gettop(lua), table);
    for (int option = 2; option <= options; ++option) {
        lua_pushvalue(lua, option);
        lua_pushvalue(lua, table);
        lua_call(lua, 1, 0);
    }
    return 0;
}

int seeAll(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_newtable(lua);
    lua_pushglobaltable(lua);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, 1);
    return 0;
}

int traceback(lua_State* lua)
{
    const int message = lua_isthread(lua, 1) ? 2 : 1;
    lua_settop(lua, message);
    return lua_isnil(lua, message) ? give(lua, "") : 1;
}

int loadString(lua_State* lua)
{
    constexpr int globals = 4;
    lua_settop(lua, globals);
    if (!pushCode(lua, checkText(lua, 1))) {
        lua_pushnil(lua);
        lua_insert(lua, -2);
        return 2;
    }
    if (lua_istable(lua, globals))
        setGlobalsOf(lua, globals + 1, globals);
    return 1;
}

int doFile(lua_State* lua)
{
    lua_settop(lua, 1);
    if (!pushChunk(lua, pathAt(lua, 1)))
        fail(lua, QObject::tr("The program's folder has no file “%1”.").arg(textAt(lua, 1)));
    lua_call(lua, 0, LUA_MULTRET);
    return lua_gettop(lua) - 1;
}

/// Pushes what runs a module that is not in the usual place: one that is preloaded, saved, or on a path that
/// the program has set. Nothing if it is none of those.
bool pushUnusualModule(lua_State* lua, const QString& name)
{
    const QString path = QString(name).replace(u'.', u'/');
    lua_getfield(lua, LUA_REGISTRYINDEX, packageTable);
    const int package = lua_gettop(lua);
    if (lua_getfield(lua, package, "preload") == LUA_TTABLE &&
        lua_getfield(lua, -1, qUtf8Printable(name)) == LUA_TFUNCTION)
        return true;
    if (isSaved(lua, path + ".lua"))
        return pushChunk(lua, path + ".lua");
    if (!fileOfModule(Love::of(lua).chunks.project()->folder(), name).isEmpty())
        return false;
    QString patterns = recall(lua, "getRequirePath", false) > 0 ? textAt(lua, -1) : QString();
    lua_getfield(lua, package, "path");
    patterns += u';' + textAt(lua, -1);
    constexpr int longest = 2000;
    return std::ranges::any_of(patterns.left(longest).split(u';', Qt::SkipEmptyParts), [&](QString pattern) {
        return pushChunk(lua, QDir::cleanPath(pattern.replace(u'?', path.left(100))));
    });
}

int socketTime(lua_State* lua)
{
    const Host& host = Love::of(lua).host;
    return give(lua, static_cast<double>(host.seed()) + host.seconds());
}

int requireModule(lua_State* lua)
{
    const char* name = luaL_checkstring(lua, 1);
    lua_settop(lua, 1);
    constexpr int modules = 2;
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, requiredModules);
    lua_getfield(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    const bool isKnown =
        lua_getfield(lua, -1, name) != LUA_TNIL || lua_getfield(lua, modules, name) != LUA_TNIL;
    if (!isKnown && pushUnusualModule(lua, textAt(lua, 1))) {
        lua_pushvalue(lua, 1);
        lua_call(lua, 1, 1);
        if (lua_toboolean(lua, -1) == 0)
            lua_pushboolean(lua, 1);
        lua_setfield(lua, modules, name);
        lua_getfield(lua, modules, name);
        return 1;
    }
    const bool isElsewhere =
        !isKnown && fileOfModule(Love::of(lua).chunks.project()->folder(), textAt(lua, 1)).isEmpty();
    // Of the networking library there is only the clock, for which many programs want it.
    if (isElsewhere && qstrcmp(name, "socket") == 0) {
        lua_newtable(lua);
        setMethods(lua, &Love::of(lua), {{"gettime", &socketTime}});
        lua_pushvalue(lua, -1);
        lua_setfield(lua, modules, name);
        return 1;
    }
    const QStringList outside{"ffi", "jit", "socket", "enet", "https"};
    if (isElsewhere && outside.contains(textAt(lua, 1).section(u'.', 0, 0)))
        fail(lua,
             QObject::tr("Framewise has no “%1”, because a program may not reach outside itself.").arg(name));
    lua_getfield(lua, LUA_REGISTRYINDEX, plainRequire);
    lua_pushvalue(lua, 1);
    lua_call(lua, 1, 1);
    return 1;
}

} // namespace

bool pushCode(lua_State* lua, std::string_view code)
{
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.charge(500 + 25 * std::ssize(code));
    std::string source(code);
    std::ranges::replace(source, '\r', '\n');
    if (loadCode(lua, source, "=string") != LUA_OK)
        return false;
    if (sandbox.isLuaJit)
        giveLuaJitNumbers(lua, source);
    return true;
}

void addLoading(Love& love)
{
    lua_State* lua = love.sandbox.lua();
    lua_getglobal(lua, "require");
    lua_setfield(lua, LUA_REGISTRYINDEX, plainRequire);
    addToLibrary(love, "_G",
                 {{"require", &requireModule},
                  {"load", &loadString},
                  {"loadstring", &loadString},
                  {"loadfile", &loadFile},
                  {"dofile", &doFile},
                  {"module", &startModule},
                  {"setfenv", &setEnvironment},
                  {"getfenv", &getEnvironment}});
    addToLibrary(love, "debug", {{"traceback", &traceback}, {"getinfo", &getCallInfo}});
    addToLibrary(love, "package", {{"seeall", &seeAll}});
    lua_getglobal(lua, "package");
    setField(lua, "path", "./?.lua");
    setField(lua, "cpath", "");
    setField(lua, "config", "/\n;\n?\n!\n-\n");
    lua_newtable(lua);
    lua_setfield(lua, -2, "preload");
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, requiredModules);
    lua_setfield(lua, -2, "loaded");
    lua_setfield(lua, LUA_REGISTRYINDEX, packageTable);
}

} // namespace framewise::love
