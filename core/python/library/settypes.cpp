#include "core/python/library/basics.h"

namespace framewise::python {

namespace {

/// Changes the set at one stack index by the iterable at another.
using SetChange = void (*)(lua_State* lua, int set, int other);

/// Calls `visit` with the stack index of each of a set's members, for as long as it returns true.
template <typename Visit>
bool allMembers(lua_State* lua, int set, const Visit& visit)
{
    const int top = lua_gettop(lua);
    bool goesOn = true;
    for (Integer place = 0; goesOn && Mapping(lua, set).pushEntry(place); lua_settop(lua, top)) {
        charge(lua, 4);
        goesOn = visit(top + 1);
    }
    return goesOn;
}

void addMember(lua_State* lua, int set, int member)
{
    pushBool(lua, true);
    Mapping(lua, set).set(member);
}

void uniteSet(lua_State* lua, int set, int other)
{
    forEachItem(lua, other, [&] { addMember(lua, set, lua_gettop(lua)); });
}

/// Pushes a new set with an iterable's items, and returns its stack index.
int pushSetOf(lua_State* lua, int iterable)
{
    pushSet(lua);
    uniteSet(lua, lua_gettop(lua), iterable);
    return lua_gettop(lua);
}

/// The stack index of the argument if it is a set, and otherwise of a new set with its items.
int asSet(lua_State* lua, int argument)
{
    return kindOf(lua, argument) == Kind::Set ? argument : pushSetOf(lua, argument);
}

void intersectSet(lua_State* lua, int set, int other)
{
    const Mapping kept(lua, asSet(lua, other));
    allMembers(lua, pushSetOf(lua, set), [&](int member) {
        if (!kept.has(member))
            Mapping(lua, set).remove(member);
        return true;
    });
}

void subtractFromSet(lua_State* lua, int set, int other)
{
    forEachItem(lua, lua_rawequal(lua, set, other) ? pushSetOf(lua, other) : other,
                [&] { Mapping(lua, set).remove(lua_gettop(lua)); });
}

void toggleInSet(lua_State* lua, int set, int other)
{
    allMembers(lua, pushSetOf(lua, other), [&](int member) {
        if (!Mapping(lua, set).remove(member))
            addMember(lua, set, member);
        return true;
    });
}

bool isFrozenSet(lua_State* lua, int index)
{
    pushType(lua, "frozenset");
    const bool isFrozen = isInstance(lua, index, lua_gettop(lua));
    lua_pop(lua, 1);
    return isFrozen;
}

/// Changes `self` by each of the other arguments.
template <SetChange change>
int changeOwnSet(lua_State* lua)
{
    const int last = lua_gettop(lua);
    for (int other = 2; other <= last; ++other, lua_settop(lua, last))
        change(lua, 1, other);
    return pushNone(lua);
}

/// The same for a copy, which is returned.
template <SetChange change>
int changeCopyOfSet(lua_State* lua)
{
    pushSetOf(lua, 1);
    if (isFrozenSet(lua, 1)) {
        pushType(lua, "frozenset");
        adoptClass(lua);
    }
    lua_replace(lua, 1);
    changeOwnSet<change>(lua);
    lua_settop(lua, 1);
    return 1;
}

/// A set's operators need another set, but those of a dict's keys take any iterable.
template <SetChange change, bool isReflected = false>
int applySetOperator(lua_State* lua)
{
    if (kindOf(lua, 1) == Kind::Set && kindOf(lua, 2) != Kind::Set)
        return pushNotImplemented(lua);
    if (isReflected)
        lua_insert(lua, 1);
    return changeCopyOfSet<change>(lua);
}

template <SetChange change>
int applySetOperatorInPlace(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Set)
        return pushNotImplemented(lua);
    change(lua, 1, 2);
    lua_settop(lua, 1);
    return 1;
}

bool isSubset(lua_State* lua, int part, int whole)
{
    pushSource(lua, part);
    const int source = lua_gettop(lua);
    for (; pushNext(lua, source); lua_settop(lua, source)) {
        if (!contains(lua, whole, source + 1))
            return false;
    }
    return true;
}

template <Operator sign>
int compareSets(lua_State* lua)
{
    const bool isView = kindOf(lua, 2) == Kind::Object && hasSpecial(lua, 2, "isdisjoint");
    if (kindOf(lua, 2) != Kind::Set && !isView)
        return pushNotImplemented(lua);
    const bool isAbove = sign == Operator::Greater || sign == Operator::GreaterOrEqual;
    return pushBool(lua, compares(sign, lengthOf(lua, 1), lengthOf(lua, 2)) &&
                             (isAbove ? isSubset(lua, 2, 1) : isSubset(lua, 1, 2)));
}

int areDisjoint(lua_State* lua)
{
    return pushBool(lua,
                    allMembers(lua, asSet(lua, 2), [lua](int member) { return !contains(lua, 1, member); }));
}

int initializeSet(lua_State* lua)
{
    if (!lua_isnil(lua, 2))
        uniteSet(lua, 1, 2);
    return pushNone(lua);
}

int addToSet(lua_State* lua)
{
    addMember(lua, 1, 2);
    return pushNone(lua);
}

template <bool mustBeThere>
int removeFromSet(lua_State* lua)
{
    if (!Mapping(lua, 1).remove(2) && mustBeThere)
        raiseWith(lua, "KeyError", 2);
    return pushNone(lua);
}

int popFromSet(lua_State* lua)
{
    const Mapping self(lua, 1);
    Integer place = 0;
    if (!self.pushEntry(place))
        raiseError(lua, "KeyError", "pop from an empty set");
    lua_pop(lua, 1);
    self.remove(2);
    return 1;
}

int hashFrozenSet(lua_State* lua)
{
    // A sum does not depend on the members' order.
    std::uint64_t sum = 0;
    allMembers(lua, 1, [&](int member) {
        const std::uint64_t hash = static_cast<std::uint64_t>(hashOf(lua, member)) * 0x9E37'79B9'7F4A'7C15;
        sum += hash ^ hash >> 29U;
        return true;
    });
    return pushInt(lua, static_cast<Integer>(sum >> 3U));
}

void defineSetMethods(lua_State* lua)
{
    static const Builtins methods{
        {"__init__(self, iterable=)", initializeSet},
        {"copy(self)", changeCopyOfSet<uniteSet>},
        {"union(self, *others)", changeCopyOfSet<uniteSet>},
        {"intersection(self, *others)", changeCopyOfSet<intersectSet>},
        {"difference(self, *others)", changeCopyOfSet<subtractFromSet>},
        {"symmetric_difference(self, other)", changeCopyOfSet<toggleInSet>},
        {"issubset(self, other)",
         [](lua_State* state) { return pushBool(state, isSubset(state, 1, asSet(state, 2))); }},
        {"issuperset(self, other)", [](lua_State* state) { return pushBool(state, isSubset(state, 2, 1)); }}};
    define(lua, methods);
    defineSetOperators(lua);
}

} // namespace

