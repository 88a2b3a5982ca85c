#include "core/python/library/library.h"
#include "core/run/host/host.h"

#include <cmath>

namespace framewise::python {
namespace {

double advanceProgramClock(lua_State* lua, double seconds)
{
    Host* host = hostOf(lua);
    return host ? host->spend(seconds) : 0;
}

template <bool isCalendar, bool inNanoseconds>
int readProgramClock(lua_State* lua)
{
    // Each reading takes a moment, since programs divide by the time that has passed, or wait for it to pass.
    constexpr double moment = 1e-5;
    const Host* host = hostOf(lua);
    const double seconds =
        advanceProgramClock(lua, moment) + static_cast<double>(isCalendar && host ? host->startTime() : 0);
    return inNanoseconds ? pushTruncated(lua, seconds * 1e9) : pushFloat(lua, seconds);
}

int sleepProgram(lua_State* lua)
{
    const double seconds = checkFloat(lua, 1);
    if (std::isnan(seconds))
        raiseError(lua, "ValueError", "Invalid value NaN (not a number)");
    if (seconds < 0)
        raiseError(lua, "ValueError", "sleep length must be non-negative");
    if (seconds * 1e9 >= 0x1p63)
        raiseError(lua, "OverflowError", "timestamp out of range for platform time_t");
    advanceProgramClock(lua, seconds);
    return pushNone(lua);
}

int skipSystemCommand(lua_State* lua)
{
    if (Host* host = hostOf(lua))
        host->noteSkipped(QObject::tr("Framewise runs no other programs, so os.system does nothing."));
    return pushInt(lua, 0);
}

} // namespace

void openTime(lua_State* lua)
{
    static const Builtins functions{
        {"time()", readProgramClock<true, false>},
        {"time_ns()", readProgramClock<true, true>},
        {"perf_counter()", readProgramClock<false, false>},
        {"perf_counter_ns()", readProgramClock<false, true>},
        {"monotonic()", readProgramClock<false, false>},
        {"monotonic_ns()", readProgramClock<false, true>},
        {"process_time()", readProgramClock<false, false>},
        {"process_time_ns()", readProgramClock<false, true>},
        {"sleep(secs)", sleepProgram},
    };
    define(lua, functions);
}

void openOs(lua_State* lua)
{
    static const Builtins functions{{"system(command)", skipSystemCommand}};
    define(lua, functions);
}

} // namespace framewise::python
