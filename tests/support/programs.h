#pragma once

#include <QString>

namespace framewise::test {

/// A script drawn from all of Lua's grammar, with random spacing and comments. It ends, raises no error,
/// and prints what it works out, at the top level and in `update`.
QString randomProgram(quint32 seed);

} // namespace framewise::test
