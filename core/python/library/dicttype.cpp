#include "core/python/library/basics.h"

namespace framewise::python {

namespace {

enum class DictPart : std::uint8_t { Keys, Values, Items };

constexpr const char* viewName(DictPart part)
{
    return part == DictPart::Keys ? "dict_keys" : part == DictPart::Values ? "dict_values" : "dict_items";
}

/// Stores and pops the key and the value on top of the stack.
void storeEntry(lua_State* lua, const Mapping& dict)
{
    charge(lua, 4);
    dict.set(lua_gettop(lua) - 1);
    lua_pop(lua, 1);
}

void storePairs(lua_State* lua, const Mapping& dict, int pairs)
{
    Integer count = 0;
    const auto element = [&count] { return "dictionary update sequence element #" + std::to_string(count); };
    forEachItem(lua, pairs, [&] {
        if (kindOf(lua, -1) < Kind::Str)
            raiseError(lua, "TypeError", "cannot convert " + element() + " to a sequence");
        if (kindOf(lua, -1) != Kind::Tuple)
            pushListOf(lua, lua_gettop(lua));
        const Sequence pair(lua, -1);
        if (pair.size() != 2)
            raiseError(lua, "ValueError",
                       element() + " has length " + std::to_string(pair.size()) + "; 2 is required");
        pair.push(0);
        pair.push(1);
        storeEntry(lua, dict);
        ++count;
    });
}

/// Stores what a dict, another mapping or an iterable of pairs has.
void storeAll(lua_State* lua, const Mapping& dict, int source)
{
    if (kindOf(lua, source) == Kind::Dict) {
        for (Integer place = 0; Mapping(lua, source).pushEntry(place);)
            storeEntry(lua, dict);
    } else if (callSpecial(lua, source, "keys")) {
        forEachItem(lua, lua_gettop(lua), [&] {
            pushItem(lua, source, lua_gettop(lua));
            storeEntry(lua, dict);
        });
        lua_pop(lua, 1);
    } else {
        storePairs(lua, dict, source);
    }
}

int updateDict(lua_State* lua)
{
    if (lua_gettop(lua) > 3)
        raiseError(lua, "TypeError",
                   "dict expected at most 1 argument, got " + std::to_string(lua_gettop(lua) - 2));
    // The keywords lie before the other argument, but are stored after it.
    for (int source = lua_gettop(lua); source > 1; --source)
        storeAll(lua, Mapping(lua, 1), source);
    return pushNone(lua);
}

int copyDict(lua_State* lua)
{
    pushDict(lua);
    storeAll(lua, Mapping(lua, -1), 1);
    return 1;
}

int uniteDicts(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Dict)
        return pushNotImplemented(lua);
    copyDict(lua);
    storeAll(lua, Mapping(lua, -1), 2);
    return 1;
}

int uniteDictInPlace(lua_State* lua)
{
    storeAll(lua, Mapping(lua, 1), 2);
    lua_settop(lua, 1);
    return 1;
}

int compareDicts(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Dict)
        return pushNotImplemented(lua);
    const Mapping left(lua, 1);
    const Mapping right(lua, 2);
    bool areEqual = left.size() == right.size();
    for (Integer place = 0; areEqual && left.pushEntry(place); lua_settop(lua, 2)) {
        charge(lua, 4);
        areEqual = right.push(3) && isSameOrEqual(lua, 4, 5);
    }
    return pushBool(lua, areEqual);
}

int pushValueOrNone(lua_State* lua, int argument)
{
    if (lua_isnil(lua, argument))
        return pushNone(lua);
    lua_pushvalue(lua, argument);
    return 1;
}

int getOrDefault(lua_State* lua)
{
    return Mapping(lua, 1).push(2) ? 1 : pushValueOrNone(lua, 3);
}

int setDefault(lua_State* lua)
{
    const Mapping self(lua, 1);
    if (self.push(2))
        return 1;
    pushValueOrNone(lua, 3);
    self.set(2);
    return pushValueOrNone(lua, 3);
}

int popFromDict(lua_State* lua)
{
    const Mapping self(lua, 1);
    if (self.push(2))
        self.remove(2);
    else if (lua_isnil(lua, 3))
        raiseWith(lua, "KeyError", 2);
    return 1;
}

int popLastEntry(lua_State* lua)
{
    const Mapping self(lua, 1);
    if (!self.pushLastEntry())
        raiseError(lua, "KeyError", "popitem(): dictionary is empty");
    self.remove(2);
    return packTuple(lua, 2);
}

int dictFromKeys(lua_State* lua)
{
    lua_pushvalue(lua, 1);
    callFunction(lua, 0);
    const int dict = lua_gettop(lua);
    forEachItem(lua, 2, [&] {
        pushValueOrNone(lua, 3);
        setItem(lua, dict, lua_gettop(lua) - 1);
    });
    return 1;
}

