// Reading and setting attributes, and finding methods.
#include "core/python/library/boxes.h"
#include "core/python/library/vectors.h"
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

std::string_view nameInKey(lua_State* lua, int key)
{
    return textAt(lua, key).substr(1);
}

bool pushOwn(lua_State* lua, int index, int key)
{
    if (!pushOwnAttributes(lua, index))
        return false;
    lua_pushvalue(lua, key);
    const bool has = lua_rawget(lua, -2) != LUA_TNIL;
    lua_replace(lua, -2);
    lua_pop(lua, has ? 0 : 1);
    return has;
}

/// What every value of a kind has, though no table holds it.
bool pushImplied(lua_State* lua, int index, Kind kind, std::string_view name)
{
    const bool isName = name == "__name__" || name == "__qualname__";
    if (name == "__class__") {
        pushClassOf(lua, index);
    } else if (name == "__dict__" && kind >= Kind::Function && kind <= Kind::Module) {
        pushVariables(lua, index);
    } else if (kind == Kind::Class && isName) {
        lua_rawgeti(lua, index, nameKey);
    } else if (kind == Kind::Class && name == "__mro__") {
        lua_rawgeti(lua, index, ancestorsKey);
        const int list = lua_gettop(lua);
        const int count = static_cast<int>(lua_rawlen(lua, list));
        makeRoom(lua, count);
        for (int place = 1; place <= count; ++place)
            lua_rawgeti(lua, list, place);
        packTuple(lua, count);
        keepAt(lua, list);
    } else if (const Builtin* builtin = Builtin::at(lua, index); builtin && isName) {
        pushStr(lua, builtin->name());
    } else if (isName && pushDescription(lua, index)) {
        lua_rawgeti(lua, -1, titleSlot);
        const std::string_view title = textAt(lua, -1);
        pushStr(lua, name == "__name__" ? title.substr(title.rfind('.') + 1) : title);
        keepAt(lua, lua_gettop(lua) - 2);
    } else if (kind == Kind::Method && (name == "__func__" || name == "__self__")) {
        lua_rawgeti(lua, index, name == "__func__" ? functionKey : selfKey);
    } else if (kind == Kind::Method) {
        lua_rawgeti(lua, index, functionKey);
        const bool has = tryAttribute(lua, -1, name);
        lua_remove(lua, has ? -2 : -1);
        return has;
    } else if (name == "__doc__") {
        pushNone(lua);
    } else {
        return false;
    }
    return true;
}

/// A `super` has the class to start after and the object as its user values.
bool pushOfSuper(lua_State* lua, int index, int key)
{
    const int after = lua_gettop(lua) + 1;
    const int object = after + 1;
    const int type = after + 2;
    lua_getiuservalue(lua, index, 1);
    lua_getiuservalue(lua, index, 2);
    const bool isOfClass = kindOf(lua, object) == Kind::Class;
    if (isOfClass)
        lua_pushvalue(lua, object);
    else
        pushClassOf(lua, object);
    lua_rawgeti(lua, type, ancestorsKey);
    bool isPast = false;
    for (int place = 1; lua_rawgeti(lua, type + 1, place) != LUA_TNIL; ++place, lua_settop(lua, type + 1)) {
        lua_rawgeti(lua, -1, membersKey);
        lua_pushvalue(lua, key);
        if (lua_rawget(lua, -2) != LUA_TNIL && isPast) {
            // This one is a class method without saying so.
            if (nameInKey(lua, key) == "__init_subclass__" && takesSelf(lua, -1))
                bindTo(lua, type);
            else if (nameInKey(lua, key) != "__new__")
                bindMember(lua, isOfClass ? 0 : object, type);
            return keepAt(lua, after) != 0;
        }
        isPast = isPast || lua_rawequal(lua, type + 2, after);
    }
    lua_settop(lua, after - 1);
    return false;
}

/// Lets compiled code find the value on top of the stack under this key, for all of the class's instances.
void cacheFor(lua_State* lua, int index, int key)
{
    if (lua_type(lua, index) < LUA_TSTRING || lua_isfunction(lua, index))
        return;
    luaL_getmetafield(lua, index, "__index");
    lua_pushvalue(lua, key);
    lua_pushvalue(lua, -3);
    lua_rawset(lua, -3);
    lua_pop(lua, 1);
}

