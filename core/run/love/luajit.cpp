#include "core/run/love/api.h"

#include "core/run/host/tablelibrary.h"

namespace framewise::love {
namespace {

// The upvalues of a function that stands in for one of the library's. It has that one's upvalues first, so
// that it can call it directly, and errors still name the function.
enum Upvalue : std::uint8_t { Wrapped = adaptedFunction, Letters };

int callWrapped(lua_State* lua)
{
    return lua_tocfunction(lua, lua_upvalueindex(Wrapped))(lua);
}

/// `letter` is 's' for a string, 'n' for a number or 'i' for a whole one.
void coerce(lua_State* lua, int argument, char letter)
{
    if (letter == 'n' && lua_type(lua, argument) == LUA_TSTRING && lua_isnumber(lua, argument) != 0) {
        lua_pushnumber(lua, lua_tonumber(lua, argument));
        lua_replace(lua, argument);
    }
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

/// LuaJIT rounds a half away from zero, and C to the even digit. This moves a half just past the middle.
double pastTheTie(double number, int places)
{
    const bool isTie = std::abs(std::fmod(std::ldexp(number, places + 1), 2)) == 1;
    return isTie && std::abs(number) * std::pow(10, places) < 1e14 ? std::nextafter(number, 2 * number)
                                                                   : number;
}

/// Makes one conversion, such as "%5.2f", and its argument what Lua 5.4 needs to write the same.
std::string adaptConversion(lua_State* lua, std::string conversion, int argument)
{
    char& letter = conversion.back();
    letter = letter == 'F' ? 'f' : letter == 'u' ? 'd' : letter;
    const auto isAmong = [letter](std::string_view letters) {
        return letters.find(letter) != std::string_view::npos;
    };
    if (argument <= lua_gettop(lua) && isAmong("sq")) {
        coerce(lua, argument, 's');
    } else if (argument <= lua_gettop(lua) && lua_isnumber(lua, argument) != 0) {
        const std::size_t point = conversion.find('.');
        const int places =
            point == std::string::npos
                ? 6
                : QByteArrayView(conversion).sliced(static_cast<qsizetype>(point) + 1).chopped(1).toInt();
        const double number = lua_tonumber(lua, argument);
        lua_pushnumber(lua, std::isnan(number) ? std::fabs(number)
                            : letter == 'f'    ? pastTheTie(number, std::min(places, 99))
                                               : number);
        lua_replace(lua, argument);
        coerce(lua, argument, isAmong("cdioxX") ? 'i' : '-');
    }
    // Lua 5.4 refuses a flag that has no effect.
    const std::string_view idle = isAmong("scq") ? "+ #0" : isAmong("di") ? "#" : isAmong("oxX") ? "+ " : "";
    const auto flagsEnd =
        conversion.begin() + static_cast<std::ptrdiff_t>(conversion.find_first_not_of("-+ #0", 1));
    conversion.erase(std::remove_if(conversion.begin(), flagsEnd,
                                    [idle](char flag) { return idle.find(flag) != std::string_view::npos; }),
                     flagsEnd);
    return conversion;
}

int lenientFormat(lua_State* lua)
{
    coerce(lua, 1, 's');
    const std::string_view form = checkText(lua, 1);
    Sandbox::of(lua).charge(std::ssize(form));
    std::string adapted;
    std::size_t copied = 0;
    int argument = 1;
    for (std::size_t at = form.find('%'); at < form.size(); at = form.find('%', copied)) {
        const std::size_t letter = form.find_first_not_of("-+ #0123456789.", at + 1);
        if (letter == std::string_view::npos)
            break;
        const std::string conversion(form.substr(at, letter + 1 - at));
        adapted += form.substr(copied, at - copied);
        adapted += form[letter] == '%' ? conversion : adaptConversion(lua, conversion, ++argument);
        copied = letter + 1;
    }
    adapted += form.substr(copied);
    lua_pushlstring(lua, adapted.data(), adapted.size());
    lua_replace(lua, 1);
    return callWrapped(lua);
}

int lenientInsert(lua_State* lua)
{
    if (lua_gettop(lua) == 3)
        coerce(lua, 2, 'i');
    return callWrapped(lua);
}

int lenientToNumber(lua_State* lua)
{
    if (lua_tonumber(lua, 2) == 10)
        lua_settop(lua, 1);
    if (!lua_isnoneornil(lua, 2))
        coerce(lua, 1, 's');
    if (lua_tonumber(lua, 2) == 16 && checkText(lua, 1).starts_with("0x"))
        lua_settop(lua, 1);
    return callWrapped(lua);
}

int withOneArgument(lua_State* lua)
{
    lua_settop(lua, std::min(lua_gettop(lua), 1));
    return callWrapped(lua);
}

/// It stops where the table's own entries do, whatever its `__index` would give.
int ownEntries(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_pushcfunction(lua, [](lua_State* loop) {
        luaL_checktype(loop, 1, LUA_TTABLE);
        const lua_Integer next = std::min(luaL_checkinteger(loop, 2), LUA_MAXINTEGER - 1) + 1;
        lua_pushinteger(loop, next);
        return lua_rawgeti(loop, 1, next) == LUA_TNIL ? 0 : 2;
    });
    lua_pushvalue(lua, 1);
    return 2 + give(lua, 0);
}

int largestKey(lua_State* lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    double largest = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        Sandbox::of(lua).charge(2);
        largest = std::max(largest, lua_type(lua, -2) == LUA_TNUMBER ? lua_tonumber(lua, -2) : 0);
    }
    return give(lua, largest);
}

/// `table.foreach` and `table.foreachi`, by the function that starts the loop.
template <lua_CFunction Start>
int forEach(lua_State* lua)
{
    enum Slot : std::uint8_t { Table = 1, Visitor, Iterator, State, Key };
    luaL_checktype(lua, Visitor, LUA_TFUNCTION);
    lua_settop(lua, Visitor);
    lua_pushcfunction(lua, Start);
    lua_pushvalue(lua, Table);
    lua_call(lua, 1, 3);
    do {
        Sandbox::of(lua).charge(10);
        lua_settop(lua, Key);
        for (const int slot : {Visitor, Iterator, State, Key})
            lua_pushvalue(lua, slot);
        lua_call(lua, 2, 2);
        if (lua_isnil(lua, -2))
            return 0;
        lua_copy(lua, -2, Key);
        lua_call(lua, 2, 1);
    } while (lua_isnil(lua, -1));
    return 1;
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
    for (int argument = 2; argument < copy; ++argument)
        coerce(lua, argument, argument == 2 ? 's' : 'i');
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
    for (int upvalue = 1; upvalue < Wrapped; ++upvalue) {
        if (!lua_getupvalue(lua, -1, upvalue))
            lua_pushnil(lua);
        lua_insert(lua, -2);
    }
    lua_pushstring(lua, letters);
    lua_pushcclosure(lua, wrapper, Letters);
    lua_setfield(lua, -2, name);
    lua_pop(lua, 1);
}

void alias(lua_State* lua, const char* library, const char* name, const char* target, const char* newName)
{
    lua_getglobal(lua, target);
    lua_getglobal(lua, library);
    lua_getfield(lua, -1, name);
    lua_setfield(lua, -3, newName);
    lua_pop(lua, 2);
}

/// The only folders are the program's.
int environmentVariable(lua_State* lua)
{
    return give(lua, checkText(lua, 1) == "HOME" ? "." : nullptr);
}

/// It fails as it would on a computer without that command.
int refuseCommand(lua_State* lua)
{
    Love::of(lua).host.noteSkipped(
        QObject::tr("A program cannot start other programs here, so this is skipped."));
    return give(lua, nullptr);
}

} // namespace

void imitateLuaJit(Love& love)
{
    lua_State* lua = love.sandbox.lua();
    love.sandbox.isLuaJit = true;
    const std::initializer_list<std::pair<const char*, const char*>> stringArguments{
        {"byte", "si"},   {"char", "i"},    {"find", "ssi-"}, {"gmatch", "s"},
        {"gsub", "sssi"}, {"len", "s"},     {"lower", "s"},   {"match", "ssi"},
        {"rep", "sis"},   {"reverse", "s"}, {"sub", "si"},    {"upper", "s"}};
    for (const auto& [name, letters] : stringArguments)
        wrap(lua, "string", name, &lenient, letters);
    wrap(lua, "string", "format", &lenientFormat);
    wrap(lua, "table", "concat", &lenientConcat);
    wrap(lua, "table", "remove", &lenient, "-i");
    wrap(lua, "table", "insert", &lenientInsert);
    wrap(lua, "table", "unpack", &lenient, "-i");
    wrap(lua, "utf8", "char", &lenient, "i");
    wrap(lua, "utf8", "offset", &lenient, "si");
    wrap(lua, "utf8", "len", &lenient, "si");
    wrap(lua, "os", "date", &lenient, "-i");
    wrap(lua, "_G", "select", &lenient, "i-");
    wrap(lua, "_G", "tonumber", &lenientToNumber);
    wrap(lua, "math", "max", &lenient, "n");
    wrap(lua, "math", "min", &lenient, "n");
    wrap(lua, "math", "random", &lenientRandom);
    wrap(lua, "math", "randomseed", &lenient, "i");

    alias(lua, "table", "unpack", "_G", "unpack");
    alias(lua, "math", "atan", "math", "atan2");
    alias(lua, "math", "fmod", "math", "mod");
    alias(lua, "_G", "rawlen", "table", "getn");
    alias(lua, "string", "gmatch", "string", "gfind");
    wrap(lua, "math", "atan", &withOneArgument);
    addToLibrary(
        love, "table",
        {{"maxn", &largestKey}, {"foreach", &forEach<&tables::pairs>}, {"foreachi", &forEach<&ownEntries>}});
    addToLibrary(love, "os",
                 {{"exit", &quitProgram}, {"getenv", &environmentVariable}, {"execute", &refuseCommand}});
    addToLibrary(love, "io", {{"popen", &refuseCommand}});
    // The memory in use differs while a frame is being explained, so it always gives the same.
    addToLibrary(love, "_G", {{"ipairs", &ownEntries}, {"collectgarbage", &giveAlways<1024>}});
    lua_newtable(lua);
    lua_setglobal(lua, "arg");
    // LÖVE has no such globals, so a program may start one with `event = event or {}`.
    for (const char* name : {"key", "event"}) {
        if (love.chunks.project()->assigns(QString::fromLatin1(name))) {
            lua_pushnil(lua);
            lua_setglobal(lua, name);
        }
    }
    for (const auto add : {&addBits, &addCoroutines, &addStreams, &addLoading})
        add(love);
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
    if (lua_isnoneornil(lua, 1) && lua_isnoneornil(lua, 2))
        return give(lua, share);
    const bool hasTwo = lua_gettop(lua) > 1;
    const double low = hasTwo ? luaL_checknumber(lua, 1) : 1;
    return give(lua, std::floor(share * (luaL_checknumber(lua, hasTwo ? 2 : 1) - low + 1)) + low);
}

} // namespace framewise::love
