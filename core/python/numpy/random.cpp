// The draws from which `numpy.random` makes the others. After `seed`, they are numpy's own.
#include "core/python/library/twister.h"
#include "core/python/numpy/array.h"
#include "core/run/host/host.h"

#include <cmath>

namespace framewise::python::numpy {
namespace {

struct Generator {
    Twister twister;
    bool isSeeded = false;
    /// Normal numbers come in pairs.
    std::optional<double> spareNormal;

    void seed(std::uint32_t word)
    {
        twister.seedWord(word);
        isSeeded = true;
        spareNormal.reset();
    }

    /// Marsaglia's polar method.
    double nextNormal()
    {
        if (spareNormal)
            return *std::exchange(spareNormal, std::nullopt);
        while (true) {
            const double x = 2 * twister.nextDouble() - 1;
            const double y = 2 * twister.nextDouble() - 1;
            if (const double square = x * x + y * y; square > 0 && square < 1) {
                const double factor = std::sqrt(-2 * std::log(square) / square);
                spareNormal = factor * x;
                return factor * y;
            }
        }
    }

    std::uint64_t nextUpTo(std::uint64_t most)
    {
        const std::uint64_t mask = std::bit_ceil(most + 1) - 1;
        while (most > 0) {
            std::uint64_t bits = twister.next();
            if (most > std::numeric_limits<std::uint32_t>::max())
                bits = bits << 32U | twister.next();
            if ((bits & mask) <= most)
                return bits & mask;
        }
        return 0;
    }
};

/// Until the program seeds it, it goes by the run's seed.
Generator& generatorOf(lua_State* lua)
{
    auto& generator = stateOf<Generator>(lua, "numpy.random");
    if (!generator.isSeeded)
        generator.seed(hostOf(lua) ? static_cast<std::uint32_t>(hostOf(lua)->seed()) : 0);
    return generator;
}

int seed(lua_State* lua)
{
    Generator& generator = generatorOf(lua);
    const Integer word = isGiven(lua, 1) ? checkInt(lua, 1) : generator.twister.next();
    if (!std::in_range<std::uint32_t>(word))
        raiseError(lua, "ValueError", "Seed must be between 0 and 2**32 - 1");
    generator.seed(static_cast<std::uint32_t>(word));
    return pushNone(lua);
}

template <typename Draw>
int pushDrawn(lua_State* lua, Type type, int sizeArgument, const Draw& draw)
{
    Tensor items(lua, type, isGiven(lua, sizeArgument) ? checkExtents(lua, sizeArgument) : Extents());
    Generator& generator = generatorOf(lua);
    for (int left = items.shape.count(); left > 0; --left)
        items.cells.append(draw(generator));
    return pushTensor(lua, items);
}

int randomFloats(lua_State* lua)
{
    return pushDrawn(lua, Type::Float, 1,
                     [](Generator& generator) { return generator.twister.nextDouble(); });
}

int randomNormals(lua_State* lua)
{
    return pushDrawn(lua, Type::Float, 1, std::mem_fn(&Generator::nextNormal));
}

int randomInts(lua_State* lua)
{
    const auto read = [lua](int argument) {
        return static_cast<Integer>(converted(lua, Type::Whole, checkFloat(lua, argument)));
    };
    const Integer low = isGiven(lua, 2) ? read(1) : 0;
    const Integer high = read(isGiven(lua, 2) ? 2 : 1);
    if (low >= high)
        raiseError(lua, "ValueError", isGiven(lua, 2) ? "low >= high" : "high <= 0");
    return pushDrawn(lua, Type::Whole, 3, [=](Generator& generator) {
        return static_cast<double>(low + static_cast<Integer>(generator.nextUpTo(high - low - 1)));
    });
}

} // namespace

const Part& randomPart()
{
    static const Part part{.functions = {
                               {"_seed(seed=)", seed},
                               {"_random(size=)", randomFloats},
                               {"_standard_normal(size=)", randomNormals},
                               {"_randint(low, high=, size=)", randomInts},
                           }};
    return part;
}

} // namespace framewise::python::numpy