void defineSetOperators(lua_State* lua)
{
    static const Builtins methods{{"__or__(self, other)", applySetOperator<uniteSet>},
                                  {"__and__(self, other)", applySetOperator<intersectSet>},
                                  {"__sub__(self, other)", applySetOperator<subtractFromSet>},
                                  {"__xor__(self, other)", applySetOperator<toggleInSet>},
                                  {"__ror__(self, other)", applySetOperator<uniteSet, true>},
                                  {"__rand__(self, other)", applySetOperator<intersectSet, true>},
                                  {"__rsub__(self, other)", applySetOperator<subtractFromSet, true>},
                                  {"__rxor__(self, other)", applySetOperator<toggleInSet, true>},
                                  {"__eq__(self, other)", compareSets<Operator::Equal>},
                                  {"__lt__(self, other)", compareSets<Operator::Less>},
                                  {"__le__(self, other)", compareSets<Operator::LessOrEqual>},
                                  {"__gt__(self, other)", compareSets<Operator::Greater>},
                                  {"__ge__(self, other)", compareSets<Operator::GreaterOrEqual>},
                                  {"isdisjoint(self, other)", areDisjoint}};
    define(lua, methods);
}

void openSet(lua_State* lua)
{
    static const Builtins methods{{"__ior__(self, other)", applySetOperatorInPlace<uniteSet>},
                                  {"__iand__(self, other)", applySetOperatorInPlace<intersectSet>},
                                  {"__isub__(self, other)", applySetOperatorInPlace<subtractFromSet>},
                                  {"__ixor__(self, other)", applySetOperatorInPlace<toggleInSet>},
                                  {"update(self, *others)", changeOwnSet<uniteSet>},
                                  {"intersection_update(self, *others)", changeOwnSet<intersectSet>},
                                  {"difference_update(self, *others)", changeOwnSet<subtractFromSet>},
                                  {"symmetric_difference_update(self, other)", changeOwnSet<toggleInSet>},
                                  {"add(self, element)", addToSet},
                                  {"remove(self, element)", removeFromSet<true>},
                                  {"discard(self, element)", removeFromSet<false>},
                                  {"pop(self)", popFromSet},
                                  {"clear(self)", clearMapping}};
    defineSetMethods(lua);
    define(lua, methods);
}

void pushFrozenSetType(lua_State* lua)
{
    static const Builtins methods{{"__hash__(self)", hashFrozenSet}};
    pushNewType(lua, "frozenset", Kind::Set);
    defineSetMethods(lua);
    define(lua, methods);
}

} // namespace framewise::python
