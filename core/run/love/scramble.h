#pragma once

#include <cstdint>

/// SplitMix64, for random numbers and for noise.
namespace framewise::love {

inline constexpr std::uint64_t goldenStep = 0x9E3779B97F4A7C15U;

/// From 0 up to 1.
inline double scrambled(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
    return static_cast<double>((bits ^ (bits >> 31U)) >> 11U) * 0x1p-53;
}

} // namespace framewise::love
