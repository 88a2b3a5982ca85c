// love.math. Its random numbers come from the run's seed, and are not LÖVE's own.

#include "core/run/love/api.h"
#include "core/run/love/luajit.h"
#include "core/run/love/scramble.h"

#include <bit>
#include <numbers>

namespace framewise::love {
namespace {

struct GeneratorObject : ScriptObject {
    static constexpr const char* name = "RandomGenerator";
    std::uint64_t state = 0;
    std::array<double, 2> seed{};
};

/// In the registry.
constexpr const char* sharedGenerator = "framewise.generator";

/// Takes the generator off the arguments, if it is the first; otherwise the shared one is meant.
GeneratorObject& takeGenerator(lua_State* lua)
{
    if (!maybe<GeneratorObject>(lua, 1)) {
        lua_getfield(lua, LUA_REGISTRYINDEX, sharedGenerator);
        lua_insert(lua, 1);
    }
    return object<GeneratorObject>(lua, 1);
}

double nextFrom(GeneratorObject& generator)
{
    return scrambled(generator.state += goldenStep);
}

int random(lua_State* lua)
{
    const double share = nextFrom(takeGenerator(lua));
    lua_remove(lua, 1);
    return giveRandom(lua, share);
}

int randomNormal(lua_State* lua)
{
    GeneratorObject& generator = takeGenerator(lua);
    const double radius = std::sqrt(-2 * std::log(1 - nextFrom(generator)));
    const double normal = radius * std::cos(2 * std::numbers::pi * nextFrom(generator));
    return give(lua, normal * luaL_optnumber(lua, 2, 1) + luaL_optnumber(lua, 3, 0));
}

/// From one number, or from a low and a high one.
void seedFrom(lua_State* lua, int first, GeneratorObject& generator)
{
    generator.seed = {luaL_optnumber(lua, first, 0), luaL_optnumber(lua, first + 1, 0)};
    // Adding 0 makes the two zeros one.
    generator.state = std::bit_cast<std::uint64_t>(generator.seed[0] + 0.0) ^
                      std::rotl(std::bit_cast<std::uint64_t>(generator.seed[1] + 0.0), 32);
}

int setSeed(lua_State* lua)
{
    GeneratorObject& generator = takeGenerator(lua);
    luaL_checknumber(lua, 2);
    seedFrom(lua, 2, generator);
    return 0;
}

int getSeed(lua_State* lua)
{
    const auto [low, high] = takeGenerator(lua).seed;
    return give(lua, low, high);
}

int getState(lua_State* lua)
{
    return give(lua, QString("0x" + QString::number(takeGenerator(lua).state, 16)));
}

int setState(lua_State* lua)
{
    GeneratorObject& generator = takeGenerator(lua);
    generator.state = textAt(lua, 2).toULongLong(nullptr, 16);
    return 0;
}

int newGenerator(lua_State* lua)
{
    lua_settop(lua, 2);
    seedFrom(lua, 1, make<GeneratorObject>(lua));
    return 1;
}

template <bool ToBytes>
int convertColour(lua_State* lua)
{
    const Rgba colour = colourAt(lua, 1);
    const int count = (lua_istable(lua, 1) ? lua_rawlen(lua, 1) > 3 : !lua_isnoneornil(lua, 4)) ? 4 : 3;
    for (const double part : std::span(colour).first(static_cast<std::size_t>(count)))
        give(lua, ToBytes ? std::floor(std::clamp(part, 0.0, 1.0) * 255 + 0.5)
                          : std::clamp(std::floor(part + 0.5) / 255, 0.0, 1.0));
    return count;
}

} // namespace

void addMath(Love& love)
{
    const Functions drawing{{"random", &random}, {"randomNormal", &randomNormal}};
    addFunctions(love, "math", drawing);
    addFunctions(love, "math",
                 {{"setRandomSeed", &setSeed},
                  {"newRandomGenerator", &newGenerator},
                  {"getRandomSeed", &getSeed},
                  {"getRandomState", &getState},
                  {"setRandomState", &setState},
                  {"colorFromBytes", &convertColour<false>},
                  {"colorToBytes", &convertColour<true>}});
    addMethods(love, GeneratorObject::name, drawing);
    addMethods(
        love, GeneratorObject::name,
        {{"setSeed", &setSeed}, {"getSeed", &getSeed}, {"getState", &getState}, {"setState", &setState}});
    lua_State* lua = love.sandbox.lua();
    make<GeneratorObject>(lua, {{}, std::bit_cast<std::uint64_t>(static_cast<double>(love.host.seed()))});
    lua_setfield(lua, LUA_REGISTRYINDEX, sharedGenerator);
}

} // namespace framewise::love
