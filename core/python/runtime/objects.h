#pragma once

#include "core/run/host/luastack.h"

#include <lauxlib.h>
#include <lua.h>

/// Python's values, as they lie in a Lua state, and what can be done with any of them.
///
/// A float, a bool and a str (in UTF-8) are Lua's own, and so is an int within 62 bits. None is a light
/// userdata, since nil means "no value": an unbound name, an argument that was left out, or the end of an
/// iterator. Everything else is a table or a userdata whose metatable belongs to its class.
///
/// As in Lua's own API, an `int` parameter is a stack index, which may be negative, and a function whose name
/// starts with `push` pushes one value. Errors are thrown as C++ exceptions, so destructors run.
namespace framewise::python {

enum class Kind : std::uint8_t {
    Missing,
    None,
    NotImplemented,
    Bool,
    Int,
    BigInt,
    Float,
    Str,
    Function,
    /// These are tables. An instance of a class that inherits from list, dict or set has that kind.
    List,
    Dict,
    Set,
    Object,
    Class,
    Module,
    Method,
    /// These are userdata, which start with a `Header`.
    Tuple,
    Range,
    Slice,
    Iterator,
    Keywords,
    Super,
    Picture,
    Array,
    Vector,
    Row
};

Kind kindOf(lua_State* lua, int index);
inline bool isWhole(Kind kind)
{
    return kind >= Kind::Bool && kind <= Kind::BigInt;
}
inline bool isNumber(Kind kind)
{
    return kind >= Kind::Bool && kind <= Kind::Float;
}
inline bool isNone(lua_State* lua, int index)
{
    return lua_islightuserdata(lua, index) && !lua_touserdata(lua, index);
}
/// True if an optional argument was given, and is not None.
inline bool isGiven(lua_State* lua, int index)
{
    return !lua_isnoneornil(lua, index) && !isNone(lua, index);
}

/// These push their value and return 1, so that a built-in function can return them.
int pushNone(lua_State* lua);
int pushNotImplemented(lua_State* lua);
int pushBool(lua_State* lua, bool truth);
int pushInt(lua_State* lua, Integer whole);
int pushFloat(lua_State* lua, double number);
int pushStr(lua_State* lua, std::string_view text);

/// These read an argument, or raise Python's TypeError. A bool is an int, and an int is a float.
Integer checkInt(lua_State* lua, int index);
double checkFloat(lua_State* lua, int index);
std::string_view checkStr(lua_State* lua, int index);

/// Raises one of the built-in exceptions, such as "ValueError". The message is CPython's, in English, since a
/// program can read it. `advise` puts it in a beginner's words if nothing catches it.
[[noreturn]] void raiseError(lua_State* lua, const char* type, const std::string& message);
/// The same with the value at an index as its argument, as a KeyError has.
[[noreturn]] void raiseWith(lua_State* lua, const char* type, int argument);
/// Stops the run, in a way that `except` cannot catch, and says that Framewise lacks something that Python
/// has.
[[noreturn]] void refuse(lua_State* lua, const std::string& what);
/// Counts work that grows with an argument's size, so that no call can hang the window.
inline void charge(lua_State* lua, Integer steps)
{
    Sandbox::of(lua).charge(steps);
}

/// The keys of what a table keeps for itself. No Python value is equal to one of these.
enum Hidden : Integer {
    /// In a list, a dict or a set: how many items it has.
    lengthKey = std::numeric_limits<Integer>::min() + 1,
    /// A long list's `Row`, and the index of the item that a loop last set.
    rowKey,
    latestKey,
    /// A dict's keys in order, how many places that order has, each key's place, and the keys that have a
    /// hash.
    orderKey,
    usedKey,
    placesKey,
    bucketsKey,
    /// A class's name, attributes, order of inheritance, subclasses and the metatable of its instances.
    nameKey,
    membersKey,
    ancestorsKey,
    childrenKey,
    metatableKey,
    /// A method's function and object.
    functionKey,
    selfKey,
    /// The plain data of an object whose class is written in C++.
    stateKey,
    /// Where an exception was raised.
    placeKey,
    /// The attributes of an object whose class has `__setattr__`, where no plain assignment can reach them.
    guardedKey,
    /// The names that a module sees but has not set itself, such as those from `import *`.
    sharedKey,
    /// Marks a module of the library, and a class such as `list`, whose objects can have no attributes.
    builtInKey
};

/// An attribute, and so a global, lies under its name after this byte, which no UTF-8 text has. A dict's own
/// keys therefore need no disguise.
inline constexpr char attributeMark = '\xFF';
/// Under its name after this byte, a value has the function that calls that attribute when it is given the
/// value.
inline constexpr char methodMark = '\xFE';
inline std::string attributeKey(std::string_view name)
{
    return attributeMark + std::string(name);
}

/// An attribute such as `_picture_` is the library's own business, and is not shown.
inline bool isLibrarysOwn(std::string_view name)
{
    return name.size() > 2 && name.starts_with('_') && name.ends_with('_') && name[1] != '_';
}

struct Header {
    Kind kind = Kind::Missing;
    Identity identity = 0;
};

/// The kind of a userdata or of NotImplemented, and otherwise `Missing`. It is quicker than `kindOf`.
inline Kind kindOfData(lua_State* lua, int index)
{
    const void* data = lua_touserdata(lua, index);
    return data ? static_cast<const Header*>(data)->kind : Kind::Missing;
}

/// Pushes a new userdata of a built-in class, such as "range", with so many user values.
void* pushUserdata(lua_State* lua, const char* type, std::size_t bytes, int userValues);
template <typename Data>
Data& pushNew(lua_State* lua, const char* type, Kind kind, int userValues = 0, std::size_t extraBytes = 0)
{
    auto* data = new (pushUserdata(lua, type, sizeof(Data) + extraBytes, userValues)) Data{};
    static_cast<Header&>(*data) = {kind, Sandbox::of(lua).arena().lastSerial()};
    return *data;
}
template <typename Data>
Data& dataAt(lua_State* lua, int index)
{
    return *static_cast<Data*>(lua_touserdata(lua, index));
}

// Classes.

/// Pushes a built-in class by its name, such as "list" or "ValueError".
void pushType(lua_State* lua, const char* name);
void pushClassOf(lua_State* lua, int index);
std::string typeName(lua_State* lua, int index);
bool isSubclass(lua_State* lua, int type, int ancestor);
/// `types` is a class, or a tuple of them.
bool isInstance(lua_State* lua, int index, int types);
/// Pushes what the value's class has under a name such as "__len__". If it has nothing, this returns false
/// and pushes nothing.
bool pushSpecial(lua_State* lua, int index, const char* name);
/// Calls that with the value and the `arguments` on top of the stack, which the result replaces. If there is
/// no such method, this drops them and returns false.
bool callSpecial(lua_State* lua, int index, const char* name, int arguments = 0);

// What the language's own syntax does. Each reports its writes to the sandbox's observer.

void pushAttribute(lua_State* lua, int index, std::string_view name);
/// The same, but it returns false and pushes nothing where that would raise an AttributeError.
bool tryAttribute(lua_State* lua, int index, std::string_view name);
/// These pop the value to store. Storing nil deletes.
void setAttribute(lua_State* lua, int index, std::string_view name);
void setItem(lua_State* lua, int index, int key);
void pushItem(lua_State* lua, int index, int key);
Integer lengthOf(lua_State* lua, int index);
bool contains(lua_State* lua, int container, int item);
bool isTrue(lua_State* lua, int index);
/// Calls the function beneath the `arguments`, the last of which may be `Keywords`. Its result replaces them
/// all.
void callFunction(lua_State* lua, int arguments);

enum class Operator : std::uint8_t {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Modulo,
    Power,
    MatrixMultiply,
    And,
    Or,
    Xor,
    ShiftLeft,
    ShiftRight,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual
};
void pushOperation(lua_State* lua, Operator sign, int left, int right);
bool isEqual(lua_State* lua, int left, int right);
bool isLess(lua_State* lua, int left, int right);
/// Python's `is`.
bool isSame(lua_State* lua, int left, int right);
/// Equal values have the same hash, but it is not CPython's. It raises a TypeError for a list, a dict or a
/// set.
Integer hashOf(lua_State* lua, int index);
/// Tells the observer, if a frame is being explained, that a table has changed under the key on top of the
/// stack, as a `Path` would have it. It pops the key.
void reportWrite(lua_State* lua, int table);

// Iteration.

/// Pushes a Lua function that gives the next item each time it is called, and nil when there are no more.
void pushSource(lua_State* lua, int iterable);
/// Pushes a source's next item. If there is none, this returns false and pushes nothing.
bool pushNext(lua_State* lua, int source);
/// Replaces the source on top of the stack by a Python iterator over it. It returns 1.
int wrapSource(lua_State* lua);
/// Calls `visit` with each item on top of the stack, and pops it afterwards.
template <typename Visit>
void forEachItem(lua_State* lua, int iterable, const Visit& visit)
{
    pushSource(lua, iterable);
    const int source = lua_gettop(lua);
    for (; pushNext(lua, source); lua_settop(lua, source))
        visit();
    lua_pop(lua, 1);
}

} // namespace framewise::python
