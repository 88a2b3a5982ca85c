#pragma once

#include <cstdint>

namespace framewise::platform {

/// Offers `place` addresses that end in `lowBits`, each 4 GB below the last, starting under `usual`,
/// which is where the system put a mapping by itself. Returns the first that it takes, or null.
template <typename Place>
void* placeBelow(const void* usual, std::uint32_t lowBits, Place place)
{
    constexpr std::uint64_t mostTries = 1024;
    const std::uint64_t top = static_cast<std::uint64_t>(reinterpret_cast<std::uintptr_t>(usual)) >> 32U;
    for (std::uint64_t below = 1; below < top && below <= mostTries; ++below) {
        const auto address = static_cast<std::uintptr_t>(((top - below) << 32U) | lowBits);
        void* wanted = reinterpret_cast<void*>(address); // NOLINT(performance-no-int-to-ptr)
        if (place(wanted))
            return wanted;
    }
    return nullptr;
}

} // namespace framewise::platform