/// Its upvalues are the dict, the size that it had, and the place that has been reached.
template <DictPart part>
int nextOfDict(lua_State* lua)
{
    const Mapping dict(lua, lua_upvalueindex(1));
    if (dict.size() != lua_tointeger(lua, lua_upvalueindex(2)))
        raiseError(lua, "RuntimeError", "dictionary changed size during iteration");
    Integer place = lua_tointeger(lua, lua_upvalueindex(3));
    if (!dict.pushEntry(place))
        return pushNoItem(lua);
    lua_pushinteger(lua, place);
    lua_replace(lua, lua_upvalueindex(3));
    lua_pop(lua, part == DictPart::Keys ? 1 : 0);
    return part == DictPart::Items ? packTuple(lua, 2) : 1;
}

/// Pushes the dict that the view `self` looks into.
Mapping pushViewed(lua_State* lua)
{
    if (lua_rawgeti(lua, 1, selfKey) == LUA_TNIL)
        raiseError(lua, "TypeError", "cannot create '" + typeName(lua, 1) + "' instances");
    return {lua, -1};
}

template <DictPart part>
int pushDictView(lua_State* lua)
{
    lua_createtable(lua, 0, 1);
    lua_pushvalue(lua, 1);
    lua_rawseti(lua, -2, selfKey);
    pushType(lua, viewName(part));
    adoptClass(lua);
    return 1;
}

template <DictPart part>
int iterateView(lua_State* lua)
{
    pushInt(lua, pushViewed(lua).size());
    pushInt(lua, 0);
    lua_pushcclosure(lua, nextOfDict<part>, 3);
    return wrapSource(lua);
}

int reverseKeysOrView(lua_State* lua)
{
    pushListOf(lua, 1);
    return pushBackwards(lua, 2);
}

int hasDictItem(lua_State* lua)
{
    const Mapping dict = pushViewed(lua);
    if (kindOf(lua, 2) != Kind::Tuple || Sequence(lua, 2).size() != 2)
        return pushBool(lua, false);
    Sequence(lua, 2).push(1);
    Sequence(lua, 2).push(0);
    return pushBool(lua, dict.push(5) && isSameOrEqual(lua, 4, 6));
}

template <DictPart part>
void defineDictView(lua_State* lua, lua_CFunction contains)
{
    static const Builtins methods{
        {"__iter__(self)", iterateView<part>},
        {"__reversed__(self)", reverseKeysOrView},
        {"__len__(self)", [](lua_State* state) { return pushInt(state, pushViewed(state).size()); }},
        {"__repr__(self)", [](lua_State* state) {
             pushListOf(state, 1);
             return pushStr(state, typeName(state, 1) + "(" + reprOf(state, 2) + ")");
         }}};
    pushNewType(lua, viewName(part), Kind::Object);
    define(lua, methods);
    if (contains) {
        static const Builtins ofSets{{"__contains__(self, item)", contains}};
        define(lua, ofSets);
        defineSetOperators(lua);
    }
    lua_pop(lua, 1);
}

} // namespace

int clearMapping(lua_State* lua)
{
    for (const Mapping self(lua, 1); self.pushLastEntry(); lua_settop(lua, 1)) {
        charge(lua, 4);
        self.remove(2);
    }
    return pushNone(lua);
}

void openDict(lua_State* lua)
{
    static const Builtins methods{{"__init__(self, *args, **more)", updateDict},
                                  {"__eq__(self, other)", compareDicts},
                                  {"__or__(self, other)", uniteDicts},
                                  {"__ior__(self, other)", uniteDictInPlace},
                                  {"__reversed__(self)", reverseKeysOrView},
                                  {"keys(self)", pushDictView<DictPart::Keys>},
                                  {"values(self)", pushDictView<DictPart::Values>},
                                  {"items(self)", pushDictView<DictPart::Items>},
                                  {"get(self, key, default=)", getOrDefault},
                                  {"setdefault(self, key, default=)", setDefault},
                                  {"pop(self, key, default=)", popFromDict},
                                  {"popitem(self)", popLastEntry},
                                  {"update(self, *args, **more)", updateDict},
                                  {"clear(self)", clearMapping},
                                  {"copy(self)", copyDict}};
    static const Builtin fromKeys("fromkeys(cls, iterable, value=)", dictFromKeys);
    define(lua, methods);
    pushType(lua, "classmethod");
    fromKeys.push(lua);
    callFunction(lua, 1);
    setAttribute(lua, -2, fromKeys.name());

    defineDictView<DictPart::Keys>(
        lua, [](lua_State* state) { return pushBool(state, pushViewed(state).has(2)); });
    defineDictView<DictPart::Values>(lua, nullptr);
    defineDictView<DictPart::Items>(lua, hasDictItem);
}

} // namespace framewise::python
