// Calls to classes, to methods and to the functions that a program defines.
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

constexpr const char* callersKey = "python.callers";

/// A frame cannot end inside a call that C++ makes, and only 200 of those can be under way.
constexpr std::string_view callersSource = R"(
local prepare, allocate, new, finish, attribute, callable, declined, None, NotImplemented, functionKey, selfKey = ...
local function call(f, ...) return f(...) end
local function constructAnyhow(class, ...)
  local object, initialize = allocate(class, ...)
  if initialize then finish(call(prepare(initialize, object, ...))) end
  return object
end
return {
  call = call,
  constructAnyhow = constructAnyhow,
  construct = function(class, ...)
    local initialize = class[functionKey]
    if not initialize then return constructAnyhow(class, ...) end
    local object = new(class)
    local result = initialize(object, ...)
    if result ~= None then finish(result) end
    return object
  end,
  callBound = function(method, ...) return call(prepare(method[functionKey], method[selfKey], ...)) end,
  -- The brackets keep Lua from reusing the frame, so an object that calls itself overflows the stack.
  callObject = function(object, ...) return (call(prepare(callable(object), ...))) end,
  forward = function(key)
    return function(object, ...) return call(prepare(object[key] or attribute(object, key), ...)) end
  end,
  operator = function(method, sign)
    return function(left, right)
      if (right == 0x4000000000000000 or right == 0x8000000000000000) and right * 4 == 0 then return 0 end
      local result = method(left, right)
      if result == NotImplemented then return declined(left, right, sign) end
      return result
    end
  end}
)";

/// True for `object.__new__` and `object.__init__`.
bool isOfObject(lua_State* lua, int function)
{
    const Builtin* builtin = Builtin::at(lua, function);
    return builtin == &plainConstructor()[0] || builtin == &plainConstructor()[1];
}

/// Takes a class and the arguments, and returns the object and its `__init__`, if that is still to run.
int allocateObject(lua_State* lua)
{
    const int count = lua_gettop(lua);
    const int maker = count + 1;
    lua_pushvalue(lua, lua_upvalueindex(1));
    pushMember(lua, 1, maker);
    lua_replace(lua, maker);
    const bool isPlain = isOfObject(lua, maker);
    if (isPlain) {
        pushInstance(lua, 1);
    } else {
        bindMember(lua, 0, 1);
        makeRoom(lua, count);
        for (int argument = 1; argument <= count; ++argument)
            lua_pushvalue(lua, argument);
        callFunction(lua, count);
        // What `type(x)` gives is not new.
        if (lua_type(lua, -1) <= LUA_TSTRING || kindOf(lua, -1) == Kind::Class || !isInstance(lua, -1, 1))
            return 1;
    }
    pushSpecial(lua, -1, "__init__");
    if (isPlain && !isOfObject(lua, lua_gettop(lua))) {
        // From now on, a call without keywords goes straight to it.
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 1, functionKey);
    }
    if (!isOfObject(lua, lua_gettop(lua)))
        return 2;
    if (isPlain && count > 1)
        raiseError(lua, "TypeError", typeName(lua, -2) + "() takes no arguments");
    lua_pop(lua, 1);
    return 1;
}

int finishObject(lua_State* lua)
{
    if (!isNone(lua, 1))
        raiseError(lua, "TypeError", "__init__() should return None, not " + quotedType(lua, 1));
    return 0;
}

int pushCallable(lua_State* lua)
{
    // A `__call__` may be another object. A circle of those is found here, since overflowing the stack takes
    // so long that on a busy machine the backstop would come first, with another message.
    constexpr int longestChain = 1000;
    for (int link = 0; link < longestChain; ++link, keepAt(lua, 1)) {
        pushClassOf(lua, 1);
        if (!pushSpecial(lua, 1, "__call__"))
            raiseError(lua, "TypeError", quotedType(lua, 1) + " object is not callable");
        bindMember(lua, 1, 2);
        if (kindOf(lua, -1) != Kind::Object)
            return 1;
        charge(lua, 1);
    }
    raiseError(lua, "RecursionError", "maximum recursion depth exceeded");
}

