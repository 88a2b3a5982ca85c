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
    /// What the statements on each line last came to.
    QMap<int, Result> results;
    /// Lines that the frame has passed over.
    QSet<int> skipped;
    /// The first and last lines of the current statement. They are 0 if the script has no current statement.
    int first = 0;
    int last = 0;

    bool operator==(const LineMarks&) const = default;
};

/// The marks for one file, which is named as in a `SourceLine`.
LineMarks lineMarksOf(const Session& session, const QString& file = {});

} // namespace framewise
