// Modules. Each is the table of its own globals.
#include "core/python/emitter.h"
#include "core/python/library/boxes.h"
#include "core/python/library/formatting.h"
#include "core/python/library/vectors.h"
#include "core/python/runtime/inner.h"
#include "core/python/runtime/runtime.h"
#include "core/run/chunks.h"
#include "core/run/host/host.h"

#include <QFile>

#include <map>
#include <mutex>

namespace framewise::python {
namespace {

constexpr auto nativeModules = std::to_array<NativeModule>({{"math", &openMath},
                                                            {"_boxes", &openBoxes},
                                                            {"_screen", &openScreen},
                                                            {"_vectors", &openVectors},
                                                            {"random", &openRandom},
                                                            {"time", &openTime},
                                                            {"os", &openOs},
                                                            {"numpy", &openNumpy},
                                                            {"matplotlib.pyplot", &openPyplot}});

QString resourceOf(const std::string& module)
{
    return ":/python/" + QString::fromStdString(module) + ".py";
}

/// The library's Python is compiled once, however many runs import it.
const std::string& compiledModule(const std::string& module)
{
    static std::map<std::string, std::string> compiled;
    static std::mutex guard;
    const std::scoped_lock lock(guard);
    std::string& code = compiled[module];
    if (QFile file(resourceOf(module)); code.empty() && file.open(QIODevice::ReadOnly)) {
        const std::string source = file.readAll().toStdString();
        lua_State* lua = luaL_newstate();
        const std::string text = libraryToLua(*parse(source, true));
        if (luaL_loadbufferx(lua, text.data(), text.size(), guestChunkName, "t") != LUA_OK)
            qFatal("%s: %s", module.c_str(), lua_tostring(lua, -1));
        lua_dump(
            lua,
            [](lua_State*, const void* bytes, std::size_t size, void* out) {
                static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
                return 0;
            },
            &code, 0);
        lua_close(lua);
    }
    return code;
}

/// Makes the table on top of the stack look for what it lacks in the one at a stack index.
void fallBackOn(lua_State* lua, int table)
{
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, table);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
}

/// Pushes an empty module, which `import` then finds.
void pushNewModule(lua_State* lua, const std::string& name, const std::string& file = "main.py")
{
    lua_newtable(lua);
    const int module = lua_gettop(lua);
    setType(lua, "module");
    pushStr(lua, name);
    lua_rawseti(lua, module, nameKey);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, modulesKey);
    lua_pushvalue(lua, module);
    lua_setfield(lua, -2, name.c_str());
    lua_getfield(lua, -1, "builtins");
    lua_newtable(lua);
    pushStr(lua, name);
    lua_setfield(lua, -2, attributeKey("__name__").c_str());
    pushStr(lua, file);
    lua_setfield(lua, -2, attributeKey("__file__").c_str());
    fallBackOn(lua, module + 2);
    lua_rawseti(lua, module, sharedKey);
    lua_settop(lua, module);
}

/// Runs the top level on top of the stack in the module beneath it, and pops it. A module that fails is
/// forgotten.
void runInModule(lua_State* lua, const std::string& name)
{
    lua_pushvalue(lua, -2);
    if (lua_pcall(lua, 1, 0, 0) == LUA_OK)
        return;
    lua_getfield(lua, LUA_REGISTRYINDEX, modulesKey);
    lua_pushnil(lua);
    lua_setfield(lua, -2, name.c_str());
    lua_pop(lua, 1);
    lua_error(lua);
}

bool pushLibraryModule(lua_State* lua, const std::string& name)
{
    const auto* native = std::ranges::find(nativeModules, name, &NativeModule::name);
    const bool hasSource = QFile::exists(resourceOf(name));
    const bool isPackage = name == "scipy";
    if (native == nativeModules.end() && !hasSource && !isPackage)
        return false;
    pushNewModule(lua, name);
    setNumber(lua, -1, builtInKey, 1);
    if (const int module = lua_gettop(lua); native != nativeModules.end()) {
        native->open(lua);
        lua_settop(lua, module);
    }
    if (hasSource) {
        const std::string& code = compiledModule(name);
        Sandbox::of(lua).excuseTime();
        if (luaL_loadbufferx(lua, code.data(), code.size(), guestChunkName, "b") != LUA_OK)
            lua_error(lua);
        pushHelperTable(lua);
        lua_call(lua, 1, 1);
        runInModule(lua, name);
    }
    return true;
}

