#pragma once

#include <algorithm>

namespace framewise {

/// The index of a token, an expression, a statement or a local that is not there.
inline constexpr int none = -1;

/// The index of the first item that passes the test, or `none`.
template <typename Items, typename Test>
int indexWhere(const Items& items, Test test)
{
    const auto found = std::ranges::find_if(items, test);
    return found == items.end() ? none : static_cast<int>(found - items.begin());
}

} // namespace framewise
