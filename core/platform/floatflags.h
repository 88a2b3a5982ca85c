#pragma once

#include <cfenv>

#ifdef __EMSCRIPTEN__
#include "core/platform/web/luaflags.h"
#endif

/// The processor raises a flag whenever arithmetic makes a NaN or an infinity, in any variable, which is far
/// cheaper than looking at them all. WebAssembly has no flags, so there Lua is compiled to raise its own.
namespace framewise::platform {

#ifdef __EMSCRIPTEN__
inline constexpr int nanFlag = luaflags::nan;
inline constexpr int infinityFlags = luaflags::infinity;

inline void clearFloatFlags()
{
    luaflags::raised = 0;
}

inline int floatFlags()
{
    return luaflags::raised;
}
#else
inline constexpr int nanFlag = FE_INVALID;
inline constexpr int infinityFlags = FE_DIVBYZERO | FE_OVERFLOW;

inline void clearFloatFlags()
{
    std::feclearexcept(nanFlag | infinityFlags);
}

inline int floatFlags()
{
    return std::fetestexcept(nanFlag | infinityFlags);
}
#endif

} // namespace framewise::platform
