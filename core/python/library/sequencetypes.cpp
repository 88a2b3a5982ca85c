#include "core/python/library/basics.h"

namespace framewise::python {

namespace {

const char* sequenceName(lua_State* lua)
{
    return kindOf(lua, 1) == Kind::Tuple ? "tuple" : "list";
}

/// Turns the list on top of the stack into a tuple, if `self` is one.
int finishLikeSelf(lua_State* lua)
{
    return kindOf(lua, 1) == Kind::Tuple ? pushTupleOf(lua, lua_gettop(lua)) : 1;
}

void appendPicked(lua_State* lua, const Sequence& target, const Sequence& source, const Steps& steps)
{
    charge(lua, steps.count);
    for (Integer index = 0; index < steps.count; ++index) {
        source.push(steps.at(index));
        target.append();
    }
}

void appendWhole(lua_State* lua, const Sequence& target, const Sequence& source)
{
    appendPicked(lua, target, source, {0, 1, source.size()});
}

int copySequence(lua_State* lua)
{
    packList(lua);
    appendWhole(lua, Sequence(lua, -1), Sequence(lua, 1));
    return 1;
}

/// Moves the items from an index to the end of a list by a distance, which leaves a gap or closes one.
void shiftTail(lua_State* lua, const Sequence& list, Integer from, Integer distance)
{
    const Integer size = list.size();
    if (distance == 0)
        return;
    charge(lua, size - from);
    for (Integer index = size - distance; index < size; ++index) {
        if (index >= 0)
            list.push(index);
        else
            pushInt(lua, 0);
        list.append();
    }
    for (Integer index = size - distance - 1; distance > 0 && index >= from; --index) {
        list.push(index);
        list.set(index + distance);
    }
    if (distance > 0)
        return;
    for (Integer index = from; index < size; ++index) {
        list.push(index);
        list.set(index + distance);
    }
    list.shrinkTo(size + distance);
}

/// The index that the key of `self[key]` means.
Integer indexInSequence(lua_State* lua, const char* what)
{
    if (!hasSpecial(lua, 2, "__index__")) {
        raiseError(lua, "TypeError",
                   sequenceName(lua) + (" indices must be integers or slices, not " + typeName(lua, 2)));
    }
    pushAsIndex(lua, 2);
    const Integer index = checkIndex(lua, -1, Sequence(lua, 1).size(), what);
    lua_pop(lua, 1);
    return index;
}

/// What the slice of `self[slice]` picks.
Steps pickedInSequence(lua_State* lua)
{
    const Sequence self(lua, 1);
    const Integer size = self.size();
    const Steps steps = stepsOfSlice(lua, 2, size);
    // A bound's `__index__` can do anything.
    if (self.size() != size)
        raiseError(lua, "RuntimeError", "list changed size during slicing");
    return steps;
}

int getFromSequence(lua_State* lua)
{
    const Sequence self(lua, 1);
    if (kindOf(lua, 2) != Kind::Slice) {
        self.push(indexInSequence(lua, sequenceName(lua)));
        return 1;
    }
    const Steps steps = pickedInSequence(lua);
    packList(lua);
    appendPicked(lua, Sequence(lua, -1), self, steps);
    return finishLikeSelf(lua);
}

int setInList(lua_State* lua)
{
    const Sequence self(lua, 1);
    if (kindOf(lua, 2) != Kind::Slice) {
        self.set(indexInSequence(lua, "list assignment"));
        return pushNone(lua);
    }
    if (kindOf(lua, 3) < Kind::Str)
        raiseError(lua, "TypeError", "can only assign an iterable");
    pushListOf(lua, 3);
    const Sequence items(lua, -1);
    const Steps steps = pickedInSequence(lua);
    if (steps.step == 1) {
        shiftTail(lua, self, steps.first + steps.count, items.size() - steps.count);
    } else if (items.size() != steps.count) {
        raiseError(lua, "ValueError",
                   "attempt to assign sequence of size " + std::to_string(items.size()) +
                       " to extended slice of size " + std::to_string(steps.count));
    }
    for (Integer index = 0; index < items.size(); ++index) {
        items.push(index);
        self.set(steps.at(index));
    }
    return pushNone(lua);
}

int deleteFromList(lua_State* lua)
{
    const Sequence self(lua, 1);
    Steps steps = kindOf(lua, 2) == Kind::Slice ? pickedInSequence(lua)
                                                : Steps{indexInSequence(lua, "list assignment"), 1, 1};
    if (steps.count == 0)
        return pushNone(lua);
    if (steps.step < 0)
        steps = {steps.at(steps.count - 1), -steps.step, steps.count};
    const Integer last = steps.at(steps.count - 1);
    charge(lua, last - steps.first);
    for (Integer index = steps.first, kept = steps.first; index < last; ++index) {
        if ((index - steps.first) % steps.step != 0) {
            self.push(index);
            self.set(kept++);
        }
    }
    shiftTail(lua, self, last + 1, -steps.count);
    return pushNone(lua);
}

int concatenateSequences(lua_State* lua)
{
    if (kindOf(lua, 2) != kindOf(lua, 1)) {
        if (hasSpecial(lua, 2, "__radd__"))
            return pushNotImplemented(lua);
        const std::string name = sequenceName(lua);
        raiseError(lua, "TypeError",
                   "can only concatenate " + name + " (not \"" + typeName(lua, 2) + "\") to " + name);
    }
    copySequence(lua);
    appendWhole(lua, Sequence(lua, -1), Sequence(lua, 2));
    return finishLikeSelf(lua);
}

template <bool inPlace>
int repeatSequence(lua_State* lua)
{
    if (!hasSpecial(lua, 2, "__index__")) {
        const Kind kind = kindOf(lua, 2);
        if ((kind == Kind::Object || kind == Kind::Array) && hasSpecial(lua, 2, "__rmul__"))
            return pushNotImplemented(lua);
        raiseError(lua, "TypeError", "can't multiply sequence by non-int of type '" + typeName(lua, 2) + "'");
    }
    const Integer times = checkInt(lua, 2);
    const Sequence self(lua, 1);
    const Integer size = self.size();
    if (size > 0 && times > limits::shelvedNumbers / size)
        raiseError(lua, "MemoryError", "");
    if (inPlace)
        lua_pushvalue(lua, 1);
    else
        packList(lua);
    const Sequence result(lua, -1);
    if (times <= 0)
        result.shrinkTo(0);
    for (Integer done = inPlace ? 1 : 0; size > 0 && done < times; ++done)
        appendPicked(lua, result, self, {0, 1, size});
    return finishLikeSelf(lua);
}

template <Operator sign>
int compareSequences(lua_State* lua)
{
    if (kindOf(lua, 1) != kindOf(lua, 2))
        return pushNotImplemented(lua);
    const Sequence left(lua, 1);
    const Sequence right(lua, 2);
    if (sign == Operator::Equal && left.size() != right.size())
        return pushBool(lua, false);
    for (Integer index = 0; index < std::min(left.size(), right.size()); ++index, lua_pop(lua, 2)) {
        charge(lua, 2);
        left.push(index);
        right.push(index);
        if (isSameOrEqual(lua, -2, -1))
            continue;
        if (sign == Operator::Equal)
            return pushBool(lua, false);
        pushOperation(lua, sign, -2, -1);
        return 1;
    }
    return pushBool(lua, compares(sign, left.size(), right.size()));
}

/// The first index, from one up to another, at which `self` has the second argument.
std::optional<Integer> findInSequence(lua_State* lua, Integer from = 0,
                                      Integer end = std::numeric_limits<Integer>::max())
{
    const Sequence self(lua, 1);
    for (Integer index = from; index < std::min(end, self.size()); ++index) {
        charge(lua, 2);
        self.push(index);
        const bool isFound = isSameOrEqual(lua, -1, 2);
        lua_pop(lua, 1);
        if (isFound)
            return index;
    }
    return std::nullopt;
}

/// An index argument that, as in a slice, counts from the end if it is negative and stops at either end.
Integer clampedIndex(lua_State* lua, int argument)
{
    const Integer index = checkInt(lua, argument);
    const Integer size = Sequence(lua, 1).size();
    return std::clamp<Integer>(index < 0 ? index + size : index, 0, size);
}

int indexOfItem(lua_State* lua)
{
    const Integer from = lua_isnil(lua, 3) ? 0 : clampedIndex(lua, 3);
    if (const auto index =
            lua_isnil(lua, 4) ? findInSequence(lua, from) : findInSequence(lua, from, clampedIndex(lua, 4)))
        return pushInt(lua, *index);
    raiseError(lua, "ValueError",
               kindOf(lua, 1) == Kind::Tuple ? "tuple.index(x): x not in tuple"
                                             : reprOf(lua, 2) + " is not in list");
}

int countInSequence(lua_State* lua)
{
    Integer count = 0;
    for (auto index = findInSequence(lua); index; index = findInSequence(lua, *index + 1))
        ++count;
    return pushInt(lua, count);
}

int appendToList(lua_State* lua)
{
    Sequence(lua, 1).append();
    return pushNone(lua);
}

int extendList(lua_State* lua)
{
    const Sequence self(lua, 1);
    if (lua_rawequal(lua, 1, 2))
        appendWhole(lua, self, self);
    else
        forEachItem(lua, 2, [&] { self.append(); });
    return pushNone(lua);
}

int addToList(lua_State* lua)
{
    // An array's own addition comes first, as it does in CPython.
    if (kindOf(lua, 2) == Kind::Array)
        return pushNotImplemented(lua);
    extendList(lua);
    lua_settop(lua, 1);
    return 1;
}

int clearList(lua_State* lua)
{
    Sequence(lua, 1).shrinkTo(0);
    return pushNone(lua);
}

int initializeList(lua_State* lua)
{
    clearList(lua);
    return lua_isnil(lua, 2) ? 1 : extendList(lua);
}

int insertInList(lua_State* lua)
{
    const Sequence self(lua, 1);
    const Integer index = clampedIndex(lua, 2);
    if (index == self.size())
        return appendToList(lua);
    shiftTail(lua, self, index, 1);
    self.set(index);
    return pushNone(lua);
}

int popFromList(lua_State* lua)
{
    const Sequence self(lua, 1);
    pushInt(lua, lua_isnil(lua, 2) ? -1 : checkInt(lua, 2));
    if (self.size() == 0)
        raiseError(lua, "IndexError", "pop from empty list");
    const Integer index = checkIndex(lua, -1, self.size(), "pop");
    self.push(index);
    shiftTail(lua, self, index + 1, -1);
    return 1;
}

int removeFromList(lua_State* lua)
{
    const auto index = findInSequence(lua);
    if (!index)
        raiseError(lua, "ValueError", "list.remove(x): x not in list");
    // The comparison may have shortened the list.
    if (const Sequence self(lua, 1); *index < self.size())
        shiftTail(lua, self, *index + 1, -1);
    return pushNone(lua);
}

int reverseList(lua_State* lua)
{
    const Sequence self(lua, 1);
    charge(lua, self.size());
    for (Integer low = 0, high = self.size() - 1; low < high; ++low, --high) {
        self.push(low);
        self.push(high);
        self.set(low);
        self.set(high);
    }
    return pushNone(lua);
}

int sortOwnItems(lua_State* lua)
{
    sortList(lua, 1, 2, !lua_isnil(lua, 3) && checkInt(lua, 3) != 0);
    return pushNone(lua);
}

int constructTuple(lua_State* lua)
{
    pushType(lua, "tuple");
    if (kindOf(lua, 1) != Kind::Class || !isSubclass(lua, 1, -1))
        raiseError(lua, "TypeError", "tuple.__new__(X): X is not a subtype of tuple");
    // A tuple that is given must not be the one whose class changes.
    if (lua_isnil(lua, 2))
        packList(lua);
    else
        pushListOf(lua, 2);
    pushTupleOf(lua, lua_gettop(lua));
    lua_pushvalue(lua, 1);
    adoptClass(lua);
    return 1;
}

void defineSequenceMethods(lua_State* lua)
{
    static const Builtins methods{{"__getitem__(self, key)", getFromSequence},
                                  {"__add__(self, other)", concatenateSequences},
                                  {"__mul__(self, times)", repeatSequence<false>},
                                  {"__rmul__(self, times)", repeatSequence<false>},
                                  {"__eq__(self, other)", compareSequences<Operator::Equal>},
                                  {"__lt__(self, other)", compareSequences<Operator::Less>},
                                  {"__le__(self, other)", compareSequences<Operator::LessOrEqual>},
                                  {"__gt__(self, other)", compareSequences<Operator::Greater>},
                                  {"__ge__(self, other)", compareSequences<Operator::GreaterOrEqual>},
                                  {"index(self, value, start=, stop=)", indexOfItem},
                                  {"count(self, value)", countInSequence}};
    define(lua, methods);
}

} // namespace

void openList(lua_State* lua)
{
    static const Builtins methods{{"__init__(self, iterable=)", initializeList},
                                  {"__setitem__(self, key, value)", setInList},
                                  {"__delitem__(self, key)", deleteFromList},
                                  {"__iadd__(self, other)", addToList},
                                  {"__imul__(self, times)", repeatSequence<true>},
                                  {"append(self, object)", appendToList},
                                  {"extend(self, iterable)", extendList},
                                  {"insert(self, index, object)", insertInList},
                                  {"pop(self, index=)", popFromList},
                                  {"remove(self, value)", removeFromList},
                                  {"clear(self)", clearList},
                                  {"copy(self)", copySequence},
                                  {"reverse(self)", reverseList},
                                  {"sort(self, *, key=, reverse=)", sortOwnItems}};
    defineSequenceMethods(lua);
    define(lua, methods);
}

void openTuple(lua_State* lua)
{
    static const Builtins methods{{"__new__(cls, iterable=)", constructTuple}};
    defineSequenceMethods(lua);
    define(lua, methods);
}

} // namespace framewise::python
