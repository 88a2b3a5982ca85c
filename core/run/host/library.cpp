#include "core/run/host/luastack.h"

#include "core/run/host/patterns.h"
#include "core/run/host/tablelibrary.h"

#include <lualib.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace framewise {
namespace {

constexpr const char* objectNumbers = "framewise.numbers";

int toString(lua_State* lua)
{
    luaL_checkany(lua, 1);
    pushText(lua, 1);
    return 1;
}

int format(lua_State* lua)
{
    const std::string_view pattern = checkText(lua, 1);
    const std::size_t size = pattern.size();
    for (std::size_t at = pattern.find('%'); at < size; at = pattern.find('%', at + 1)) {
        at = std::min(pattern.find_first_not_of("-+ #0123456789.", at + 1), size);
        luaL_argcheck(lua, at == size || pattern[at] != 'p', 1, "'%p' is not available");
    }
    for (int i = 2; i <= lua_gettop(lua); ++i) {
        if (lua_istable(lua, i) || lua_isfunction(lua, i) || lua_isthread(lua, i)) {
            pushText(lua, i);
            lua_replace(lua, i);
        }
    }
    return tables::callStock(lua);
}

int repeat(lua_State* lua)
{
    luaL_checkstring(lua, 1);
    Sandbox::of(lua).charge(luaL_checkinteger(lua, 2));
    return tables::callStock(lua);
}

int setMetatable(lua_State* lua)
{
    const Sandbox& sandbox = Sandbox::of(lua);
    LibraryObserver* observer = sandbox.observer();
    // Both depend on when garbage is collected, and no hook can stop a finalizer. Without its `__mode` a
    // table keeps its entries, as it would until a collection. LuaJIT calls no table's `__gc`.
    for (const char* field : {"__gc", "__mode"}) {
        lua_pushstring(lua, field);
        const bool isSet = lua_istable(lua, 2) && lua_rawget(lua, 2) != LUA_TNIL;
        lua_pop(lua, 1);
        if (!isSet)
            continue;
        if (qstrcmp(field, "__gc") == 0 && !sandbox.isLuaJit)
            return luaL_error(lua, "__gc is not available");
        lua_pushstring(lua, field);
        lua_pushvalue(lua, -1);
        lua_pushnil(lua);
        lua_rawset(lua, 2);
        if (observer)
            observer->written(2);
        lua_pop(lua, 1);
    }
    const int results = tables::callStock(lua);
    if (observer)
        observer->adopted(1);
    return results;
}

/// For a function whose work grows with its first argument's length.
int byLength(lua_State* lua)
{
    Sandbox::of(lua).charge(std::ssize(checkText(lua, 1)) / 16);
    return tables::callStock(lua);
}

/// A coroutine that has yielded within the call goes on here.
int endProtectedCall(lua_State* lua, int status, lua_KContext mark)
{
    const Sandbox& sandbox = Sandbox::of(lua);
    LibraryObserver* observer = sandbox.observer();
    status = status == LUA_YIELD ? LUA_OK : status;
    if (status != LUA_OK && (sandbox.stopped() || status == LUA_ERRMEM))
        return lua_error(lua);
    if (status != LUA_OK && observer)
        observer->caught(static_cast<std::size_t>(mark));
    luaL_checkstack(lua, 1, nullptr);
    lua_pushboolean(lua, status == LUA_OK ? 1 : 0);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

int protectedCall(lua_State* lua)
{
    luaL_checkany(lua, 1);
    LibraryObserver* observer = Sandbox::of(lua).observer();
    const auto mark = static_cast<lua_KContext>(observer ? observer->protecting() : 0);
    return endProtectedCall(
        lua, lua_pcallk(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0, mark, &endProtectedCall), mark);
}

/// The handler runs once the stack has unwound. Nothing here can look at the stack, so it cannot tell.
int handledCall(lua_State* lua)
{
    luaL_checktype(lua, 2, LUA_TFUNCTION);
    lua_pushvalue(lua, 2);
    lua_remove(lua, 2);
    lua_insert(lua, 1);
    lua_pushcfunction(lua, &protectedCall);
    lua_insert(lua, 2);
    lua_call(lua, lua_gettop(lua) - 2, LUA_MULTRET);
    if (lua_toboolean(lua, 2) != 0)
        return lua_gettop(lua) - 1;
    lua_pushcfunction(lua, &protectedCall);
    lua_pushvalue(lua, 1);
    lua_pushvalue(lua, 3);
    lua_call(lua, 2, 2);
    lua_copy(lua, 2, -2);
    return 2;
}

/// With no argument, stock Lua seeds from the clock. Here the run's sequence just goes on.
int randomSeed(lua_State* lua)
{
    if (lua_isnone(lua, 1))
        return 0;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    lua_call(lua, lua_gettop(lua) - 1, LUA_MULTRET);
    return lua_gettop(lua);
}

/// Pushes a table with some members of the one that `open` makes. Those that are `kept` stay as they are, and
/// each of the `replaced` has the stock function as its upvalue.
void pushSubset(lua_State* lua, lua_CFunction open, std::initializer_list<const char*> kept,
                Functions replaced)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_createtable(lua, 0, static_cast<int>(kept.size() + replaced.size()));
    for (const char* name : kept) {
        lua_getfield(lua, -2, name);
        lua_setfield(lua, -2, name);
    }
    for (const NamedFunction& replacement : replaced) {
        lua_getfield(lua, -2, replacement.name);
        lua_pushcclosure(lua, replacement.function, 1);
        lua_setfield(lua, -2, replacement.name);
    }
    lua_remove(lua, -2);
}

struct Inventory {
    QStringList names;
    std::map<lua_CFunction, std::string> pureFunctions;
};

void takeStock(lua_State* lua, const std::string& prefix, Inventory& inventory)
{
    for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
        const std::string name = prefix + lua_tostring(lua, -2);
        inventory.names << QString::fromStdString(name);
        if (lua_istable(lua, -1) && name != "_G")
            takeStock(lua, name + '.', inventory);
        const bool pure = (prefix == "math." && !name.starts_with("math.random")) || prefix == "string." ||
                          name == "type" || name == "tonumber" || name == "tostring";
        // Its results are several, or a function, which no working can stand for.
        const bool takesPattern =
            name == "string.find" || name.starts_with("string.g") || name == "string.match";
        // Some builds keep math.atan2 as a second name for math.atan.
        if (pure && !takesPattern && lua_iscfunction(lua, -1) != 0 && name != "math.atan2")
            inventory.pureFunctions[lua_tocfunction(lua, -1)] = name;
    }
}

