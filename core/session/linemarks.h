#pragma once

#include "core/session/session.h"

#include <QSet>

namespace framewise {

/// What the cursor's frame has done to each line of the script so far.
struct LineMarks {
    struct Result {
        QString text;
        std::optional<Quantity> quantity;
        bool operator==(const Result&) const = default;
    };
    /// By line: what its statements last came to.
    QMap<int, Result> results;
    /// Lines that the frame has passed over.
    QSet<int> skipped;
    /// The lines of the current statement; 0 if there is none in the script.
    int first = 0;
    int last = 0;

    bool operator==(const LineMarks&) const = default;
};

/// `file` is as in a `SourceLine`.
LineMarks lineMarksOf(const Session& session, const QString& file = {});

} // namespace framewise
