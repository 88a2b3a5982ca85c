#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

namespace framewise {

/// What every pane shows: the cursor, and the run as it stands there.
struct Moment {
    Cursor cursor;
    State state;
    /// Null while a long frame is being played, when there is no time to explain it.
    ExplanationPointer explanation;
    /// The statements that stepping stops at, counted from 1.
    std::vector<int> stops;
    /// For a program that uses LÖVE: the latest frame to have started drawing, and how many calls it has
    /// made.
    ScreenPointer screen;
    std::size_t callsMade = 0;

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

/// Gives a moment its screen, for its cursor.
void findScreen(Moment& moment, Run& run);

} // namespace framewise
