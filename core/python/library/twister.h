#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace framewise::python {

/// The Mersenne Twister, MT19937. The standard library's has no way to be seeded as Python seeds it. This is
/// plain data, so it can lie in the arena. It must be seeded before it is used.
struct Twister {
    /// As `numpy.random.seed` does.
    void seedWord(std::uint32_t seed);
    /// As `random.seed` does, with an int's words from the lowest up. There must be at least one.
    void seedWords(std::span<const std::uint32_t> key);
    std::uint32_t next();
    /// From 0 up to but not including 1, with 53 random bits.
    double nextDouble();

    static constexpr std::uint32_t size = 624;
    std::array<std::uint32_t, size> words{};
    /// How many of the words have been given out.
    std::uint32_t used = size;
};

} // namespace framewise::python
