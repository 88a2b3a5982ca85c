#include "core/run/hashseed.h"

#include <QtGlobal>
#include <lua.h>

#include <array>
#include <cstring>

namespace framewise {
namespace {

static_assert(LUA_VERSION_NUM == 504, "Lua 5.5 takes the seed as an argument of lua_newstate.");

/// How the record that Lua shares between its threads begins, in every release of 5.4.
struct SharedRecord {
    struct TaggedValue {
        lua_Integer value;
        unsigned char tag;
    };

    lua_Alloc allocate;
    void* owner;
    std::ptrdiff_t totalBytes;
    std::array<std::ptrdiff_t, 3> collector;
    void* strings;
    std::array<int, 2> stringCounts;
    TaggedValue registry;
    TaggedValue nil;
    unsigned seed;
};

/// Lua's first block holds that record. By its second, the seed is chosen and no string is hashed yet.
struct Birth {
    lua_Alloc allocate;
    void* owner;
    int blocks = 0;
    char* first = nullptr;
    std::size_t firstSize = 0;
};

void* watchBirth(void* watched, void* block, std::size_t oldSize, std::size_t newSize);

void replaceSeed(const Birth& birth)
{
    for (std::size_t at = 0; at + sizeof(SharedRecord) <= birth.firstSize; at += sizeof(void*)) {
        SharedRecord record{};
        std::memcpy(&record, birth.first + at, sizeof record);
        if (record.allocate == &watchBirth && record.owner == &birth &&
            record.totalBytes == static_cast<std::ptrdiff_t>(birth.firstSize)) {
            std::memset(birth.first + at + offsetof(SharedRecord, seed), 0, sizeof record.seed);
            return;
        }
    }
    qFatal("This build of Lua is not laid out as Lua 5.4 is.");
}

void* watchBirth(void* watched, void* block, std::size_t oldSize, std::size_t newSize)
{
    auto& birth = *static_cast<Birth*>(watched);
    void* result = birth.allocate(birth.owner, block, oldSize, newSize);
    ++birth.blocks;
    if (birth.blocks == 1) {
        birth.first = static_cast<char*>(result);
        birth.firstSize = newSize;
    } else if (birth.blocks == 2) {
        replaceSeed(birth);
    }
    return result;
}

} // namespace

lua_State* newRepeatableState(lua_Alloc allocate, void* owner)
{
    Birth birth{allocate, owner};
    lua_State* lua = lua_newstate(&watchBirth, &birth);
    lua_setallocf(lua, allocate, owner);
    return lua;
}

} // namespace framewise
