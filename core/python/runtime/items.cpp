// Indexes, `len` and `in` for any value, and ranges and slices.
#include "core/python/library/basics.h"
#include "core/python/runtime/inner.h"

#include <QtNumeric>

namespace framewise::python {
namespace {

bool isMapping(Kind kind)
{
    return kind == Kind::Dict || kind == Kind::Set;
}

/// Calls a class's own method such as "__class_len__", which stands in for a metaclass's.
bool callOfClass(lua_State* lua, int type, const char* name, int argument = 0)
{
    if (kindOf(lua, type) != Kind::Class || !tryAttribute(lua, type, name))
        return false;
    if (argument != 0)
        lua_pushvalue(lua, argument);
    callFunction(lua, argument != 0 ? 1 : 0);
    return true;
}

bool goesThrough(lua_State* lua, int container, int item)
{
    pushSource(lua, container);
    const int source = lua_gettop(lua);
    bool found = false;
    for (; !found && pushNext(lua, source); lua_pop(lua, 1))
        found = isSameOrEqual(lua, -1, item);
    lua_pop(lua, 1);
    return found;
}

int plainLength(lua_State* lua)
{
    const Kind kind = kindOf(lua, 1);
    return pushInt(lua, kind == Kind::Range   ? dataAt<Range>(lua, 1).steps.count
                        : kind == Kind::Tuple ? Sequence(lua, 1).size()
                                              : numberIn(lua, 1, lengthKey));
}

int plainContains(lua_State* lua)
{
    const Kind kind = kindOf(lua, 1);
    if (isMapping(kind))
        return pushBool(lua, Mapping(lua, 1).has(2));
    if (kind != Kind::Range || !lua_isinteger(lua, 2))
        return pushBool(lua, goesThrough(lua, 1, 2));
    const Steps& steps = dataAt<Range>(lua, 1).steps;
    const Integer offset = lua_tointeger(lua, 2) - steps.first;
    return pushBool(lua, offset % steps.step == 0 && offset / steps.step >= 0 &&
                             offset / steps.step < steps.count);
}

void pushOfDict(lua_State* lua, int dict, int key)
{
    if (Mapping(lua, dict).push(key))
        return;
    lua_pushvalue(lua, key);
    if (!callSpecial(lua, dict, "__missing__", 1))
        raiseWith(lua, "KeyError", key);
}

Integer countOf(Integer first, Integer stop, Integer step)
{
    return step > 0 ? (first < stop ? (stop - first - 1) / step + 1 : 0)
                    : (first > stop ? (first - stop - 1) / -step + 1 : 0);
}

int pushRange(lua_State* lua, const Range& given)
{
    auto& range = pushNew<Range>(lua, "range", Kind::Range);
    range.steps = given.steps;
    range.stop = given.stop;
    return 1;
}

int itemOfRange(lua_State* lua)
{
    const Steps own = dataAt<Range>(lua, 1).steps;
    if (kindOf(lua, 2) != Kind::Slice)
        return pushInt(lua, own.at(checkIndex(lua, 2, own.count, "range object")));
    Integer stop = 0;
    const Steps picked = stepsOfSlice(lua, 2, own.count, &stop);
    Integer step = 0;
    if (qMulOverflow(own.step, picked.step, &step))
        raiseError(lua, "OverflowError", "Python int too large to convert to C ssize_t");
    return pushRange(lua, {{}, {own.at(picked.first), step, picked.count}, own.at(stop)});
}

int areEqualRanges(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Range)
        return pushNotImplemented(lua);
    const Steps& one = dataAt<Range>(lua, 1).steps;
    const Steps& other = dataAt<Range>(lua, 2).steps;
    return pushBool(lua, one.count == other.count &&
                             (one.count == 0 ||
                              (one.first == other.first && (one.count == 1 || one.step == other.step))));
}

int areEqualMethods(lua_State* lua)
{
    bool areEqual = kindOf(lua, 2) == Kind::Method;
    for (const Hidden part : {functionKey, selfKey})
        areEqual =
            areEqual && lua_rawgeti(lua, 1, part) == lua_rawgeti(lua, 2, part) && lua_rawequal(lua, -1, -2);
    return pushBool(lua, areEqual);
}

template <int part>
int partOfSlice(lua_State* lua)
{
    lua_getiuservalue(lua, 1, part);
    return 1;
}

int indexesOfSlice(lua_State* lua)
{
    Integer stop = 0;
    const Steps steps = stepsOfSlice(lua, 1, checkInt(lua, 2), &stop);
    for (const Integer part : {steps.first, stop, steps.step})
        pushInt(lua, part);
    return packTuple(lua, 3);
}

/// Calls a sequence's method of this name, as a list of its items has it.
int askAsList(lua_State* lua, const char* name)
{
    pushListOf(lua, 1);
    lua_pushvalue(lua, 2);
    return callSpecial(lua, 3, name, 1) ? 1 : 0;
}

} // namespace

