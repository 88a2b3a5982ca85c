// The built-in exceptions, and raising and catching them.
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

/// Each with its base, which comes before it.
constexpr std::array<std::pair<const char*, const char*>, 32> exceptionTypes{
    {{"Exception", "BaseException"},
     {"SystemExit", "BaseException"},
     {"KeyboardInterrupt", "BaseException"},
     {"GeneratorExit", "BaseException"},
     {"ArithmeticError", "Exception"},
     {"ZeroDivisionError", "ArithmeticError"},
     {"OverflowError", "ArithmeticError"},
     {"FloatingPointError", "ArithmeticError"},
     {"LookupError", "Exception"},
     {"IndexError", "LookupError"},
     {"KeyError", "LookupError"},
     {"NameError", "Exception"},
     {"UnboundLocalError", "NameError"},
     {"RuntimeError", "Exception"},
     {"RecursionError", "RuntimeError"},
     {"NotImplementedError", "RuntimeError"},
     {"ImportError", "Exception"},
     {"ModuleNotFoundError", "ImportError"},
     {"OSError", "Exception"},
     {"FileNotFoundError", "OSError"},
     {"AssertionError", "Exception"},
     {"AttributeError", "Exception"},
     {"EOFError", "Exception"},
     {"MemoryError", "Exception"},
     {"StopIteration", "Exception"},
     {"SyntaxError", "Exception"},
     {"TypeError", "Exception"},
     {"ValueError", "Exception"},
     {"Warning", "Exception"},
     {"UserWarning", "Warning"},
     {"RuntimeWarning", "Warning"},
     {"DeprecationWarning", "Warning"}}};

/// Takes an exception and then its arguments.
int keepArguments(lua_State* lua)
{
    packTuple(lua, lua_gettop(lua) - 1);
    setAttribute(lua, 1, "args");
    return pushNone(lua);
}

int newException(lua_State* lua)
{
    pushType(lua, "BaseException");
    if (kindOf(lua, 1) != Kind::Class || !isSubclass(lua, 1, -1))
        raiseError(lua, "TypeError", "BaseException.__new__(X): X is not a subtype of BaseException");
    lua_pop(lua, 1);
    pushInstance(lua, 1);
    lua_replace(lua, 1);
    // The keywords are for a subclass's own `__init__`.
    lua_remove(lua, 2);
    keepArguments(lua);
    lua_settop(lua, 1);
    return 1;
}

/// Pushes an exception's arguments as a tuple, and then the first of them, or None.
Integer pushArguments(lua_State* lua)
{
    pushAttribute(lua, 1, "args");
    pushTupleOf(lua, -1);
    const Sequence arguments(lua, -1);
    if (arguments.size() == 0)
        pushNone(lua);
    else
        arguments.push(0);
    return arguments.size();
}

template <bool quotes>
int textOfException(lua_State* lua)
{
    const Integer count = pushArguments(lua);
    return pushStr(lua, count == 0  ? ""
                        : count > 1 ? reprOf(lua, -2)
                        : quotes    ? reprOf(lua, -1)
                                    : strOf(lua, -1));
}

int reprOfException(lua_State* lua)
{
    const Integer count = pushArguments(lua);
    return pushStr(lua, typeName(lua, 1) + (count == 1 ? '(' + reprOf(lua, -1) + ')' : reprOf(lua, -2)));
}

int firstArgument(lua_State* lua)
{
    pushArguments(lua);
    return 1;
}

} // namespace

