#include "core/python/library/boxes.h"

#include "core/python/runtime/inner.h"
#include "core/python/runtime/runtime.h"
#include "core/run/chunks.h"

#include <cmath>

namespace framewise::python {
namespace {

/// How a box keeps its numbers. Its class says which in `_numbers_`.
enum class BoxNumbers : std::uint8_t { Whole = 1, Floats, AsGiven };
/// The table of a box's attributes has that under `stateKey`, with this added if the class is a program's
/// own.
constexpr Integer ofSubclass = 4;

constexpr std::array<const char*, 4> boxKeys{"\xFFx", "\xFFy", "\xFFw", "\xFFh"};

/// One number of a box: one of the stored four, and then so many halves of the side that starts there.
struct Edge {
    std::size_t stored = 0;
    int halves = 0;
};

struct BoxAttribute {
    std::string_view name;
    Edge first;
    /// A point or a size has two numbers.
    std::optional<Edge> second;
};

const BoxAttribute* boxAttribute(std::string_view name)
{
    constexpr Edge left{0, 0};
    constexpr Edge centreX{0, 1};
    constexpr Edge right{0, 2};
    constexpr Edge top{1, 0};
    constexpr Edge centreY{1, 1};
    constexpr Edge bottom{1, 2};
    constexpr Edge width{2, 0};
    constexpr Edge height{3, 0};
    static constexpr auto all = std::to_array<BoxAttribute>({{"x", left},
                                                             {"y", top},
                                                             {"left", left},
                                                             {"right", right},
                                                             {"top", top},
                                                             {"bottom", bottom},
                                                             {"centerx", centreX},
                                                             {"centery", centreY},
                                                             {"center", centreX, centreY},
                                                             {"w", width},
                                                             {"width", width},
                                                             {"h", height},
                                                             {"height", height},
                                                             {"size", width, height},
                                                             {"topleft", left, top},
                                                             {"midtop", centreX, top},
                                                             {"topright", right, top},
                                                             {"midleft", left, centreY},
                                                             {"midright", right, centreY},
                                                             {"bottomleft", left, bottom},
                                                             {"midbottom", centreX, bottom},
                                                             {"bottomright", right, bottom}});
    const auto* found = std::ranges::find(all, name, &BoxAttribute::name);
    return found == all.end() ? nullptr : found;
}

void noteDropped(lua_State* lua, double part)
{
    const Chunks* chunks = part == 0 ? nullptr : Runtime::of(lua).chunks();
    if (ProbeListener* listener = chunks ? chunks->listener() : nullptr)
        listener->fractionDropped(part);
}

/// A box on the stack. This pushes the table of its attributes, or else something that is no use.
class StackedBox
{
public:
    StackedBox(lua_State* lua, int index)
        : m_lua(lua), m_index(absolute(lua, index)), m_table(lua_gettop(lua) + 1)
    {
        if (lua_istable(lua, m_index) && lua_rawgeti(lua, m_index, guardedKey) == LUA_TTABLE)
            m_state = numberIn(lua, m_table, stateKey);
    }

    bool serves(bool hasBeenAsked) const { return m_state != 0 && (hasBeenAsked || m_state < ofSubclass); }

    void push(Edge edge) const
    {
        lua_getfield(m_lua, m_table, boxKeys.at(edge.stored));
        shift(edge, LUA_OPADD);
    }

    /// Pops the number.
    void set(Edge edge) const
    {
        keep();
        shift(edge, LUA_OPSUB);
        lua_setfield(m_lua, m_table, boxKeys.at(edge.stored));
        if (Sandbox::of(m_lua).observer()) {
            pushStr(m_lua, boxKeys.at(edge.stored) + 1);
            reportWrite(m_lua, m_index);
        }
    }

    /// The least and the greatest of its places along an axis.
    std::pair<double, double> reach(std::size_t axis) const
    {
        push({axis, 0});
        push({axis, 2});
        return std::minmax({lua_tonumber(m_lua, -2), lua_tonumber(m_lua, -1)});
    }

private:
    BoxNumbers numbers() const { return static_cast<BoxNumbers>(m_state % ofSubclass); }

    void shift(Edge edge, int operation) const
    {
        if (edge.halves == 0)
            return;
        lua_getfield(m_lua, m_table, boxKeys.at(edge.stored + 2));
        if (edge.halves == 1) {
            lua_pushinteger(m_lua, 2);
            lua_arith(m_lua, numbers() == BoxNumbers::Whole ? LUA_OPIDIV : LUA_OPDIV);
        }
        lua_arith(m_lua, operation);
    }