Integer checkIndex(lua_State* lua, int key, Integer size, const char* what)
{
    if (kindOf(lua, key) == Kind::BigInt)
        raiseError(lua, "IndexError", "cannot fit 'int' into an index-sized integer");
    const Integer index = checkInt(lua, key);
    if (index < -size || index >= size)
        raiseError(lua, "IndexError", std::string(what) + " index out of range");
    return index < 0 ? index + size : index;
}

int pushSlice(lua_State* lua, int start, int stop, int step)
{
    pushNew<Header>(lua, "slice", Kind::Slice, 3);
    int part = 0;
    for (const int index : {start, stop, step}) {
        if (index == 0 || lua_isnil(lua, index))
            pushNone(lua);
        else
            lua_pushvalue(lua, index);
        lua_setiuservalue(lua, -2, ++part);
    }
    return 1;
}

Steps stepsOfSlice(lua_State* lua, int slice, Integer size, Integer* end)
{
    const auto part = [&](int which, Integer usual) {
        lua_getiuservalue(lua, slice, which);
        const Kind kind = kindOf(lua, -1);
        if (kind != Kind::None && !isWhole(kind) && !hasSpecial(lua, -1, "__index__"))
            raiseError(lua, "TypeError",
                       "slice indices must be integers or None or have an __index__ method");
        const Integer whole = kind == Kind::None          ? usual
                              : kind != Kind::BigInt      ? checkInt(lua, -1)
                              : nearestFloat(lua, -1) < 0 ? -wholeBound
                                                          : wholeBound;
        lua_pop(lua, 1);
        return whole;
    };
    const Integer step = part(3, 1);
    if (step == 0)
        raiseError(lua, "ValueError", "slice step cannot be zero");
    const auto bound = [&](int which, bool isLow) {
        const Integer index = part(which, isLow ? -wholeBound : wholeBound);
        return std::clamp<Integer>(index < 0 ? index + size : index, step < 0 ? -1 : 0,
                                   std::max<Integer>(size, 0) - (step < 0 ? 1 : 0));
    };
    const Integer first = bound(1, step > 0);
    const Integer stop = bound(2, step < 0);
    if (end)
        *end = stop;
    return {first, step, countOf(first, stop, step)};
}

Range rangeOf(lua_State* lua, int first)
{
    const int count = lua_gettop(lua) - first + 1;
    if (count < 1 || count > 3)
        raiseError(lua, "TypeError",
                   (count < 1 ? "range expected at least 1 argument, got "
                              : "range expected at most 3 arguments, got ") +
                       std::to_string(count));
    const Integer start = count > 1 ? checkInt(lua, first) : 0;
    const Integer stop = checkInt(lua, count > 1 ? first + 1 : first);
    const Integer step = count > 2 ? checkInt(lua, first + 2) : 1;
    if (step == 0)
        raiseError(lua, "ValueError", "range() arg 3 must not be zero");
    return {{}, {start, step, countOf(start, stop, step)}, stop};
}

void pushItem(lua_State* lua, int index, int key)
{
    index = absolute(lua, index);
    key = absolute(lua, key);
    const Kind kind = kindOf(lua, index);
    if (lua_isinteger(lua, key) &&
        (kind == Kind::List || (kind == Kind::Tuple && isExactly(lua, index, "tuple")))) {
        const Sequence items(lua, index);
        return items.push(checkIndex(lua, key, items.size(), kind == Kind::List ? "list" : "tuple"));
    }
    if (kind == Kind::Dict)
        return pushOfDict(lua, index, key);
    lua_pushvalue(lua, key);
    if (callSpecial(lua, index, "__getitem__", 1) || callOfClass(lua, index, "__class_getitem__", key))
        return;
    // An annotation such as `list[float]` may be given a name.
    if (kind != Kind::Class || lua_rawgeti(lua, index, builtInKey) == LUA_TNIL)
        raiseError(lua, "TypeError", quotedType(lua, index) + " object is not subscriptable");
    lua_copy(lua, index, -1);
}