const Inventory& inventory()
{
    static const Inventory all = [] {
        Inventory result;
        const Sandbox sandbox;
        lua_pushglobaltable(sandbox.lua());
        takeStock(sandbox.lua(), {}, result);
        result.names.sort();
        return result;
    }();
    return all;
}

} // namespace

void openLibrary(lua_State* lua)
{
    pushSubset(lua, &luaopen_base,
               {"_VERSION", "assert", "error", "getmetatable", "ipairs", "rawequal", "rawget", "rawlen",
                "select", "tonumber", "type"},
               {{"next", &tables::next},
                {"pairs", &tables::pairs},
                {"pcall", &protectedCall},
                {"rawset", &tables::rawSet},
                {"setmetatable", &setMetatable},
                {"tostring", &toString},
                {"xpcall", &handledCall}});
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, "_G");
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

    luaopen_math(lua);
    lua_getfield(lua, -1, "randomseed");
    lua_pushcclosure(lua, &randomSeed, 1);
    lua_setfield(lua, -2, "randomseed");
    lua_setglobal(lua, "math");

    pushSubset(lua, &luaopen_table, {"pack"},
               {{"concat", &tables::concat},
                {"insert", &tables::insert},
                {"move", &tables::move},
                {"remove", &tables::remove},
                {"sort", &tables::sort},
                {"unpack", &tables::unpack}});
    lua_setglobal(lua, "table");

    pushSubset(lua, &luaopen_string, {"byte", "char", "len", "lower", "reverse", "sub", "upper"},
               {{"find", &patterns::find},
                {"format", &format},
                {"gmatch", &patterns::gmatch},
                {"gsub", &patterns::gsub},
                {"match", &patterns::match},
                {"rep", &repeat}});
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setglobal(lua, "string");

    pushSubset(lua, &luaopen_utf8, {"char", "charpattern", "codes"},
               {{"codepoint", &byLength}, {"len", &byLength}, {"offset", &byLength}});
    lua_setglobal(lua, "utf8");

    // Here Lua looks for the name of a function that fails when `pcall` calls it.
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, LUA_LOADED_TABLE);
    for (const char* name : {"_G", "math", "string", "table", "utf8"}) {
        lua_getglobal(lua, name);
        lua_setfield(lua, -2, name);
    }
}

const QStringList& libraryNames()
{
    return inventory().names;
}

void setMethods(lua_State* lua, void* owner, Functions functions)
{
    for (const NamedFunction& named : functions) {
        lua_pushlightuserdata(lua, owner);
        lua_pushcclosure(lua, named.function, 1);
        lua_setfield(lua, -2, named.name);
    }
}

void fail(lua_State* lua, const QString& message)
{
    luaL_error(lua, "%s", qUtf8Printable(message));
    Q_UNREACHABLE();
}

std::string_view checkText(lua_State* lua, int index)
{
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, index, &size);
    return {text, size};
}

