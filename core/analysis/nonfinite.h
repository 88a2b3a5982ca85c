#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

namespace framewise {

/// The statement that first made a NaN or an infinity.
struct NonFinite {
    Cursor cursor;
    /// In the script; 0 for an input.
    int line = 0;
    QString message;
    QString file;

    Problem problem() const { return Problem::at({file, line}, message); }
};

/// Looks through a run's suspect frames, each one once.
class NonFiniteFinder
{
public:
    /// The first such statement up to this frame.
    std::optional<NonFinite> find(Run& run, int lastFrame);
    /// For when the run's inputs have changed from this frame on.
    void forgetFrom(int frame);

private:
    /// The frames before this one have been looked at.
    int m_next = 0;
    std::optional<NonFinite> m_found;
};

} // namespace framewise
