#pragma once

// This comes before <compare>, which moc cannot read otherwise.
#include <QtGlobal>

#include <compare>
#include <limits>

namespace framewise {

/// The state after some of a frame's statements, or at its end.
struct Cursor {
    static constexpr int frameEnd = std::numeric_limits<int>::max();
    /// Asks for the cursor after the frame's inputs, however many statements they take.
    static constexpr int afterInputs = -1;

    int frame = 0;
    /// How many of the frame's statements have run. It is at least 1, or else one of the constants above.
    int statement = frameEnd;

    bool atEnd() const { return statement == frameEnd; }
    auto operator<=>(const Cursor&) const = default;
};

} // namespace framewise
