#pragma once

#include "core/python/tree.h"
#include "core/script/probes.h"

namespace framewise::python {

/// How one of a program's files is compiled. These are the arguments of `Guest::compile`.
struct ChunkOptions {
    std::int64_t firstNumber = 0;
    bool isInput = false;
    std::vector<std::string> outerLocals;
    Unprobed unprobed;
};

/// Writes a chunk as `withProbes` does, on the file's own lines. Its top level takes the module to run in, or
/// else runs in the main one.
std::string programToLua(const Tree& tree, const ChunkOptions& options);
/// Writes a chunk with no probes, which takes the helpers and returns the top level.
std::string libraryToLua(const Tree& tree);

} // namespace framewise::python
