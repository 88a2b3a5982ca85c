#include "core/run/love/luajit.h"

#include "core/run/love/api.h"

namespace framewise::love {
namespace {

// The upvalues of a function that stands in for one of the library's. It has that one's upvalue first, so
// that it can call it directly, and errors still name the function.
enum Upvalue : std::uint8_t { Wrapped = 2, Letters };

int callWrapped(lua_State* lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(Wrapped))(lua);
}

/// `letter` is 's' for a string or 'i' for a whole number.
void coerce(lua_State* lua, int argument, char letter)
{
    if (lua_type(lua, argument) != LUA_TNUMBER || (letter != 's' && letter != 'i'))
        return;
    constexpr double largest = 9e18;
    if (letter == 's')
        pushText(lua, argument);
    else
        lua_pushinteger(lua, static_cast<lua_Integer>(
                                 std::fmin(std::fmax(lua_tonumber(lua, argument), -largest), largest)));
    lua_replace(lua, argument);
}

/// There is a letter for each argument. The last stands for the rest too.
int lenient(lua_State* lua)
{
    const std::string_view letters = checkText(lua, lua_upvalueindex(Letters));
    for (int argument = 1; argument <= lua_gettop(lua); ++argument)
        coerce(lua, argument,
               letters[std::min<std::size_t>(static_cast<std::size_t>(argument), letters.size()) - 1]);
    return callWrapped(lua);
}

int lenientFormat(lua_State* lua)
{
    coerce(lua, 1, 's');
    const std::string_view form = checkText(lua, 1);
    int argument = 1;
    for (std::size_t at = form.find('%'); at < form.size(); at = form.find('%', at + 1)) {
        at = form.find_first_not_of("-+ #0123456789.", at + 1);
        if (at == std::string_view::npos)
            break;
        if (form[at] != '%' && ++argument <= lua_gettop(lua))
            coerce(lua, argument,
                   std::string_view("cdioxX").find(form[at]) != std::string_view::npos ? 'i' : form[at]);
    }
    return callWrapped(lua);
}

int lenientConcat(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    const auto length = static_cast<lua_Integer>(lua_rawlen(lua, 1));
    Sandbox::of(lua).charge(std::min<lua_Integer>(length, limits::frameInstructions) * 10);
    const int copy = lua_gettop(lua) + 1;
    lua_newtable(lua);
    for (lua_Integer i = 0; i <= length; ++i) {
        lua_rawgeti(lua, 1, i);
        coerce(lua, copy + 1, 's');
        lua_rawseti(lua, copy, i);
    }
    lua_replace(lua, 1);
    return callWrapped(lua);
}

int lenientRandom(lua_State* lua)
{
    const int count = lua_gettop(lua);
    lua_pushvalue(lua, lua_upvalueindex(Wrapped));
    lua_call(lua, 0, 1);
    const double share = lua_tonumber(lua, -1);
    lua_settop(lua, count);
    return giveRandom(lua, share);
}

void wrap(lua_State* lua, const char* library, const char* name, lua_CFunction wrapper,
          const char* letters = "")
{
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    if (!lua_getupvalue(lua, -1, 1))
        lua_pushnil(lua);
    lua_insert(lua, -2);
    lua_pushstring(lua, letters);
    lua_pushcclosure(lua, wrapper, 3);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

/// Text only. What it loads has no probes, so a frame in which that changes a variable cannot be stepped.
int loadString(lua_State* lua)
{
    const std::string_view code = checkText(lua, 1);
    Sandbox::of(lua).charge(10 * std::ssize(code));
    if (luaL_loadbufferx(lua, code.data(), code.size(), "=string", "t") == LUA_OK)
        return 1;
    lua_pushnil(lua);
    lua_insert(lua, -2);
    return 2;
}

void alias(lua_State* lua, const char* library, const char* name, const char* target, const char* newName)
{
    lua_getglobal(lua, target);
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_setfield(lua, -3, newName);
    lua_pop(lua, 2);
}

void define(lua_State* lua, const char* library, const char* name, lua_CFunction function)
{
    lua_getglobal(lua, library);
    lua_pushcfunction(lua, function);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

} // namespace

void imitateLuaJit(Sandbox& sandbox)
{
    lua_State* lua = sandbox.lua();
    sandbox.isLuaJit = true;
    const std::initializer_list<std::pair<const char*, const char*>> stringArguments{
        {"byte", "si"},   {"char", "i"},    {"find", "ssi-"}, {"gmatch", "s"},
        {"gsub", "sssi"}, {"len", "s"},     {"lower", "s"},   {"match", "ssi"},
        {"rep", "sis"},   {"reverse", "s"}, {"sub", "si"},    {"upper", "s"}};
    for (const auto& [name, letters] : stringArguments)
        wrap(lua, "string", name, &lenient, letters);
    wrap(lua, "string", "format", &lenientFormat);
    wrap(lua, "table", "concat", &lenientConcat);
    wrap(lua, "table", "remove", &lenient, "-i");
    wrap(lua, "math", "random", &lenientRandom);
    wrap(lua, "math", "randomseed", &lenient, "i");

    alias(lua, "table", "unpack", "_G", "unpack");
    alias(lua, "math", "atan", "math", "atan2");
    alias(lua, "math", "fmod", "math", "mod");
    alias(lua, "_G", "rawlen", "table", "getn");
    define(lua, "_G", "loadstring", &loadString);
    define(lua, "_G", "load", &loadString);
    define(lua, "_G", "collectgarbage", [](lua_State* caller) { return give(caller, 0); });
    lua_newtable(lua);
    lua_setglobal(lua, "arg");
    // For `io.stdout:setvbuf("no")`, with which many programs start.
    lua_newtable(lua);
    luaL_getsubtable(lua, -1, "stdout");
    lua_pushcfunction(lua, &doNothing);
    lua_setfield(lua, -2, "setvbuf");
    lua_pop(lua, 1);
    lua_setglobal(lua, "io");
    alias(lua, "_G", "print", "io", "write");
}

int joined(lua_State* lua)
{
    if (lua_type(lua, 1) == LUA_TNUMBER) {
        pushText(lua, 1);
        return 1;
    }
    if (lua_isnil(lua, 1) || lua_isboolean(lua, 1))
        luaL_error(lua, "attempt to concatenate a %s value%s", luaL_typename(lua, 1), lua_tostring(lua, 2));
    lua_settop(lua, 1);
    return 1;
}

int modulo(lua_State* lua)
{
    lua_settop(lua, 2);
    if (lua_isnumber(lua, 1) == 0 || lua_isnumber(lua, 2) == 0) {
        lua_arith(lua, LUA_OPMOD);
        return 1;
    }
    const double dividend = lua_tonumber(lua, 1);
    const double divisor = lua_tonumber(lua, 2);
    // In two steps, so that no compiler fuses them and rounds otherwise.
    const volatile double wholes = std::floor(dividend / divisor) * divisor;
    return give(lua, dividend - wholes);
}

int giveRandom(lua_State* lua, double share)
{
    if (lua_gettop(lua) == 0)
        return give(lua, share);
    const bool hasTwo = lua_gettop(lua) > 1;
    const double low = hasTwo ? luaL_checknumber(lua, 1) : 1;
    return give(lua, std::floor(share * (luaL_checknumber(lua, hasTwo ? 2 : 1) - low + 1)) + low);
}

} // namespace framewise::love
