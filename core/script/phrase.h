#pragma once

#include <QString>

#include <type_traits>

namespace framewise {

/// The pattern with %1, %2 and so on filled in, all at once. `QString::arg` in a chain would fill in a
/// "%2" inside the first text too, and formulas such as `frame%2` have those.
template <typename... Parts>
QString phrase(const QString& pattern, const Parts&... parts)
{
    const auto asText = []<typename Part>(const Part& part) {
        if constexpr (std::is_arithmetic_v<Part>)
            return QString::number(part);
        else
            return QString(part);
    };
    return pattern.arg(asText(parts)...);
}

} // namespace framewise
