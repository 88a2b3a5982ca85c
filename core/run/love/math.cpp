// love.math. Its random numbers come from the run's seed, and are not LÖVE's own.

#include "core/run/love/api.h"

#include <bit>
#include <numbers>

namespace framewise::love {
namespace {

// Random numbers and noise both come from SplitMix64.
constexpr std::uint64_t goldenStep = 0x9E3779B97F4A7C15U;

/// Mixes the bits into a number from 0 up to 1.
double scrambled(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

struct GeneratorObject : ScriptObject {
    static constexpr const char* name = "RandomGenerator";
    std::uint64_t state = 0;
    std::array<double, 2> seed{};
};

/// The registry key of the generator that `love.math.random` uses.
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

/// Seeds the generator from one number, or from a low and a high one.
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

// love.math.noise. As in LÖVE it is simplex noise in one and two dimensions and Perlin's in more, so that its
// hills are as wide and as high. Which slope each point of the lattice has is Framewise's own choice.

/// A number below `choices` for a point of the lattice.
unsigned choiceAt(std::span<const double> point, unsigned choices)
{
    std::uint64_t hash = 1;
    for (const double coordinate : point)
        hash = std::rotl(hash * goldenStep, 17) ^ std::bit_cast<std::uint64_t>(coordinate + 0.0);
    return static_cast<unsigned>(scrambled(hash) * choices);
}

double fourthPower(double number)
{
    return number * number * number * number;
}

// Each of these is between about -1 and 1.

double noiseOnLine(double x)
{
    double sum = 0;
    for (const double point : {std::floor(x), std::floor(x) + 1}) {
        const unsigned choice = choiceAt({&point, 1}, 16);
        const double slope = (choice % 8 + 1) * (choice < 8 ? 1.0 : -1.0);
        sum += fourthPower(1 - (x - point) * (x - point)) * slope * (x - point);
    }
    return 0.395 * sum;
}

double noiseOnPlane(double x, double y)
{
    // Slanting the axes makes squares of the pairs of equal-sided triangles.
    constexpr double slant = (std::numbers::sqrt3 - 1) / 2;
    constexpr double unslant = (3 - std::numbers::sqrt3) / 6;
    const QPointF cell(std::floor(x + (x + y) * slant), std::floor(y + (x + y) * slant));
    double sum = 0;
    // The one of a square's corners that is not in the triangle is too far away to count.
    for (const QPointF corner : {cell, cell + QPointF(1, 0), cell + QPointF(0, 1), cell + QPointF(1, 1)}) {
        const double shift = (corner.x() + corner.y()) * unslant;
        const QPointF step(x - corner.x() + shift, y - corner.y() + shift);
        const unsigned choice = choiceAt(std::array{corner.x(), corner.y()}, 8);
        const QPointF slope(choice % 2 == 0 ? 1 : -1, choice / 2 % 2 == 0 ? 2 : -2);
        sum += fourthPower(std::fmax(0.5 - QPointF::dotProduct(step, step), 0)) *
               QPointF::dotProduct(choice < 4 ? slope : slope.transposed(), step);
    }
    return 45.23 * sum;
}

double noiseInSpace(std::span<const double> place)
{
    const auto dimensions = static_cast<unsigned>(place.size());
    double sum = 0;
    for (unsigned corner = 0; corner < 1U << dimensions; ++corner) {
        std::array<double, 4> point{};
        for (unsigned axis = 0; axis < dimensions; ++axis)
            point[axis] = std::floor(place[axis]) + (corner >> axis) % 2;
        // The slope is level along one axis, and goes up or down along each of the others.
        const unsigned choice = choiceAt(point, dimensions << dimensions);
        double weight = 1;
        double height = 0;
        for (unsigned axis = 0; axis < dimensions; ++axis) {
            const double step = place[axis] - point[axis];
            const double nearness = 1 - std::abs(step);
            weight *= nearness * nearness * nearness * (nearness * (nearness * 6 - 15) + 10);
            height += axis == choice >> dimensions ? 0 : (choice >> axis) % 2 == 0 ? step : -step;
        }
        sum += weight * height;
    }
    return (dimensions == 3 ? 0.936 : 0.87) * sum;
}

int noise(lua_State* lua)
{
    std::array<double, 4> place{};
    const int dimensions = std::clamp(lua_gettop(lua), 1, 4);
    for (int axis = 0; axis < dimensions; ++axis)
        place[axis] = luaL_checknumber(lua, axis + 1);
    Sandbox::of(lua).charge(std::int64_t{4} << dimensions);
    const double height = dimensions == 1 ? noiseOnLine(place[0])
                          : dimensions == 2
                              ? noiseOnPlane(place[0], place[1])
                              : noiseInSpace(std::span(place).first(static_cast<std::size_t>(dimensions)));
    return give(lua, std::clamp(height / 2 + 0.5, 0.0, 1.0));
}

} // namespace

void addMath(Love& love)
{
    const Functions drawing{{"random", &random}, {"randomNormal", &randomNormal}};
    addFunctions(love, "math", drawing);
    addFunctions(love, "math",
                 {{"setRandomSeed", &setSeed},
                  {"noise", &noise},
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
