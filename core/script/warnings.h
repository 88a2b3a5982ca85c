#pragma once

#include "core/script/program.h"

namespace framewise {

/// What is valid Lua but almost surely does not do what its author meant, in the order of its lines.
std::vector<Problem> warningsAbout(const Program& program);

/// For a function that runs without probes.
QString unprobedCode();

} // namespace framewise
