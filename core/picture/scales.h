#pragma once

#include <cmath>

namespace framewise {

/// A round number of the form 1, 2 or 5 times a power of ten, at least this large.
inline double roundStep(double atLeast)
{
    const double power = std::pow(10, std::floor(std::log10(atLeast)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= atLeast)
            return factor * power;
    }
    return 10 * power;
}

} // namespace framewise