/// Gives a function's parameters their values. The description is at stack index 1, and the arguments follow.
class Binder
{
public:
    explicit Binder(lua_State* lua)
        : m_lua(lua), m_hasKeywords(kindOf(lua, -1) == Kind::Keywords),
          m_count(lua_gettop(lua) - (m_hasKeywords ? 2 : 1)),
          m_positional(static_cast<int>(numberIn(lua, 1, positionalSlot))),
          m_named(static_cast<int>(numberIn(lua, 1, namedSlot))), m_extras(numberIn(lua, 1, extrasSlot)),
          m_first(lua_gettop(lua) + 1)
    {
    }

    int run()
    {
        makeRoom(m_lua, m_named + m_count);
        for (int place = 0; place < m_named; ++place) {
            if (place < std::min(m_count, m_positional))
                lua_pushvalue(m_lua, place + 2);
            else
                lua_pushnil(m_lua);
        }
        if (m_extras & takesRest) {
            for (int place = m_positional; place < m_count; ++place)
                lua_pushvalue(m_lua, place + 2);
            packTuple(m_lua, std::max(m_count - m_positional, 0));
        }
        if (m_extras & takesKeywords)
            pushDict(m_lua);
        if (m_hasKeywords)
            placeKeywords();
        if (m_count > m_positional && !(m_extras & takesRest))
            failForTooMany();
        fill(0, m_positional, "positional");
        fill(m_positional, m_named, "keyword-only");
        return lua_gettop(m_lua) - m_first + 1;
    }

private:
    std::string textIn(int slot) const
    {
        lua_rawgeti(m_lua, 1, slot);
        return std::string(textAt(m_lua, -1));
    }
    [[noreturn]] void fail(const std::string& reason) const
    {
        // The fault is the call's, and not that of the function, which is the binder's caller.
        constexpr int levelOfCall = 2;
        const std::string message = textIn(titleSlot) + "() " + reason;
        pushType(m_lua, "TypeError");
        pushStr(m_lua, message);
        callFunction(m_lua, 1);
        raiseTop(m_lua, levelOfCall);
    }
    bool pushDefault(int place) const
    {
        return lua_rawgeti(m_lua, 1, firstParameterSlot + m_named + place) != LUA_TNIL;
    }

    void placeKeywords() const
    {
        const int last = lua_gettop(m_lua);
        lua_getiuservalue(m_lua, m_first - 1, 1);
        for (int at = 1; lua_rawgeti(m_lua, last + 1, at) != LUA_TNIL; at += 2, lua_settop(m_lua, last + 1)) {
            int place = 0;
            for (; place < m_named; ++place, lua_pop(m_lua, 1)) {
                lua_rawgeti(m_lua, 1, firstParameterSlot + place);
                if (lua_rawequal(m_lua, -1, last + 2))
                    break;
            }
            if (place == m_named && !(m_extras & takesKeywords))
                fail("got an unexpected keyword argument " + reprOf(m_lua, last + 2));
            if (place < m_named ? !lua_isnil(m_lua, m_first + place) : Mapping(m_lua, last).has(last + 2))
                fail("got multiple values for argument " + reprOf(m_lua, last + 2));
            lua_rawgeti(m_lua, last + 1, at + 1);
            if (place < m_named)
                lua_replace(m_lua, m_first + place);
            else
                Mapping(m_lua, last).set(last + 2);
        }
        lua_settop(m_lua, last);
    }

    [[noreturn]] void failForTooMany() const
    {
        int least = 0;
        while (least < m_positional && !pushDefault(least))
            ++least;
        fail("takes " + (least < m_positional ? "from " + std::to_string(least) + " to " : "") +
             std::to_string(m_positional) +
             (m_positional == 1 && least == 1 ? " positional argument but " : " positional arguments but ") +
             std::to_string(m_count) + (m_count == 1 ? " was given" : " were given"));
    }

