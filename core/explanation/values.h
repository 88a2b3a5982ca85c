#pragma once

#include "core/explanation/explanation.h"

namespace framewise {

/// One of the values that a statement worked out.
struct Worked {
    /// None for the second and later results of a call.
    int expression = none;
    Value result;
};

/// In the order of the code: what it returned, passed to a call, put in braces, or assigned among others.
/// The one value that `Execution::result` gives is not among them.
std::vector<Worked> workedValues(const Execution& execution);

/// Of any expression in the statement; nothing if it was not recorded, or is not one value.
std::optional<Value> recordedValue(const Execution& execution, int expression);

/// True for a call of anything but a library function with no side effects.
bool isImpureCall(const Execution& execution, int expression);

} // namespace framewise
