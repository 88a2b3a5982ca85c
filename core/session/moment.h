#pragma once

#include "core/analysis/comparison.h"

namespace framewise {

/// What every pane shows: the cursor, and the run as it stands there.
struct Moment {
    Cursor cursor;
    State state;
    /// The explanation of the cursor's frame. It is null while a long frame is being played, when there is no
    /// time to explain it.
    ExplanationPointer explanation;
    /// The statements that stepping stops at, counted from 1.
    std::vector<int> stops;
    /// The screen of the latest frame to have started drawing, and how many drawing calls it has made. Only a
    /// framework with a screen has these.
    ScreenPointer screen;
    std::size_t callsMade = 0;
    /// The pinned run at the same time and the same statement, if it has such a moment.
    std::optional<Counterpart> pinned;

    /// The statement that has just run; null at a frame's end.
    const Execution* execution() const
    {
        return cursor.atEnd() ? nullptr : &explanation->executions[cursor.statement - 1];
    }
    /// How many of the frame's statements have run.
    int executed() const { return !explanation ? 0 : std::min(cursor.statement, explanation->size()); }
    bool failed() const { return explanation && explanation->error; }
    /// The last frame that has run to its end.
    int lastWholeFrame() const
    {
        const bool whole =
            !failed() && (cursor.atEnd() || (cursor.statement == explanation->size() &&
                                             explanation->coverage == Explanation::Coverage::Whole));
        return whole ? cursor.frame : cursor.frame - 1;
    }
};

} // namespace framewise