    void fill(int from, int to, const char* kind) const
    {
        std::vector<int> missing;
        for (int place = from; place < to; ++place) {
            if (!lua_isnil(m_lua, m_first + place))
                continue;
            if (!pushDefault(place))
                missing.push_back(place);
            lua_replace(m_lua, m_first + place);
        }
        if (missing.empty())
            return;
        makeRoom(m_lua, m_named);
        std::string names;
        for (const int place : missing) {
            names += place == missing.front()  ? ""
                     : missing.size() == 2     ? " and "
                     : place == missing.back() ? ", and "
                                               : ", ";
            names += '\'' + textIn(firstParameterSlot + place) + '\'';
        }
        fail("missing " + std::to_string(missing.size()) + " required " + kind +
             (missing.size() == 1 ? " argument: " : " arguments: ") + names);
    }

    lua_State* m_lua;
    bool m_hasKeywords;
    int m_count;
    int m_positional;
    int m_named;
    Integer m_extras;
    /// The stack index of the first parameter's value.
    int m_first;
};

} // namespace

void openCalls(lua_State* lua)
{
    luaL_loadbufferx(lua, callersSource.data(), callersSource.size(), guestChunkName, "t");
    lua_pushcfunction(lua, &prepareCall);
    pushStr(lua, attributeKey("__new__"));
    lua_pushcclosure(lua, &allocateObject, 1);
    lua_pushcfunction(lua, [](lua_State* state) { return pushInstance(state, 1); });
    lua_pushcfunction(lua, &finishObject);
    lua_pushcfunction(lua, [](lua_State* state) { return pushAttributeAt(state, 1, 2); });
    lua_pushcfunction(lua, &pushCallable);
    lua_pushcfunction(lua, &applyDeclined);
    pushNone(lua);
    pushNotImplemented(lua);
    lua_pushinteger(lua, functionKey);
    lua_pushinteger(lua, selfKey);
    lua_call(lua, 11, 1);
    lua_setfield(lua, LUA_REGISTRYINDEX, callersKey);
}

void pushCaller(lua_State* lua, const char* name)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, callersKey);
    lua_getfield(lua, -1, name);
    lua_replace(lua, -2);
}

bool pushDescription(lua_State* lua, int function)
{
    // A compiled function starts by naming the binder and then its description.
    const char* name = lua_getupvalue(lua, function, 2);
    const bool has = name && name == std::string_view("_s");
    lua_pop(lua, name && !has ? 1 : 0);
    return has;
}

int bindParameters(lua_State* lua)
{
    // A function passes on all its parameters, with nil for those that got no argument.
    while (lua_isnil(lua, -1))
        lua_pop(lua, 1);
    return Binder(lua).run();
}

int prepareCall(lua_State* lua)
{
    const int count = lua_gettop(lua);
    if (kindOfData(lua, count) != Kind::Keywords)
        return count;
    if (kindOf(lua, 1) == Kind::Class) {
        pushCaller(lua, "constructAnyhow");
        lua_insert(lua, 1);
        return count + 1;
    }
    if (!pushDescription(lua, 1))
        return count;
    if (numberIn(lua, -1, extrasSlot) & bindsItself) {
        lua_pop(lua, 1);
        return count;
    }
    lua_pushcfunction(lua, &bindParameters);
    lua_insert(lua, -2);
    lua_rotate(lua, 2, 2);
    lua_call(lua, count, LUA_MULTRET);
    return lua_gettop(lua);
}

int wrapKeywords(lua_State* lua)
{
    pushNew<Header>(lua, "keywords", Kind::Keywords, 1);
    lua_insert(lua, -2);
    lua_setiuservalue(lua, -2, 1);
    return 1;
}

void callFunction(lua_State* lua, int arguments)
{
    const int function = lua_gettop(lua) - arguments;
    if (kindOfData(lua, -1) == Kind::Keywords) {
        lua_pushcfunction(lua, &prepareCall);
        lua_insert(lua, function);
        lua_call(lua, arguments + 1, LUA_MULTRET);
    }
    lua_call(lua, lua_gettop(lua) - function, 1);
}

} // namespace framewise::python
