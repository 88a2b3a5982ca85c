#pragma once

#include "core/script/project.h"

namespace framewise {

/// Lua's `Language::warningsAbout`.
std::vector<Problem> luaWarningsAbout(const Program& program);
/// Gives the warnings the program's file, sorts them, and drops any that is repeated.
std::vector<Problem> inOrderOfLines(std::vector<Problem> warnings, const Program& program);

/// The warning for a function that runs without probes, and so cannot be stepped through.
QString unprobedCode();

/// What runs here but not as its author expects of LÖVE: callbacks that are never called, and what only
/// Lua 5.4 has. They are in the order of their lines.
std::vector<Problem> loveWarningsAbout(const Project& project, const Program& program);

} // namespace framewise
