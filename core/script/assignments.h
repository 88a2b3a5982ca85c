#pragma once

#include "core/script/syntax.h"

namespace framewise {

/// A variable, a field or a table's entry, and the expression that is written as its value.
struct Assigned {
    const Expression* target = nullptr;
    const Expression* value = nullptr;
};

/// Those of assignments, `local` statements and table constructors.
std::vector<Assigned> assignmentsIn(const Syntax& syntax);

} // namespace framewise
