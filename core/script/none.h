#pragma once

namespace framewise {

/// The index of a token, an expression, a statement or a local that is not there.
inline constexpr int none = -1;

} // namespace framewise