bool pushOwnModule(lua_State* lua, const std::string& name)
{
    Chunks* chunks = Runtime::of(lua).chunks();
    if (!chunks)
        return false;
    const Folder& folder = chunks->project()->folder();
    const QString file = fileOfModule(folder, QString::fromStdString(name), QStringLiteral(".py"));
    if (file.isEmpty() && !folder.find(QString::fromStdString(name).replace(u'.', u'/')).endsWith(u'/'))
        return false;
    pushNewModule(lua, name, file.toStdString());
    const std::size_t dot = file.endsWith(u"__init__.py") ? name.size() : name.rfind('.');
    lua_rawgeti(lua, -1, sharedKey);
    pushStr(lua, name.substr(0, dot == std::string::npos ? 0 : dot));
    lua_setfield(lua, -2, attributeKey("__package__").c_str());
    lua_pop(lua, 1);
    if (!file.isEmpty()) {
        chunks->pushFile(file);
        runInModule(lua, name);
    }
    return true;
}

/// The library comes first, so that a pupil's own `random.py` beside the program does no harm.
bool tryModule(lua_State* lua, const std::string& name)
{
    makeRoom(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, modulesKey);
    const bool isLoaded = lua_getfield(lua, -1, name.c_str()) != LUA_TNIL;
    lua_replace(lua, -2);
    lua_pop(lua, isLoaded ? 0 : 1);
    return isLoaded || pushLibraryModule(lua, name) || pushOwnModule(lua, name);
}

int raiseNameError(lua_State* lua)
{
    if (lua_isinteger(lua, 2))
        return 0;
    raiseError(lua, "NameError", "name '" + std::string(textAt(lua, 2).substr(1)) + "' is not defined");
}

Host& checkHost(lua_State* lua)
{
    if (!hostOf(lua))
        refuse(lua, "key");
    return *hostOf(lua);
}

} // namespace

Host* hostOf(lua_State* lua)
{
    return Runtime::of(lua).host();
}

void pushModule(lua_State* lua, const std::string& name)
{
    const int result = lua_gettop(lua) + 1;
    const std::size_t dot = name.rfind('.');
    if (dot != std::string::npos)
        pushModule(lua, name.substr(0, dot));
    if (!tryModule(lua, name) &&
        (dot == std::string::npos || !tryAttribute(lua, result, name.substr(dot + 1))))
        raiseError(lua, "ModuleNotFoundError", "No module named '" + name + '\'');
    keepAt(lua, result);
}

int forwardTo(lua_State* lua, const char* module, const char* function, int first)
{
    pushModule(lua, module);
    pushAttribute(lua, -1, function);
    lua_replace(lua, -2);
    lua_insert(lua, first);
    return callFunction(lua, lua_gettop(lua) - first), 1;
}

bool pushOfModule(lua_State* lua, int module, int key)
{
    const int result = lua_gettop(lua) + 1;
    lua_rawgeti(lua, module, sharedKey);
    lua_pushvalue(lua, key);
    bool has = lua_rawget(lua, result) != LUA_TNIL;
    if (const std::string_view name = textAt(lua, key).substr(1); !has && !name.starts_with('_')) {
        lua_rawgeti(lua, module, nameKey);
        has = tryModule(lua, std::string(textAt(lua, -1)) + '.' + std::string(name));
    }
    if (has)
        return keepAt(lua, result) != 0;
    lua_settop(lua, result - 1);
    return false;
}

int importModule(lua_State* lua)
{
    std::string name(textAt(lua, 1));
    if (name.starts_with('.')) {
        std::string package(lua_isstring(lua, 2) ? textAt(lua, 2) : "");
        for (name.erase(0, 1); name.starts_with('.'); name.erase(0, 1))
            package.resize(package.rfind('.') == std::string::npos ? 0 : package.rfind('.'));
        if (package.empty())
            raiseError(lua, "ImportError", "attempted relative import with no known parent package");
        name = package + (name.empty() ? "" : ".") + name;
    }
    pushModule(lua, name);
    return 1;
}

