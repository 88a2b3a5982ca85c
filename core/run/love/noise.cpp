// love.math.noise. As in LÖVE it is simplex noise in one and two dimensions and Perlin's in more, so that its
// hills are as wide and as high. Which slope each point of the lattice has is Framewise's own choice.

#include "core/run/love/api.h"
#include "core/run/love/scramble.h"

#include <bit>
#include <numbers>

namespace framewise::love {
namespace {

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

void addNoise(Love& love)
{
    addFunctions(love, "math", {{"noise", &noise}});
}

} // namespace framewise::love
