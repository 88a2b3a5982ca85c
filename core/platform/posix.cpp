#include "core/platform/placement.h"
#include "core/platform/system.h"

#include <QSysInfo>

#include <clocale>
#include <ctime>
#include <sys/mman.h>
#ifdef __APPLE__
#include <xlocale.h>
#endif

namespace framewise::platform {

void* mapPages(std::size_t bytes, std::uint32_t lowBits)
{
    const auto map = [bytes](void* hint) {
        void* pages = mmap(hint, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        return pages == MAP_FAILED ? nullptr : pages;
    };
    void* usual = map(nullptr);
    void* placed = placeBelow(usual, lowBits, [&](void* wanted) {
        void* pages = map(wanted);
        if (pages && pages != wanted)
            unmapPages(pages, bytes);
        return pages == wanted;
    });
    if (!placed)
        return usual;
    unmapPages(usual, bytes);
    return placed;
}

void unmapPages(void* pages, std::size_t bytes)
{
    munmap(pages, bytes);
}

std::chrono::nanoseconds threadTime()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

CLocale::CLocale()
{
    static auto* const plain = newlocale(LC_ALL_MASK, "C", nullptr);
    m_previous = uselocale(plain);
}

CLocale::~CLocale()
{
    uselocale(static_cast<locale_t>(m_previous));
}

QString computerInLocks()
{
    return QSysInfo::machineHostName();
}

std::vector<std::string> arguments(int argc, char** argv)
{
    return {argv, argv + argc};
}

void attachConsole() {}

} // namespace framewise::platform
