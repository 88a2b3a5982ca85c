#pragma once

#include "core/analysis/answers.h"

namespace framewise {

/// Judges a sketch on what an examiner looks for: its start, its sign, whether it is straight or curved, its
/// crossings and its jumps. One that has at least half of those right earns that share, in quarters.
Credit creditForSketch(const PosedQuestion& posed, const QList<double>& drawn);

} // namespace framewise
