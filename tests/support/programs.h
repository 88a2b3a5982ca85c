#pragma once

#include <QString>

namespace framewise::test {

/// A script drawn from all of Lua's grammar, with random spacing and comments. It ends, raises no error,
/// and prints what it works out, at the top level and in `update`.
QString randomProgram(quint32 seed);

/// A program drawn from the Python that Framewise has. It prints what it works out, and the exceptions that
/// it catches. A few end with one that nothing catches.
QString randomPythonProgram(quint32 seed);

/// Writes a Python program out again from Framewise's tree, with brackets round every operation. An f-string
/// becomes a list of the values in it.
QString rewrittenFromTree(const QString& source);

} // namespace framewise::test
