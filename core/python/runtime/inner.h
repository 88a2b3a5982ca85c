#pragma once

#include "core/python/library/library.h"

/// What the runtime's own files share.
///
/// Compiled code reads `object[key]` as Lua does, and calls the runtime only if that gives nil. The `__index`
/// of each metatable is therefore a plain table, which caches the class's methods and constants.
namespace framewise::python {

/// What the metatable of a class's instances has under small numbers.
enum MetatableSlot : std::uint8_t {
    kindSlot = 1,
    classSlot,
    /// The class's attributes, inherited or not, that have been looked for.
    foundSlot,
    /// The rank of each attribute that an instance has been given, by when it was first given.
    ranksSlot,
    /// How many of those there are.
    sizeSlot,
    /// The attributes that an instance can be given without asking its class. Those that go under its
    /// `guardedKey` are marked false.
    storableSlot,
    /// 1 if `object.__new__` can make an instance.
    plainSlot,
    /// 1 once it is known that the class has neither `__eq__` nor `__ne__`.
    identitySlot,
    lastMetatableSlot = identitySlot
};

/// What a function's description has under small numbers. The parameters' names follow, and then their
/// defaults. It also holds the function's attributes.
enum DescriptionSlot : std::uint8_t {
    titleSlot = 1,
    positionalSlot,
    namedSlot,
    extrasSlot,
    firstParameterSlot
};
/// The bits of `extrasSlot`. With `bindsItself`, the function takes any arguments, and keywords as they come.
enum Extras : std::uint8_t { takesRest = 1, takesKeywords = 2, bindsItself = 4 };

/// Lua's `a += b` and `b > a` reach a metamethod as `a + b` and `a < b`. Each compiled function's first local
/// after its parameters says which was meant.
enum class Meaning : std::uint8_t { AsWritten, InPlace, Swapped };

/// What `workOutFused` may be given. Each takes one of Lua's 200 locals.
inline constexpr std::size_t mostFusedOperands = 24;
/// A function of vectors that it can do, which may also be written as a method or an attribute.
struct FusedStep {
    std::string_view name;
    char letter;
    std::size_t vectors;
};
inline constexpr std::array<FusedStep, 6> fusedSteps{{{"mag", 'm', 1},
                                                      {"mag2", 's', 1},
                                                      {"norm", 'h', 1},
                                                      {"hat", 'h', 1},
                                                      {"dot", 'd', 2},
                                                      {"cross", 'c', 2}}};

/// Lua holds the ints from minus this up to this, which is left out. Compiled code adds it, or Lua's least
/// int, to a value to find an overflow or to tell a float from an int. Adding either to anything but a number
/// gives 0.
inline constexpr Integer wholeBound = Integer{1} << 62;

inline int absolute(lua_State* lua, int index)
{
    return index > 0 ? index : lua_absindex(lua, index);
}
/// Drops all that lies between this stack index and the value on top, which ends up there. It returns 1.
inline int keepAt(lua_State* lua, int index)
{
    lua_copy(lua, -1, index);
    lua_settop(lua, index);
    return 1;
}
inline std::string_view textAt(lua_State* lua, int index)
{
    std::size_t size = 0;
    const char* text = lua_tolstring(lua, index, &size);
    return {text, size};
}
/// The number under a hidden key or a slot, or 0.
inline Integer numberIn(lua_State* lua, int table, Integer key)
{
    lua_rawgeti(lua, table, key);
    const Integer number = lua_tointeger(lua, -1);
    lua_pop(lua, 1);
    return number;
}
inline void setNumber(lua_State* lua, int table, Integer key, Integer number)
{
    table = absolute(lua, table);
    lua_pushinteger(lua, number);
    lua_rawseti(lua, table, key);
}
/// Pops a value onto the end of a plain Lua list.
inline void appendTo(lua_State* lua, int list)
{
    lua_rawseti(lua, list, static_cast<Integer>(lua_rawlen(lua, list)) + 1);
}
inline std::string quotedType(lua_State* lua, int index)
{
    return '\'' + typeName(lua, index) + '\'';
}
inline void makeRoom(lua_State* lua, int values = 0)
{
    luaL_checkstack(lua, values + LUA_MINSTACK, nullptr);
}

/// False in set-up.
bool isInFrame(lua_State* lua);
/// Ends the frame, for a function that returns this at once and has pushed so many results.
int endFrame(lua_State* lua, bool takesTime, int results);
/// Takes true after a pass of a time loop, and false before the loop.
int endPass(lua_State* lua);

// Classes.

/// Makes `object`, `type` and the classes of Lua's own values.
void openClasses(lua_State* lua);
/// Gives the module on top of the stack the classes and functions that have to do with classes.
void defineClassBuiltins(lua_State* lua);
/// `object.__new__` and `object.__init__`.
const Builtins& plainConstructor();
/// Pushes a class, from the stack indexes of its name, a tuple of its bases, and its members. Those are under
/// their attribute keys, which the table also lists in order.
void pushClass(lua_State* lua, int name, int bases, int members);
/// Pops a value into such a table.
void addToMembers(lua_State* lua, int members, int key);
/// Pushes what a class has or inherits under an attribute key. If it has nothing, this returns false and
/// pushes nothing.
bool pushMember(lua_State* lua, int type, int key);
/// Pops a value into a class. Nil deletes.
void setMember(lua_State* lua, int type, int key);
/// Gives the value on top of the stack a built-in class.
void setType(lua_State* lua, const char* type);
/// Gives the module on top of the stack one, under its name.
void exportType(lua_State* lua, const char* type);
/// Gives that module a new one, whose objects are plain tables of attributes.
void defineOpenType(lua_State* lua, const char* name, const Builtins& methods);
void defineIn(lua_State* lua, const char* type, const Builtins& methods, const Builtins& properties = {});
/// Pushes a new, empty instance.
int pushInstance(lua_State* lua, int type);
/// True if a value's class is exactly this built-in one.
bool isExactly(lua_State* lua, int index, const char* type);

// Attributes, by the stack index of a key that has its mark.

/// Returns false, and pushes nothing, if there is no such attribute. It does not ask `__getattr__`.
bool pushPlainAttribute(lua_State* lua, int index, int key);
int pushAttributeAt(lua_State* lua, int index, int key);
void setAttributeAt(lua_State* lua, int index, int key, bool asksClass = true);
/// Pushes the table that has a value's own attributes, or returns false.
bool pushOwnAttributes(lua_State* lua, int index);
/// Replaces a class's member, on top of the stack, by what reading it gives. The object is 0 if it is read
/// from the class.
void bindMember(lua_State* lua, int object, int type);
/// Replaces the function on top of the stack by a method of this object.
int bindTo(lua_State* lua, int object);
/// Pushes the function that calls a value's method, given the value. This key has the method's mark.
int pushMethod(lua_State* lua, int index, int key);
/// Pushes a copy of `__dict__`.
int pushVariables(lua_State* lua, int index);

// Calls.

/// Loads the few functions that are written in Lua, so that a frame can end inside what they call.
void openCalls(lua_State* lua);
/// Pushes one of those by its name.
void pushCaller(lua_State* lua, const char* name);
/// Pushes the description of a function that a program defines, or returns false.
bool pushDescription(lua_State* lua, int function);
/// True for a function that takes the object as its first argument when it is a class's member.
bool takesSelf(lua_State* lua, int function);
/// Takes a description and a call's arguments, and returns the parameters' values.
int bindParameters(lua_State* lua);
/// Takes a function and its arguments, and returns them with any keywords in the form that it needs.
int prepareCall(lua_State* lua);
/// Replaces a table on top of the stack, which lists names and values in turn, by `Keywords`.
int wrapKeywords(lua_State* lua);

// Operators, items and iteration.

void setMetamethods(lua_State* lua);
/// Takes an object, the key of an attribute or an item, and the value to store, or nil to delete it.
int storeValue(lua_State* lua);
void pushOperation(lua_State* lua, Operator sign, int left, int right, bool inPlace);
/// True for an object whose class leaves it equal only to itself.
bool hasOnlyIdentity(lua_State* lua, int index);
/// Takes two operands and an `Operator`, for which the left one has returned NotImplemented.
int applyDeclined(lua_State* lua);
/// Pushes `-x`, `+x` or `~x`.
int pushUnary(lua_State* lua, char sign, int index);
/// Gives the module on top of the stack `range`, `slice` and `len`, and the containers their plain methods.
void defineItemBuiltins(lua_State* lua);
int pushSlice(lua_State* lua, int start, int stop, int step);
/// What `range` gives for the arguments from this stack index to the top.
Range rangeOf(lua_State* lua, int first);
void defineIterationBuiltins(lua_State* lua);
void defineGenerators(lua_State* lua);
/// These take a generator's body, and what it yields.
int newGenerator(lua_State* lua);
int yieldValue(lua_State* lua);
/// Takes an iterator and what was sent to it. It returns whether the iterator goes on, and what it yielded or
/// returned.
int delegate(lua_State* lua);

// Exceptions and modules.

void defineExceptions(lua_State* lua);
/// Replaces a Lua error on top of the stack by the exception that it stands for.
void toException(lua_State* lua);
/// Raises the exception, or an instance of the class, on top of the stack.
/// Its place is the nearest line of the program that is at least this many calls out.
[[noreturn]] void raiseTop(lua_State* lua, int nearest = 0);
/// True if the error on top of the stack is of this built-in class.
bool isError(lua_State* lua, const char* type);
/// Does `callFunction`. If that raises this kind of exception, the exception replaces the function and its
/// arguments, and the result is false.
bool tryCall(lua_State* lua, int arguments, const char* caught);

/// The registry key of the modules that have been imported, by their names.
inline constexpr const char* modulesKey = "python.modules";
/// Makes `builtins`, and puts the main module in place of Lua's globals.
void openModules(lua_State* lua);
/// Pushes what a module has beyond its own attributes, or returns false.
bool pushOfModule(lua_State* lua, int module, int key);
/// Takes a module's name. If that starts with dots, it also takes the name of the importing file's package.
int importModule(lua_State* lua);
/// Takes a module and a name in it.
int importName(lua_State* lua);
/// Does `from module import *`, given the stack indexes of the two modules.
void importAll(lua_State* lua, int module, int into);
/// Makes the table of functions that compiled code calls. It takes the sandbox's `pcall` from the stack's
/// top.
void openHelpers(lua_State* lua);
void pushHelperTable(lua_State* lua);

} // namespace framewise::python
