// LuaJIT's `bit`, which works on 32 bits with a sign.

#include "core/run/love/api.h"

#include <QtEndian>

#include <bit>

namespace framewise::love {
namespace {

std::uint32_t bitsAt(lua_State* lua, int index)
{
    const double wrapped = std::fmod(std::nearbyint(luaL_checknumber(lua, index)), 0x1p32);
    return std::isnan(wrapped) ? 0 : static_cast<std::uint32_t>(static_cast<std::int64_t>(wrapped));
}

unsigned shiftAt(lua_State* lua)
{
    return bitsAt(lua, 2) % 32;
}

int giveBits(lua_State* lua, std::uint32_t bits)
{
    return give(lua, static_cast<double>(static_cast<std::int32_t>(bits)));
}

template <typename Operation>
int foldBits(lua_State* lua)
{
    std::uint32_t bits = bitsAt(lua, 1);
    for (int argument = 2; argument <= lua_gettop(lua); ++argument)
        bits = Operation()(bits, bitsAt(lua, argument));
    return giveBits(lua, bits);
}

int toHex(lua_State* lua)
{
    constexpr int most = 8;
    const int digits = wholeAt(lua, 2, most);
    const QString text =
        QString::number(bitsAt(lua, 1), 16).rightJustified(most, u'0').right(std::abs(digits));
    return give(lua, digits < 0 ? text.toUpper() : text);
}

} // namespace

void addBits(Love& love)
{
    addToLibrary(
        love, "bit",
        {{"band", &foldBits<std::bit_and<>>},
         {"bor", &foldBits<std::bit_or<>>},
         {"bxor", &foldBits<std::bit_xor<>>},
         {"tohex", &toHex},
         {"tobit", [](L* lua) { return giveBits(lua, bitsAt(lua, 1)); }},
         {"bnot", [](L* lua) { return giveBits(lua, ~bitsAt(lua, 1)); }},
         {"bswap", [](L* lua) { return giveBits(lua, qbswap(bitsAt(lua, 1))); }},
         {"lshift", [](L* lua) { return giveBits(lua, bitsAt(lua, 1) << shiftAt(lua)); }},
         {"rshift", [](L* lua) { return giveBits(lua, bitsAt(lua, 1) >> shiftAt(lua)); }},
         {"arshift",
          [](L* lua) {
              return giveBits(
                  lua, static_cast<std::uint32_t>(static_cast<std::int32_t>(bitsAt(lua, 1)) >> shiftAt(lua)));
          }},
         {"rol",
          [](L* lua) { return giveBits(lua, std::rotl(bitsAt(lua, 1), static_cast<int>(shiftAt(lua)))); }},
         {"ror",
          [](L* lua) { return giveBits(lua, std::rotr(bitsAt(lua, 1), static_cast<int>(shiftAt(lua)))); }}});
}

} // namespace framewise::love
