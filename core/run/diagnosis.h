#pragma once

#include "core/script/program.h"

namespace framewise {

class Machine;

/// Rewords a run-time error for a beginner, from the names that the machine held when it failed.
Problem diagnose(Machine& machine, const Problem& problem);

/// Explains an error about nil. It follows the value back through the assignments in the code, to a misspelt
/// name, a name under `love` that Framewise lacks, or a line that has not run yet. `known` is as for
/// `adviseOnRuntime`.
std::optional<Problem> sourceOfNil(const std::vector<ProgramPointer>& files, const Problem& fromLua,
                                   const QStringList& known);

} // namespace framewise