std::string_view pushText(lua_State* lua, int index)
{
    index = lua_absindex(lua, index);
    bool hasAddress = lua_istable(lua, index) || lua_isfunction(lua, index) || lua_isthread(lua, index);
    if (hasAddress && luaL_getmetafield(lua, index, "__tostring") != LUA_TNIL) {
        lua_pop(lua, 1);
        hasAddress = false;
    }
    if (hasAddress) {
        // An address would differ between runs, so objects are numbered as they are first named.
        luaL_getsubtable(lua, LUA_REGISTRYINDEX, objectNumbers);
        lua_pushvalue(lua, index);
        if (lua_rawget(lua, -2) == LUA_TNIL) {
            const auto number = static_cast<Integer>(lua_rawlen(lua, -2)) + 1;
            lua_pushboolean(lua, 1);
            lua_rawseti(lua, -3, number);
            lua_pop(lua, 1);
            lua_pushfstring(lua, "%s: %I", luaL_typename(lua, index), static_cast<LUAI_UACINT>(number));
            lua_pushvalue(lua, index);
            lua_pushvalue(lua, -2);
            lua_rawset(lua, -4);
        }
        lua_remove(lua, -2);
    } else if (Sandbox::of(lua).isLuaJit && lua_type(lua, index) == LUA_TNUMBER) {
        const double number = lua_tonumber(lua, index);
        std::array<char, 32> digits{};
        std::snprintf(digits.data(), digits.size(), "%.14g", number);
        lua_pushstring(lua, std::isnan(number) ? "nan" : digits.data());
    } else {
        luaL_tolstring(lua, index, nullptr);
    }
    return checkText(lua, -1);
}

Identity identityOf(lua_State* lua, int index)
{
    if (const lua_CFunction function = lua_tocfunction(lua, index)) {
        // Without upvalues, a library function is no block of the arena.
        if (!lua_getupvalue(lua, index, 1))
            return reinterpret_cast<std::uintptr_t>(function);
        lua_pop(lua, 1);
    }
    // A coroutine's block starts with its extra space.
    lua_State* coroutine = lua_tothread(lua, index);
    return Arena::serial(coroutine ? lua_getextraspace(coroutine) : lua_topointer(lua, index));
}

Value toValue(lua_State* lua, int index)
{
    const int type = lua_type(lua, index);
    if (const Guest* guest =
            type > LUA_TSTRING || type == LUA_TLIGHTUSERDATA ? Sandbox::of(lua).guest() : nullptr)
        return guest->valueAt(lua, index);
    switch (type) {
    case LUA_TNUMBER:
        if (lua_isinteger(lua, index) != 0)
            return static_cast<Integer>(lua_tointeger(lua, index));
        return lua_tonumber(lua, index);
    case LUA_TBOOLEAN: return lua_toboolean(lua, index) != 0;
    case LUA_TSTRING: {
        std::size_t size = 0;
        const char* text = lua_tolstring(lua, index, &size);
        if (size > limits::shownStringBytes)
            return (QByteArray(text, limits::shownStringBytes) + "…").toStdString();
        return std::string(text, size);
    }
    case LUA_TTABLE: return TableRef{.identity = identityOf(lua, index)};
    case LUA_TFUNCTION: {
        const auto& pure = inventory().pureFunctions;
        const bool adapts = lua_iscfunction(lua, index) != 0 && lua_getupvalue(lua, index, adaptedFunction);
        const auto found = pure.find(lua_tocfunction(lua, adapts ? -1 : index));
        lua_pop(lua, adapts ? 1 : 0);
        return FunctionRef{found == pure.end() ? nullptr : found->second.c_str(), identityOf(lua, index)};
    }
    case LUA_TUSERDATA:
        return FunctionRef{nullptr, identityOf(lua, index),
                           static_cast<ScriptObject*>(lua_touserdata(lua, index))->type};
    case LUA_TTHREAD: return FunctionRef{nullptr, identityOf(lua, index), "coroutine"};
    default: return {};
    }
}

void pushValue(lua_State* lua, const Value& value)
{
    if (const auto* number = std::get_if<double>(&value))
        lua_pushnumber(lua, *number);
    else if (const auto* whole = std::get_if<Integer>(&value))
        lua_pushinteger(lua, *whole);
    else if (const auto* text = std::get_if<std::string>(&value))
        lua_pushlstring(lua, text->data(), text->size());
    else if (const bool* flag = std::get_if<bool>(&value))
        lua_pushboolean(lua, *flag ? 1 : 0);
    else if (const auto huge = toNumber(value))
        lua_pushnumber(lua, *huge);
    else if (const auto* foreign = std::get_if<Foreign>(&value); foreign && !foreign->isNone())
        lua_pushlstring(lua, foreign->text.data(), foreign->text.size());
    else
        lua_pushnil(lua);
}

} // namespace framewise