    /// Replaces the value on top of the stack by the number that the box keeps for it.
    void keep() const
    {
        // pygame's whole numbers have 32 bits.
        constexpr double largest = 0x1p31;
        const double given = isNumber(kindOf(m_lua, -1)) ? checkFloat(m_lua, -1) : noNumber;
        const bool isWhole =
            numbers() == BoxNumbers::Whole || (numbers() == BoxNumbers::AsGiven && lua_isinteger(m_lua, -1));
        if (isWhole ? !(std::abs(given) < largest) : !isNumber(kindOf(m_lua, -1)))
            raiseError(m_lua, "TypeError", "invalid rect assignment");
        lua_pop(m_lua, 1);
        isWhole ? lua_pushinteger(m_lua, static_cast<Integer>(given)) : lua_pushnumber(m_lua, given);
        if (isWhole)
            noteDropped(m_lua, given - std::trunc(given));
    }

    lua_State* m_lua;
    int m_index;
    int m_table;
    Integer m_state = 0;
};

/// Takes an object, and its x, y, width and height. It makes the object a box if it is not one yet.
int placeBox(lua_State* lua)
{
    if (kindOf(lua, 1) != Kind::Object)
        raiseError(lua, "TypeError", "an object is required");
    if (lua_rawgeti(lua, 1, guardedKey) == LUA_TNIL) {
        constexpr int entries = 5;
        lua_createtable(lua, 0, entries);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 1, guardedKey);
    }
    if (const int table = lua_gettop(lua); numberIn(lua, table, stateKey) == 0) {
        const Integer numbers =
            pushSpecial(lua, 1, "_numbers_") ? std::clamp<Integer>(lua_tointeger(lua, -1), 1, 3) : 1;
        pushClassOf(lua, 1);
        lua_rawgeti(lua, -1, membersKey);
        // A number that is refused must not leave the box without some of its four.
        for (const char* key : boxKeys) {
            lua_pushinteger(lua, 0);
            lua_setfield(lua, table, key);
        }
        setNumber(lua, table, stateKey,
                  numbers + (lua_getfield(lua, -1, "\xFF_numbers_") == LUA_TNIL ? ofSubclass : 0));
    }
    const StackedBox box(lua, 1);
    for (std::size_t stored = 0; stored < boxKeys.size(); ++stored) {
        lua_pushvalue(lua, static_cast<int>(stored) + 2);
        box.set({stored, 0});
    }
    lua_settop(lua, 1);
    return 1;
}

int makeBox(lua_State* lua)
{
    if (kindOf(lua, 1) != Kind::Class)
        raiseError(lua, "TypeError", "a class is required");
    pushInstance(lua, 1);
    lua_replace(lua, 1);
    return placeBox(lua);
}

int boxesOverlap(lua_State* lua)
{
    const StackedBox one(lua, 1);
    const StackedBox other(lua, 2);
    if (!one.serves(true) || !other.serves(true))
        return pushNone(lua);
    return pushBool(lua, std::ranges::all_of(std::array<std::size_t, 2>{0, 1}, [&](std::size_t axis) {
                        const auto [low, high] = one.reach(axis);
                        const auto [otherLow, otherHigh] = other.reach(axis);
                        return std::max(low, otherLow) < std::min(high, otherHigh);
                    }));
}

} // namespace

bool pushOfBox(lua_State* lua, int index, std::string_view name, bool hasBeenAsked)
{
    const int top = lua_gettop(lua);
    const StackedBox box(lua, index);
    const BoxAttribute* attribute = box.serves(hasBeenAsked) ? boxAttribute(name) : nullptr;
    if (!attribute)
        return lua_settop(lua, top), false;
    box.push(attribute->first);
    if (attribute->second) {
        box.push(*attribute->second);
        packTuple(lua, 2);
    }
    return keepAt(lua, top + 1) != 0;
}

bool setOfBox(lua_State* lua, int index, std::string_view name, bool hasBeenAsked)
{
    const int value = lua_gettop(lua);
    const StackedBox box(lua, index);
    const BoxAttribute* attribute = box.serves(hasBeenAsked) ? boxAttribute(name) : nullptr;
    if (!attribute)
        return lua_settop(lua, value), false;
    if (attribute->second) {
        if (lua_type(lua, value) <= LUA_TSTRING || (pushTupleOf(lua, value), Sequence(lua, -1).size() != 2))
            raiseError(lua, "TypeError", "invalid rect assignment");
        const Sequence pair(lua, -1);
        pair.push(0);
        box.set(attribute->first);
        pair.push(1);
    } else {
        lua_pushvalue(lua, value);
    }
    box.set(attribute->second.value_or(attribute->first));
    return lua_settop(lua, value - 1), true;
}

void openBoxes(lua_State* lua)
{
    static const Builtins functions{
        {"place(box, x, y, w, h)", &placeBox},
        {"made(kind, x, y, w, h)", &makeBox},
        // It gives None unless both are boxes.
        {"overlap(box, other)", &boxesOverlap},
        // The working of the program's statement says that this part of a number was dropped.
        {"dropped(part)",
         [](lua_State* state) { return noteDropped(state, checkFloat(state, 1)), pushNone(state); }}};
    define(lua, functions);
}

} // namespace framewise::python