void pushForwarder(lua_State* lua, int key)
{
    pushCaller(lua, "forward");
    lua_pushvalue(lua, key);
    lua_call(lua, 1, 1);
}

/// True if the class has a `__setattr__` other than the one that all objects have.
bool guardsAttributes(lua_State* lua, int index)
{
    pushSpecial(lua, index, "__setattr__");
    const bool guards = !lua_iscfunction(lua, -1);
    lua_pop(lua, 1);
    return guards;
}

/// A `__setattr__` can list, in its own `_names_`, the only attributes that it does more with than store.
bool guardsName(lua_State* lua, int index, int key)
{
    const int top = lua_gettop(lua);
    pushSpecial(lua, index, "__setattr__");
    const bool guards = !pushDescription(lua, -1) || lua_getfield(lua, -1, "\xFF_names_") == LUA_TNIL ||
                        (pushStr(lua, nameInKey(lua, key)), contains(lua, top + 3, top + 4));
    lua_settop(lua, top);
    return guards;
}

void noteRank(lua_State* lua, int index, int key, bool isStorable, bool isGuarded)
{
    const int top = lua_gettop(lua);
    lua_getmetatable(lua, index);
    lua_rawgeti(lua, -1, ranksSlot);
    lua_pushvalue(lua, key);
    if (lua_rawget(lua, -2) == LUA_TNIL) {
        const Integer rank = numberIn(lua, top + 1, sizeSlot) + 1;
        setNumber(lua, top + 1, sizeSlot, rank);
        lua_pushvalue(lua, key);
        lua_pushinteger(lua, rank);
        lua_rawset(lua, top + 2);
    }
    if (isStorable) {
        lua_rawgeti(lua, top + 1, storableSlot);
        lua_pushvalue(lua, key);
        pushBool(lua, !isGuarded);
        lua_rawset(lua, -3);
    }
    lua_settop(lua, top);
}

[[noreturn]] void raiseNoAttribute(lua_State* lua, int index, std::string_view name)
{
    const Kind kind = kindOf(lua, index);
    std::string owner = quotedType(lua, index) + " object";
    if (kind == Kind::Class || kind == Kind::Module) {
        lua_rawgeti(lua, index, nameKey);
        // Of the library's modules, only math has all that CPython's has.
        if (kind == Kind::Module && lua_rawgeti(lua, index, builtInKey) != LUA_TNIL &&
            textAt(lua, -2) != "math" && !name.starts_with('_'))
            refuse(lua, std::string(textAt(lua, -2)) + '.' + std::string(name));
        owner = (kind == Kind::Class ? "type object '" : "module '") +
                std::string(textAt(lua, kind == Kind::Class ? -1 : -2)) + '\'';
    }
    raiseError(lua, "AttributeError", owner + " has no attribute '" + std::string(name) + '\'');
}

} // namespace

bool pushOwnAttributes(lua_State* lua, int index)
{
    if (const Vector* vector = vectorAt(lua, index); vector && vector->isOfSubclass)
        return lua_getiuservalue(lua, index, 1) != LUA_TNIL;
    if (!lua_istable(lua, index))
        return pushDescription(lua, index);
    if (lua_rawgeti(lua, index, guardedKey) == LUA_TNIL)
        lua_copy(lua, index < 0 ? index - 1 : index, -1);
    return true;
}

int bindTo(lua_State* lua, int object)
{
    lua_createtable(lua, 0, 2);
    lua_insert(lua, -2);
    lua_rawseti(lua, -2, functionKey);
    lua_pushvalue(lua, object);
    lua_rawseti(lua, -2, selfKey);
    setType(lua, "method");
    return 1;
}

void bindMember(lua_State* lua, int object, int type)
{
    const int member = lua_gettop(lua);
    if (object != 0 && takesSelf(lua, member)) {
        bindTo(lua, object);
    } else if (const Kind kind = kindOf(lua, member); kind == Kind::Object || kind == Kind::Vector) {
        if (object == 0)
            pushNone(lua);
        else
            lua_pushvalue(lua, object);
        lua_pushvalue(lua, type);
        if (callSpecial(lua, member, "__get__", 2))
            keepAt(lua, member);
    }
}