int importName(lua_State* lua)
{
    if (tryAttribute(lua, 1, textAt(lua, 2)))
        return 1;
    if (kindOf(lua, 1) != Kind::Module || numberIn(lua, 1, builtInKey) != 0)
        return pushAttribute(lua, 1, textAt(lua, 2)), 1;
    lua_rawgeti(lua, 1, nameKey);
    raiseError(lua, "ImportError", "cannot import name " + reprOf(lua, 2) + " from " + reprOf(lua, -1));
}

void importAll(lua_State* lua, int module, int into)
{
    // A library's hundreds of names are kept apart, so that they are not listed among the program's
    // variables.
    const bool isKeptApart = numberIn(lua, module, builtInKey) != 0 && numberIn(lua, into, builtInKey) == 0;
    const int names = lua_gettop(lua) + 1;
    if (!tryAttribute(lua, module, "__all__")) {
        packList(lua);
        lua_rawgeti(lua, module, sharedKey);
        for (const int table : {module, names + 1}) {
            for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_settop(lua, names + 2)) {
                if (lua_type(lua, -2) == LUA_TSTRING && !textAt(lua, -2).substr(1).starts_with('_')) {
                    pushStr(lua, textAt(lua, -2).substr(1));
                    Sequence(lua, names).append();
                }
            }
        }
    }
    forEachItem(lua, names, [&] {
        const int name = lua_gettop(lua);
        const std::string key = attributeKey(checkStr(lua, name));
        pushAttribute(lua, module, textAt(lua, name));
        if (pushStr(lua, key); lua_rawget(lua, into) != LUA_TNIL || !isKeptApart) {
            lua_pop(lua, 1);
            return setAttribute(lua, into, textAt(lua, name));
        }
        lua_rawgeti(lua, into, sharedKey);
        lua_pushvalue(lua, name + 1);
        lua_setfield(lua, -2, key.c_str());
    });
    lua_settop(lua, names - 1);
}

void openModules(lua_State* lua)
{
    static const Builtins ofHost{
        {"key(name)",
         [](lua_State* state) { return checkStr(state, 1), pushBool(state, checkHost(state).isDown(1)); }},
        {"mouse()",
         [](lua_State* state) {
             const Host& host = checkHost(state);
             const QPoint pointer = host.inputs().pointerAt(host.frame());
             pushInt(state, pointer.x());
             pushInt(state, pointer.y());
             return packTuple(state, 2);
         }},
        {"open(file, mode=, buffering=, encoding=, errors=, newline=)",
         [](lua_State* state) { return lua_settop(state, 2), forwardTo(state, "_files", "open"); }},
        {"event(name, *values)", [](lua_State* state) {
             checkStr(state, 1);
             checkHost(state).raiseGiven();
             return pushNone(state);
         }}};
    pushNewModule(lua, "builtins");
    const int builtins = lua_gettop(lua);
    defineClassBuiltins(lua);
    defineExceptions(lua);
    for (const NativeModule& type : {NativeModule{"str", &openStr},
                                     {"int", &openInt},
                                     {"float", &openFloat},
                                     {"list", &openList},
                                     {"tuple", &openTuple},
                                     {"dict", &openDict},
                                     {"set", &openSet}}) {
        pushType(lua, type.name);
        type.open(lua);
        lua_settop(lua, builtins);
    }
    for (const auto open : {&openTextBuiltins, &openBuiltins, &defineItemBuiltins, &defineIterationBuiltins})
        open(lua);
    define(lua, ofHost);
    // Every search for a global ends here, so this module has a metatable of its own.
    lua_createtable(lua, classSlot, 1);
    setNumber(lua, -1, kindSlot, static_cast<Integer>(Kind::Module));
    pushType(lua, "module");
    lua_rawseti(lua, -2, classSlot);
    lua_pushcfunction(lua, &raiseNameError);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, builtins);
    lua_pop(lua, 1);
    pushNewModule(lua, "__main__");
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);
    // Importing it would be a way round what a goal lets a student change.
    lua_getfield(lua, LUA_REGISTRYINDEX, modulesKey);
    lua_pushnil(lua);
    lua_setfield(lua, -2, "__main__");
    lua_pop(lua, 1);
}

} // namespace framewise::python
