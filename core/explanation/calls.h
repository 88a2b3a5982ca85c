#pragma once

#include "core/explanation/explanation.h"

/// Where in the program's calls a statement ran. Statements count from 1.
namespace framewise {

struct LocalValue {
    std::string name;
    Value value;
    /// The value that the local held before, if this very statement changed it.
    std::optional<Value> before;
};

/// The function's parameters and locals that are in scope once the statement has run, as they were declared.
std::vector<LocalValue> localsAt(const Explanation& explanation, int statement);

/// The functions that were running, the outermost first.
QStringList callChainAt(const Explanation& explanation, int statement);

} // namespace framewise
