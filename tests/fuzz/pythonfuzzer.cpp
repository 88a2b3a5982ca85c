// Tries Python's parser, its compiler, its advice and a short run.

#include "tests/fuzz/tryscript.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    framewise::tryScript(data, size, framewise::Language::python());
    return 0;
}
