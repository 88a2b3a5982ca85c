#include "core/python/library/twister.h"

#include <algorithm>

namespace framewise::python {

void Twister::seedWord(std::uint32_t seed)
{
    words[0] = seed;
    for (std::uint32_t i = 1; i < size; ++i)
        words[i] = 1812433253U * (words[i - 1] ^ (words[i - 1] >> 30)) + i;
    used = size;
}

void Twister::seedWords(std::span<const std::uint32_t> key)
{
    seedWord(19650218U);
    std::uint32_t place = 1;
    const auto stir = [&](std::uint32_t factor, std::uint32_t addend) {
        const std::uint32_t before = words[place - 1];
        words[place] = (words[place] ^ ((before ^ (before >> 30)) * factor)) + addend;
        if (++place == size) {
            words.front() = words.back();
            place = 1;
        }
    };
    const auto length = static_cast<std::uint32_t>(key.size());
    for (std::uint32_t i = 0; i < std::max(size, length); ++i)
        stir(1664525U, key[i % length] + i % length);
    for (std::uint32_t i = 1; i < size; ++i)
        stir(1566083941U, 0U - place);
    words[0] = 0x80000000U;
}

std::uint32_t Twister::next()
{
    if (used >= size) {
        for (std::uint32_t i = 0; i < size; ++i) {
            const std::uint32_t joined = (words[i] & 0x80000000U) | (words[(i + 1) % size] & 0x7FFFFFFFU);
            words[i] = words[(i + 397) % size] ^ (joined >> 1) ^ ((joined & 1U) != 0 ? 0x9908B0DFU : 0U);
        }
        used = 0;
    }
    std::uint32_t word = words[used++];
    word ^= word >> 11;
    word ^= (word << 7) & 0x9D2C5680U;
    word ^= (word << 15) & 0xEFC60000U;
    return word ^ (word >> 18);
}

double Twister::nextDouble()
{
    const std::uint64_t high = next() >> 5;
    const std::uint64_t low = next() >> 6;
    return static_cast<double>((high << 26) | low) * 0x1p-53;
}

} // namespace framewise::python