void defineExceptions(lua_State* lua)
{
    static const Builtins methods{{"__new__(cls, *args, **more)", newException},
                                  {"__init__(self, *args)", keepArguments},
                                  {"__str__(self)", textOfException<false>},
                                  {"__repr__(self)", reprOfException}};
    static const Builtins ofKeyError{{"__str__(self)", textOfException<true>}};
    static const Builtins ofStopIteration{{"value(self)", firstArgument}};
    static const Builtins ofSystemExit{{"code(self)", firstArgument}};
    defineOpenType(lua, "BaseException", methods);
    pushType(lua, "BaseException");
    for (const char* name : {"__cause__", "__context__", "__traceback__"}) {
        pushNone(lua);
        setAttribute(lua, -2, name);
    }
    lua_pop(lua, 1);
    for (const auto& [name, base] : exceptionTypes) {
        pushNewType(lua, name, Kind::Object, base);
        setAttribute(lua, -2, name);
    }
    pushType(lua, "OSError");
    setAttribute(lua, -2, "IOError");
    defineIn(lua, "KeyError", ofKeyError);
    defineIn(lua, "StopIteration", {}, ofStopIteration);
    defineIn(lua, "SystemExit", {}, ofSystemExit);
}

bool isError(lua_State* lua, const char* type)
{
    pushType(lua, type);
    const bool isOne = isInstance(lua, -2, -1);
    lua_pop(lua, 1);
    return isOne;
}

void raiseTop(lua_State* lua, int nearest)
{
    makeRoom(lua);
    if (kindOf(lua, -1) == Kind::Class)
        callFunction(lua, 0);
    if (!isError(lua, "BaseException"))
        raiseError(lua, "TypeError", "exceptions must derive from BaseException");
    // It keeps the place where it was first raised, as the last line of Python's traceback does.
    if (lua_rawgeti(lua, -1, placeKey) == LUA_TNIL) {
        if (const SourceLine place = Sandbox::of(lua).caller(nearest); place.line > 0) {
            pushStr(lua, (place.file.isEmpty() ? "script" : place.file.toStdString()) + ':' +
                             std::to_string(place.line) + ": ");
            lua_rawseti(lua, -3, placeKey);
        }
    }
    lua_pop(lua, 1);
    lua_error(lua);
    Q_UNREACHABLE();
}

void raiseWith(lua_State* lua, const char* type, int argument)
{
    argument = absolute(lua, argument);
    makeRoom(lua);
    // It is made without a call, for which Lua may have no room left.
    pushType(lua, type);
    pushInstance(lua, lua_gettop(lua));
    lua_pushvalue(lua, argument);
    packTuple(lua, 1);
    setAttribute(lua, -2, "args");
    raiseTop(lua);
}

void raiseError(lua_State* lua, const char* type, const std::string& message)
{
    makeRoom(lua);
    pushStr(lua, message);
    raiseWith(lua, type, -1);
}

void refuse(lua_State* lua, const std::string& what)
{
    Sandbox& sandbox = Sandbox::of(lua);
    sandbox.stop(
        Problem::at(sandbox.caller(), QObject::tr("Framewise's Python does not have %1.")
                                          .arg(u'“' + QString::fromStdString(what).left(100) + u'”')));
}

void toException(lua_State* lua)
{
    if (lua_type(lua, -1) != LUA_TSTRING)
        return;
    const std::string_view message = textAt(lua, -1);
    const bool isOverflow = message.find("stack overflow") != std::string_view::npos;
    const std::size_t start = message.starts_with("script:") ? message.find(": ") + 2 : 0;
    pushType(lua, isOverflow ? "RecursionError" : "ValueError");
    pushStr(lua, isOverflow ? "maximum recursion depth exceeded" : message.substr(start));
    callFunction(lua, 1);
    if (start > 0) {
        pushStr(lua, message.substr(0, start));
        lua_rawseti(lua, -2, placeKey);
    }
    lua_replace(lua, -2);
}

bool tryCall(lua_State* lua, int arguments, const char* caught)
{
    const Sandbox& sandbox = Sandbox::of(lua);
    LibraryObserver* observer = sandbox.observer();
    const std::size_t mark = observer ? observer->protecting() : 0;
    const int status = lua_pcall(lua, arguments, 1, 0);
    if (status == LUA_OK)
        return true;
    if (sandbox.stopped() || !isError(lua, caught))
        lua_error(lua);
    if (observer)
        observer->caught(mark);
    return false;
}

} // namespace framewise::python
