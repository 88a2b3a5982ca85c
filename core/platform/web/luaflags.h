#pragma once

#include <cmath>
#include <cstdlib>

/// The flags that a processor would raise. The build puts this file ahead of each of Lua's own, with
/// FRAMEWISE_IN_LUA defined.
namespace framewise::platform::luaflags {

inline constexpr int nan = 1;
inline constexpr int infinity = 2;
inline int raised = 0;

inline double noted(double result, double first = 0, double second = 0)
{
    if (std::isfinite(result)) [[likely]]
        return result;
    if (std::isnan(result))
        raised |= std::isnan(first) || std::isnan(second) ? 0 : nan;
    else
        raised |= std::isfinite(first) && std::isfinite(second) ? infinity : 0;
    return result;
}

inline double called(double (*function)(double), double argument)
{
    return noted(function(argument), argument);
}

inline double called(double (*function)(double, double), double first, double second)
{
    return noted(function(first, second), first, second);
}

} // namespace framewise::platform::luaflags

#ifdef FRAMEWISE_IN_LUA
#include <math.h>
#include <stdlib.h>

#define luai_numadd(L, a, b) framewise::platform::luaflags::noted((a) + (b), a, b)
#define luai_numsub(L, a, b) framewise::platform::luaflags::noted((a) - (b), a, b)
#define luai_nummul(L, a, b) framewise::platform::luaflags::noted((a) * (b), a, b)
#define luai_numdiv(L, a, b) framewise::platform::luaflags::noted((a) / (b), a, b)
#define luai_numpow(L, a, b) framewise::platform::luaflags::noted((b) == 2 ? (a) * (a) : pow(a, b), a, b)
// Lua has these only if it finds no luai_numadd.
#define luai_numunm(L, a) (-(a))
#define luai_numeq(a, b) ((a) == (b))
#define luai_numlt(a, b) ((a) < (b))
#define luai_numle(a, b) ((a) <= (b))
#define luai_numgt(a, b) ((a) > (b))
#define luai_numge(a, b) ((a) >= (b))
#define luai_numisnan(a) (!luai_numeq((a), (a)))

#define acos(x) framewise::platform::luaflags::called(acos, x)
#define asin(x) framewise::platform::luaflags::called(asin, x)
#define cos(x) framewise::platform::luaflags::called(cos, x)
#define exp(x) framewise::platform::luaflags::called(exp, x)
#define fmod(x, y) framewise::platform::luaflags::called(fmod, x, y)
#define log(x) framewise::platform::luaflags::called(log, x)
#define log10(x) framewise::platform::luaflags::called(log10, x)
#define log2(x) framewise::platform::luaflags::called(log2, x)
#define pow(x, y) framewise::platform::luaflags::called(pow, x, y)
#define sin(x) framewise::platform::luaflags::called(sin, x)
#define sqrt(x) framewise::platform::luaflags::called(sqrt, x)
#define strtod(text, end) framewise::platform::luaflags::noted(strtod(text, end))
#define tan(x) framewise::platform::luaflags::called(tan, x)
#endif
