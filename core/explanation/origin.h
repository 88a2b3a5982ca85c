#pragma once

#include "core/explanation/cursor.h"
#include "core/explanation/explanation.h"

namespace framewise {

/// Where a value that a statement read came from, as far as its own frame can tell.
struct Origin {
    /// The statement that gave it, or with `variable` or `matches`, where to look back from.
    Cursor cursor;
    /// Look for the last change to this.
    std::optional<Path> variable;
    /// Look for the last of the statements that this finds in a frame.
    std::function<std::vector<int>(const Explanation&)> matches;
    /// If set, only the frame that made this table or function can have a match.
    Identity made = 0;
};

/// Statements count from 1. Nothing for a value that no statement gave, such as a library function's.
std::optional<Origin> originOf(const Explanation& explanation, int statement, int operand);
/// For a Name that is one of the statement's function's own locals, or a variable. It need not be a reading.
std::optional<Origin> originOfHolder(const Explanation& explanation, int statement, int name);
/// These two are for a table as it was once `after` statements had run.
Origin originOfField(const Explanation& explanation, int after, TableRef table, const Value& key);
Origin originOfSize(const Explanation& explanation, int after, TableRef table);
Origin originOfFunction(const Explanation& explanation, Identity function);

/// The statement that made a call, which comes after the call's own; 0 if it never ended, or there is none.
int callerOf(const Explanation& explanation, int statement);
/// The frame in which a table or a function was made, given one in which it exists.
int frameThatMade(Run& run, Identity identity, int latest);

/// For a statement that gave a variable a field's value, perhaps only by naming its table: the one that put
/// the value into that table, if the frame has it.
int statementThatSet(const Explanation& explanation, int statement, TableRef table, const Value& key);

} // namespace framewise
