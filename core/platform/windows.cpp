#include "core/platform/placement.h"
#include "core/platform/system.h"

#include <cstdio>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <shellapi.h>

namespace framewise::platform {

void* mapPages(std::size_t bytes, std::uint32_t lowBits)
{
    const auto map = [bytes](void* at) {
        return VirtualAlloc(at, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
    };
    void* usual = map(nullptr);
    void* placed = placeBelow(usual, lowBits, [&](void* wanted) { return map(wanted) != nullptr; });
    if (!placed)
        return usual;
    unmapPages(usual, bytes);
    return placed;
}

void unmapPages(void* pages, std::size_t /*bytes*/)
{
    VirtualFree(pages, 0, MEM_RELEASE);
}

std::chrono::nanoseconds threadTime()
{
    FILETIME created, ended, inKernel, inProgram;
    GetThreadTimes(GetCurrentThread(), &created, &ended, &inKernel, &inProgram);
    const auto ticks = (std::uint64_t{inProgram.dwHighDateTime} << 32U) | inProgram.dwLowDateTime;
    return std::chrono::nanoseconds(100 * ticks);
}

// Qt leaves the C library's locale alone on Windows, so it is "C" already.
CLocale::CLocale() = default;
CLocale::~CLocale() = default;

QString computerInLocks()
{
    return qEnvironmentVariable("COMPUTERNAME");
}

std::vector<std::string> arguments(int /*argc*/, char** /*argv*/)
{
    // What main() is given has been through the ANSI code page.
    int count = 0;
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> all;
    for (int i = 0; i < count; ++i) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, nullptr, 0, nullptr, nullptr);
        std::string& text = all.emplace_back(size - 1, '\0');
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, text.data(), size, nullptr, nullptr);
    }
    LocalFree(wide);
    return all;
}

void attachConsole()
{
    // A program with a window starts with no console. A stream that goes to a file or a pipe stays there.
    const auto isRedirected = [](DWORD stream) {
        const DWORD type = GetFileType(GetStdHandle(stream));
        return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
    };
    const bool keepsOutput = isRedirected(STD_OUTPUT_HANDLE);
    const bool keepsErrors = isRedirected(STD_ERROR_HANDLE);
    if (keepsOutput)
        _setmode(_fileno(stdout), _O_BINARY);
    if (keepsErrors)
        _setmode(_fileno(stderr), _O_BINARY);
    if (!AttachConsole(ATTACH_PARENT_PROCESS))
        return;
    SetConsoleOutputCP(CP_UTF8);
    if (!keepsOutput)
        std::freopen("CONOUT$", "w", stdout);
    if (!keepsErrors)
        std::freopen("CONOUT$", "w", stderr);
}

} // namespace framewise::platform