bool pushPlainAttribute(lua_State* lua, int index, int key)
{
    makeRoom(lua);
    const Kind kind = kindOf(lua, index);
    if (kind == Kind::Super)
        return pushOfSuper(lua, index, key);
    if (kind == Kind::Class && pushMember(lua, index, key)) {
        bindMember(lua, 0, index);
        return true;
    }
    if (pushOwn(lua, index, key) || (kind == Kind::Module && pushOfModule(lua, index, key)))
        return true;
    pushClassOf(lua, index);
    const int type = lua_gettop(lua);
    if (!pushMember(lua, type, key)) {
        lua_pop(lua, 1);
        return pushImplied(lua, index, kind, nameInKey(lua, key));
    }
    // A constant can be cached, unless an object's own attribute could be hidden behind it.
    if (kind == Kind::Object && lua_type(lua, -1) <= LUA_TSTRING && !guardsAttributes(lua, index))
        cacheFor(lua, index, key);
    if (nameInKey(lua, key) != "__new__")
        bindMember(lua, index, type);
    return keepAt(lua, type) != 0;
}

int pushAttributeAt(lua_State* lua, int index, int key)
{
    // Compiled code comes here for each attribute of an object whose class has `__setattr__`, such as a Rect.
    if (const int top = lua_gettop(lua); lua_istable(lua, index)) {
        if (lua_rawgeti(lua, index, guardedKey) == LUA_TTABLE &&
            (lua_pushvalue(lua, key), lua_rawget(lua, -2)) != LUA_TNIL)
            return keepAt(lua, top + 1);
        lua_settop(lua, top);
    }
    if ((vectorAt(lua, index) && pushOfVector(lua, index, nameInKey(lua, key))) ||
        pushOfBox(lua, index, nameInKey(lua, key), false) || pushPlainAttribute(lua, index, key) ||
        pushOfBox(lua, index, nameInKey(lua, key), true))
        return 1;
    pushStr(lua, nameInKey(lua, key));
    if (!callSpecial(lua, index, "__getattr__", 1))
        raiseNoAttribute(lua, index, nameInKey(lua, key));
    return 1;
}

void pushAttribute(lua_State* lua, int index, std::string_view name)
{
    index = absolute(lua, index);
    pushStr(lua, attributeKey(name));
    pushAttributeAt(lua, index, lua_gettop(lua));
    lua_replace(lua, -2);
}

bool tryAttribute(lua_State* lua, int index, std::string_view name)
{
    index = absolute(lua, index);
    const int result = lua_gettop(lua) + 1;
    // A property may raise the error too, but a module would refuse, which cannot be caught.
    const bool isModule = kindOf(lua, index) == Kind::Module;
    lua_pushcfunction(lua, [](lua_State* state) { return pushAttributeAt(state, 1, 2); });
    lua_pushvalue(lua, index);
    pushStr(lua, attributeKey(name));
    const bool has =
        isModule ? pushPlainAttribute(lua, index, result + 2) : tryCall(lua, 2, "AttributeError");
    if (has)
        return keepAt(lua, result) != 0;
    lua_settop(lua, result - 1);
    return false;
}

