#pragma once

#include "core/session/viewstate.h"

/// Which lines of the main script are worth a class's attention. Lines count from 1.
namespace framewise {

/// Those that the step names, or else the lesson's focus and all that differs from the lesson's script. Empty
/// if neither names any, and all lines count.
QSet<int> linesThatMatter(const Session& session, const ViewState& view, const QString& script);

/// Lines that one row stands for.
struct Fold {
    int first = 0;
    int last = 0;
    /// The one whose row that is.
    int standIn = 0;

    bool operator==(const Fold&) const = default;
};

/// Every stretch of other lines that is long enough to be worth folding.
QList<Fold> foldsAround(const QSet<int>& shown, const QStringList& lines);

/// The line, and its neighbours as far as the next blank line each way.
QSet<int> paragraphOf(int line, const QStringList& lines);

} // namespace framewise