void setItem(lua_State* lua, int index, int key)
{
    index = absolute(lua, index);
    key = absolute(lua, key);
    const Kind kind = kindOf(lua, index);
    const bool deletes = lua_isnil(lua, -1);
    if (kind == Kind::Dict && !deletes)
        return Mapping(lua, index).set(key);
    if (kind == Kind::List && !deletes && lua_isinteger(lua, key)) {
        const Sequence items(lua, index);
        return items.set(checkIndex(lua, key, items.size(), "list assignment"));
    }
    lua_pushvalue(lua, key);
    if (deletes)
        lua_replace(lua, -2);
    else
        lua_insert(lua, -2);
    if (!callSpecial(lua, index, deletes ? "__delitem__" : "__setitem__", deletes ? 1 : 2))
        raiseError(lua, "TypeError",
                   quotedType(lua, index) + (deletes ? " object doesn't support item deletion"
                                                     : " object does not support item assignment"));
    lua_pop(lua, 1);
}

Integer lengthOf(lua_State* lua, int index)
{
    index = absolute(lua, index);
    if (isExactly(lua, index, "list"))
        return numberIn(lua, index, lengthKey);
    if (!callSpecial(lua, index, "__len__") && !callOfClass(lua, index, "__class_len__"))
        raiseError(lua, "TypeError", "object of type " + quotedType(lua, index) + " has no len()");
    const Integer length = checkInt(lua, -1);
    if (length < 0)
        raiseError(lua, "ValueError", "__len__() should return >= 0");
    lua_pop(lua, 1);
    return length;
}

bool contains(lua_State* lua, int container, int item)
{
    container = absolute(lua, container);
    item = absolute(lua, item);
    lua_pushvalue(lua, item);
    if (callSpecial(lua, container, "__contains__", 1) ||
        callOfClass(lua, container, "__class_contains__", item)) {
        const bool found = isTrue(lua, -1);
        lua_pop(lua, 1);
        return found;
    }
    if (!hasSpecial(lua, container, "__iter__") && !hasSpecial(lua, container, "__getitem__"))
        raiseError(lua, "TypeError", "argument of type " + quotedType(lua, container) + " is not iterable");
    return goesThrough(lua, container, item);
}

void defineItemBuiltins(lua_State* lua)
{
    static const Builtins ofAll{{"__len__(self)", plainLength}, {"__contains__(self, item)", plainContains}};
    static const Builtins ofDict{{"__getitem__(self, key)",
                                  [](lua_State* state) {
                                      pushOfDict(state, 1, 2);
                                      return 1;
                                  }},
                                 {"__setitem__(self, key, value)",
                                  [](lua_State* state) {
                                      Mapping(state, 1).set(2);
                                      return pushNone(state);
                                  }},
                                 {"__delitem__(self, key)", [](lua_State* state) {
                                      if (!Mapping(state, 1).remove(2))
                                          raiseWith(state, "KeyError", 2);
                                      return pushNone(state);
                                  }}};
    static const Builtins ofRange{
        {"__new__(cls, *args)", [](lua_State* state) { return pushRange(state, rangeOf(state, 2)); }},
        {"__getitem__(self, key)", itemOfRange},
        {"__eq__(self, other)", areEqualRanges},
        {"index(self, value)", [](lua_State* state) { return askAsList(state, "index"); }},
        {"count(self, value)", [](lua_State* state) { return askAsList(state, "count"); }}};
    static const Builtins partsOfRange{
        {"start(self)", [](lua_State* state) { return pushInt(state, dataAt<Range>(state, 1).steps.first); }},
        {"stop(self)", [](lua_State* state) { return pushInt(state, dataAt<Range>(state, 1).stop); }},
        {"step(self)", [](lua_State* state) { return pushInt(state, dataAt<Range>(state, 1).steps.step); }}};
    static const Builtins ofSlice{{"__new__(cls, start, stop=, step=)",
                                   [](lua_State* state) {
                                       return lua_isnil(state, 3) ? pushSlice(state, 0, 2, 0)
                                                                  : pushSlice(state, 2, 3, 4);
                                   }},
                                  {"indices(self, length)", indexesOfSlice}};
    static const Builtins partsOfSlice{
        {"start(self)", partOfSlice<1>}, {"stop(self)", partOfSlice<2>}, {"step(self)", partOfSlice<3>}};
    static const Builtins ofMethod{{"__eq__(self, other)", areEqualMethods}};
    static const Builtins functions{
        {"len(object)", [](lua_State* state) { return pushInt(state, lengthOf(state, 1)); }, "len"}};
    for (const char* name : {"list", "tuple", "dict", "set", "frozenset", "range"})
        defineIn(lua, name, ofAll);
    defineIn(lua, "dict", ofDict);
    defineIn(lua, "method", ofMethod);
    defineIn(lua, "range", ofRange, partsOfRange);
    defineIn(lua, "slice", ofSlice, partsOfSlice);
    exportType(lua, "range");
    exportType(lua, "slice");
    define(lua, functions);
}

} // namespace framewise::python
