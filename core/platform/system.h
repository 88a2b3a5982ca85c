#pragma once

#include <QString>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

/// What each operating system does in its own way. posix.cpp and windows.cpp each hold all of it.
namespace framewise::platform {

/// Zeroed memory, or null. If the system allows it, the address's low 32 bits are `lowBits`, which
/// must be a multiple of 64 KB.
void* mapPages(std::size_t bytes, std::uint32_t lowBits);
void unmapPages(void* pages, std::size_t bytes);

/// How long the processor has worked for this thread. Other programs and sleep add nothing to it.
std::chrono::nanoseconds threadTime();

/// While one lives, the C library formats and compares for this thread as in the "C" locale.
class CLocale
{
public:
    CLocale();
    ~CLocale();
    Q_DISABLE_COPY(CLocale)

private:
    [[maybe_unused]] void* m_previous = nullptr;
};

/// The name that a QLockFile gives this computer.
QString computerInLocks();

/// The command line in UTF-8, before there is an application object to ask.
std::vector<std::string> arguments(int argc, char** argv);

/// Makes standard output and error reach the terminal that started the program, as UTF-8.
void attachConsole();

} // namespace framewise::platform
