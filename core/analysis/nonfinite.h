#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

namespace framewise {

/// The statement that first made a NaN or an infinity.
struct NonFinite {
    Cursor cursor;
    /// Its line is 0 if the statement is an input.
    Problem problem;
};

/// Looks through a run's suspect frames, each one once.
class NonFiniteFinder
{
public:
    /// Finds the first statement, up to this frame, that made a NaN or an infinity.
    std::optional<NonFinite> find(Run& run, int lastFrame);
    /// Forgets what was found from this frame on. Call it when the run's inputs have changed there.
    void forgetFrom(int frame);

private:
    /// The frames before this one have been looked at.
    int m_next = 0;
    std::optional<NonFinite> m_found;
};

} // namespace framewise
