#pragma once

#include "core/script/program.h"

namespace framewise {

struct Token;

/// Rewords an error from Lua's compiler to name the likely cause and its fix, at the line to mend.
Problem adviseOnSyntax(const std::string& source, const Problem& fromLua);

/// Says what to write in place of another language's word or sign, or of its comment.
QString spellingAdvice(const QString& written, const QString& meant,
                       const Language& language = Language::lua());
QString commentAdvice(const Language& language = Language::lua());
/// If the symbol is a pasted character, or starts another language's sign, says what to type instead.
QString foreignSignAdvice(const std::vector<Token>& tokens, std::size_t at,
                          const Language& language = Language::lua());
/// If the token is a number with a unit after it, as in `a = -5 m/s`, says to leave that out; otherwise
/// empty.
QString unitAdvice(const std::vector<Token>& tokens, std::size_t at,
                   const Language& language = Language::lua());
/// If the token is the comma in what looks like `9,81`, says to write a point; otherwise empty.
QString decimalCommaAdvice(const std::vector<Token>& tokens, std::size_t comma,
                           const Language& language = Language::lua());

/// Gives " Did you mean “gravity”?" if a candidate is a likely misspelling of the word, and otherwise
/// nothing.
QString suggestion(const QString& word, const QStringList& candidates);

/// Rewords an error that Lua raised while running, in the user's language. `known` holds the names that
/// exist, with library functions as "math.cos" and table fields as ".x".
Problem adviseOnRuntime(Problem fromLua, const QStringList& known);

QString endlessRecursion();

} // namespace framewise
