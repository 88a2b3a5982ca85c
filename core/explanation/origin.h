#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

namespace framewise {

/// Where a value that a statement read came from, as far as its own frame can tell.
struct Origin {
    /// The statement that gave it, or with `variable` or `test`, where to look back from.
    Cursor cursor;
    /// Look for the last change to this.
    std::optional<Path> variable;
    /// Look for the last statement that passes this.
    std::function<bool(const Execution&)> test;
};

/// Statements count from 1. Nothing for a value that no statement gave, such as a library function's.
std::optional<Origin> originOf(const Explanation& explanation, int statement, int operand);

/// For a statement that gave a variable a field's value, perhaps only by naming its table: the one that put
/// the value into that table, if the frame has it.
int statementThatSet(const Explanation& explanation, int statement, TableRef table, const Value& key);

} // namespace framewise
