#pragma once

#include "core/script/program.h"

namespace framewise::python {

/// Adds advice to one of the parser's errors, such as "SyntaxError: invalid syntax", and moves it to the line
/// to mend.
Problem adviseOnSyntax(const std::string& source, const Problem& fromParser);
/// Puts an exception that nothing caught, such as "NameError: name 'x' is not defined", in a beginner's
/// words. `known` holds the names that exist, with attributes as ".x".
Problem adviseOnException(const Problem& raised, const Program& program, const QStringList& known);
/// What is valid Python but almost surely does not do what its author meant, in the order of its lines.
std::vector<Problem> warningsAbout(const Program& program);

} // namespace framewise::python
