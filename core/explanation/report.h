#pragma once

#include "core/explanation/explanation.h"
#include "core/run/formula.h"

namespace framewise {

/// The output of `framewise explain`, for a reader.
QString explanationText(const Explanation& explanation, Calculator& calculator);
/// The output of `framewise explain --json`.
QByteArray explanationJson(const Explanation& explanation, Calculator& calculator);

/// Words a change as "vy: 20 → −16", with each value as `text` writes it, or says what happened to a list.
QString changeText(const Change& change, const std::function<QString(const Value&)>& text,
                   const Language& language = Language::lua());

/// Why some or all of the frame's statements are missing; empty if none is.
QString describeCoverage(const Explanation& explanation);

/// Says what was cut off the numbers that a statement gave to a Rect.
QString droppedText(const Execution& execution);

} // namespace framewise
