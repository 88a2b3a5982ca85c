#pragma once

#include "core/script/program.h"

#include <QStringList>

namespace framewise {

/// Rewords an error from Lua's compiler to name the likely cause and its fix, at the line to mend.
Problem adviseOnSyntax(const std::string& source, const Problem& fromLua);

/// Rewords an error that Lua raised while running. `known` holds the names that exist, with library
/// functions as "math.cos" and table fields as ".x".
QString adviseOnRuntime(const QString& fromLua, const QStringList& known);

/// " Did you mean “gravity”?" if a candidate is a likely misspelling of the word; otherwise empty.
QString suggestion(const QString& word, const QStringList& candidates);

} // namespace framewise