void setAttributeAt(lua_State* lua, int index, int key, bool asksClass)
{
    makeRoom(lua);
    if (asksClass && tryMoving(lua, index, key))
        return;
    if (vectorAt(lua, index) ? setOfVector(lua, index, nameInKey(lua, key))
                             : setOfBox(lua, index, nameInKey(lua, key), false))
        return;
    const int value = lua_gettop(lua);
    const bool deletes = lua_isnil(lua, value);
    const Kind kind = kindOf(lua, index);
    if (kind == Kind::Class)
        return setMember(lua, index, key);
    const bool isInstance = kind >= Kind::List && kind <= Kind::Object;
    const bool isGuarded = isInstance && guardsAttributes(lua, index);
    const bool isAsked = isGuarded && guardsName(lua, index, key);
    if (asksClass && (deletes ? isInstance : isAsked)) {
        pushStr(lua, nameInKey(lua, key));
        if (!deletes)
            lua_pushvalue(lua, value);
        callSpecial(lua, index, deletes ? "__delattr__" : "__setattr__", deletes ? 1 : 2);
        return lua_settop(lua, value - 1);
    }
    pushClassOf(lua, index);
    const bool isMember = kind != Kind::Module && pushMember(lua, value + 1, key);
    if (isMember && kindOf(lua, value + 2) == Kind::Object) {
        lua_pushvalue(lua, index);
        if (!deletes)
            lua_pushvalue(lua, value);
        if (callSpecial(lua, value + 2, deletes ? "__delete__" : "__set__", deletes ? 1 : 2))
            return lua_settop(lua, value - 1);
    }
    if (!isMember && isGuarded &&
        (lua_pushvalue(lua, value), setOfBox(lua, index, nameInKey(lua, key), true)))
        return lua_settop(lua, value - 1);
    const bool hidesMethod = isMember && lua_isfunction(lua, value + 2);
    const bool isOfOwnClass = !isInstance || lua_rawgeti(lua, value + 1, builtInKey) == LUA_TNIL;
    if (isGuarded && lua_rawgeti(lua, index, guardedKey) == LUA_TNIL) {
        lua_newtable(lua);
        lua_rawseti(lua, index, guardedKey);
    }
    if (!isOfOwnClass || kind == Kind::Method || (deletes && !pushOwn(lua, index, key)) ||
        !pushOwnAttributes(lua, index))
        raiseNoAttribute(lua, index, nameInKey(lua, key));
    lua_pushvalue(lua, key);
    lua_pushvalue(lua, value);
    lua_rawset(lua, -3);
    if (isInstance)
        noteRank(lua, index, key, !isAsked && !hidesMethod, isGuarded);
    if (isInstance && hidesMethod) {
        pushStr(lua, methodMark + std::string(nameInKey(lua, key)));
        pushForwarder(lua, key);
        lua_rawset(lua, index);
    }
    if (Sandbox::of(lua).observer()) {
        pushStr(lua, nameInKey(lua, key));
        reportWrite(lua, index);
    }
    lua_settop(lua, value - 1);
}

void setAttribute(lua_State* lua, int index, std::string_view name)
{
    index = absolute(lua, index);
    pushStr(lua, attributeKey(name));
    lua_insert(lua, -2);
    setAttributeAt(lua, index, lua_gettop(lua) - 1);
    lua_pop(lua, 1);
}

int pushMethod(lua_State* lua, int index, int key)
{
    pushStr(lua, attributeKey(nameInKey(lua, key)));
    const int attribute = lua_gettop(lua);
    const Kind kind = kindOf(lua, index);
    pushClassOf(lua, index);
    const bool isMethod = kind != Kind::Class && kind != Kind::Module && kind != Kind::Super &&
                          pushMember(lua, attribute + 1, attribute) && takesSelf(lua, -1);
    if (!isMethod)
        pushForwarder(lua, attribute);
    cacheFor(lua, index, key);
    return keepAt(lua, attribute);
}

int pushVariables(lua_State* lua, int index)
{
    pushDict(lua);
    const int result = lua_gettop(lua);
    const bool isClass = kindOf(lua, index) == Kind::Class;
    if (isClass)
        lua_rawgeti(lua, index, membersKey);
    else if (!pushOwnAttributes(lua, index))
        raiseError(lua, "TypeError", "vars() argument must have __dict__ attribute");
    const int own = result + 1;
    lua_getmetatable(lua, index);
    lua_rawgeti(lua, -1, ranksSlot);
    std::vector<std::pair<Integer, std::string>> names;
    for (lua_pushnil(lua); lua_next(lua, own) != 0; lua_settop(lua, own + 3)) {
        const int key = isClass ? own + 4 : own + 3;
        if (lua_type(lua, key) != LUA_TSTRING || !textAt(lua, key).starts_with(attributeMark) ||
            (isClass && !lua_isinteger(lua, own + 3)))
            continue;
        lua_pushvalue(lua, own + 3);
        if (!isClass)
            lua_rawget(lua, own + 2);
        names.emplace_back(lua_tointeger(lua, -1), textAt(lua, key));
    }
    std::ranges::sort(names);
    charge(lua, std::ssize(names));
    for (const auto& [rank, key] : names) {
        pushStr(lua, key.substr(1));
        if (lua_getfield(lua, own, key.c_str()) != LUA_TNIL)
            Mapping(lua, result).set(-2);
        lua_settop(lua, own);
    }
    lua_settop(lua, result);
    return 1;
}

} // namespace framewise::python
