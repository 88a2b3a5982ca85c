#pragma once

#include "core/script/program.h"

namespace framewise::python {

/// Puts one of the parser's errors, such as "SyntaxError: invalid syntax", in a beginner's words. Like the
/// next function, it keeps the error's type at the start of the message, and its line.
Problem adviseOnSyntax(const std::string& source, const Problem& fromParser);
/// Puts an exception that nothing caught, such as "NameError: name 'x' is not defined", in a beginner's
/// words. `known` holds the names that exist, with attributes as ".x".
Problem adviseOnException(const Problem& raised, const Program& program, const QStringList& known);
/// What is valid Python but almost surely does not do what its author meant, in the order of its lines.
std::vector<Problem> warningsAbout(const Program& program);

// These are warnings, and also the advice on the exceptions that the same mistakes can lead to.
std::vector<Problem> decimalCommasIn(const Program& program);
QString powerAdvice();
/// For a function that sets a name from outside. If that is no global, it is an outer function's.
QString globalAdvice(const QString& name, bool isGlobal);

} // namespace framewise::python
