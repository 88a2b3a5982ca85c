#pragma once

#include "core/script/program.h"

#include <QStringList>

namespace framewise {

struct Token;

/// Rewords an error from Lua's compiler to name the likely cause and its fix, at the line to mend.
Problem adviseOnSyntax(const std::string& source, const Problem& fromLua);

/// If the token is the comma in what looks like `9,81`, says to write a point; otherwise empty.
QString decimalCommaAdvice(const std::vector<Token>& tokens, std::size_t comma);

/// " Did you mean “gravity”?" if a candidate is a likely misspelling of the word; otherwise empty.
QString suggestion(const QString& word, const QStringList& candidates);

} // namespace framewise
