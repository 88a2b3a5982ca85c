#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

namespace framewise {

/// Where a value that a statement read came from, as far as its own frame can tell.
struct Origin {
    /// The statement that gave it, or with `variable` or `matches`, where to look back from.
    Cursor cursor;
    /// If this is set, the origin is the last change to this variable.
    std::optional<Path> variable;
    /// If this is set, the origin is the last of the statements that it finds in a frame.
    std::function<std::vector<int>(const Explanation&)> matches;
    /// If set, only the frame that made this table or function can have a match.
    Identity made = 0;
};

/// Finds where an operand of a statement got its value. Statements count from 1. There is no origin for a
/// value that no statement gave, such as a library function's.
std::optional<Origin> originOf(const Explanation& explanation, int statement, int operand);
/// Finds what last set a name, which must be a variable or a local of the statement's own function. The
/// statement need not have read it.
std::optional<Origin> originOfHolder(const Explanation& explanation, int statement, int name);
/// These two find what last changed a table's field or its size, once `after` statements had run.
Origin originOfField(const Explanation& explanation, int after, TableRef table, const Value& key);
Origin originOfSize(const Explanation& explanation, int after, TableRef table);
Origin originOfFunction(const Explanation& explanation, Identity function);

/// The statement that made a call, which comes after the call's own; 0 if it never ended, or there is none.
int callerOf(const Explanation& explanation, int statement);
/// The statement that made a table or a function; 0 if the frame did not.
int makerOf(const Explanation& explanation, Identity identity);
/// The frame in which a table or a function was made, given one in which it exists.
int frameThatMade(Run& run, Identity identity, int latest);

/// A statement may give a variable a field's value just by naming the field's table. This finds the statement
/// that put the value into that table, if it is in the same frame.
int statementThatSet(const Explanation& explanation, int statement, TableRef table, const Value& key);

} // namespace framewise
