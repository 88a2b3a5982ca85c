// love.math. Its random numbers and its noise come from the run's seed, and are not LÖVE's own.

#include "core/run/love/api.h"
#include "core/run/love/luajit.h"

#include <bit>
#include <numbers>

namespace framewise::love {
namespace {

struct GeneratorObject : ScriptObject {
    static constexpr const char* name = "RandomGenerator";
    std::uint64_t state = 0;
};

/// In the registry.
constexpr const char* sharedGenerator = "framewise.generator";

/// SplitMix64: from 0 up to 1.
double scrambled(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

constexpr std::uint64_t goldenStep = 0x9E3779B97F4A7C15U;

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

int setSeed(lua_State* lua)
{
    GeneratorObject& generator = takeGenerator(lua);
    generator.state = std::bit_cast<std::uint64_t>(luaL_checknumber(lua, 2));
    return 0;
}

int newGenerator(lua_State* lua)
{
    make<GeneratorObject>(lua, {{}, std::bit_cast<std::uint64_t>(luaL_optnumber(lua, 1, 0))});
    return 1;
}

/// Random values at whole coordinates, joined smoothly.
int noise(lua_State* lua)
{
    const int dimensions = std::clamp(lua_gettop(lua), 1, 4);
    double sum = 0;
    for (unsigned corner = 0; corner < 1U << static_cast<unsigned>(dimensions); ++corner) {
        double weight = 1;
        std::uint64_t hash = 1;
        for (int axis = 0; axis < dimensions; ++axis) {
            const double place = luaL_checknumber(lua, axis + 1);
            const double part = place - std::floor(place);
            const double eased = part * part * (3 - 2 * part);
            const bool isUpper = (corner >> static_cast<unsigned>(axis)) % 2 != 0;
            weight *= isUpper ? eased : 1 - eased;
            hash = std::rotl(hash * goldenStep, 17) ^
                   std::bit_cast<std::uint64_t>(std::floor(place) + (isUpper ? 1.0 : 0.0));
        }
        sum += weight * scrambled(hash);
    }
    return give(lua, sum);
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
                  {"noise", &noise},
                  {"colorFromBytes", &convertColour<false>},
                  {"colorToBytes", &convertColour<true>}});
    addMethods(love, GeneratorObject::name, drawing);
    addMethods(love, GeneratorObject::name, {{"setSeed", &setSeed}});
    lua_State* lua = love.sandbox.lua();
    make<GeneratorObject>(lua, {{}, std::bit_cast<std::uint64_t>(static_cast<double>(love.host.seed()))});
    lua_setfield(lua, LUA_REGISTRYINDEX, sharedGenerator);
}

} // namespace framewise::love
