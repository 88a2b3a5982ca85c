#pragma once

#include "core/explanation/explanation.h"

#include <QSet>

namespace framewise {

/// The last execution so far of each of the script's statements. They lie in one array, so this keeps them in
/// order.
using LatestExecutions = std::map<const Statement*, const Execution*>;

/// The lines that the frame has passed over. One counts only once the frame is past it, so that dimming it
/// gives away nothing.
QSet<int> skippedLines(const Explanation& explanation, const Program& file, const LatestExecutions& executed,
                       bool frameIsOver);

} // namespace framewise
