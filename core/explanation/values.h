#pragma once

#include "core/explanation/explanation.h"

namespace framewise {

/// One of the values that a statement worked out.
struct Worked {
    /// The expression that gave the value. It is `none` for the second and later results of a call.
    int expression = none;
    Value result;
};

/// The values that a statement returned, passed to a call, put in braces, or assigned among others, in the
/// order of the code. The one value that `Execution::result` gives is not among them.
std::vector<Worked> workedValues(const Execution& execution);

/// The value of any expression in the statement. There is none if it was not recorded, or is not one value.
std::optional<Value> recordedValue(const Execution& execution, int expression);

/// True for a call of anything but a library function with no side effects.
bool isImpureCall(const Execution& execution, int expression);

} // namespace framewise
