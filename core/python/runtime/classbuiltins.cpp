// `object`, `type`, `super`, the decorators for methods, and the functions that ask about classes.
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

int checkClass(lua_State* lua, int index, const char* message)
{
    if (kindOf(lua, index) != Kind::Class)
        raiseError(lua, "TypeError", message);
    return index;
}

std::string_view checkAttributeName(lua_State* lua)
{
    if (kindOf(lua, 2) != Kind::Str)
        raiseError(lua, "TypeError", "attribute name must be string, not " + quotedType(lua, 2));
    return textAt(lua, 2);
}

template <bool asksClass>
int storeAttribute(lua_State* lua)
{
    lua_settop(lua, 3);
    pushStr(lua, attributeKey(checkAttributeName(lua)));
    lua_pushvalue(lua, 3);
    setAttributeAt(lua, 1, 4, asksClass);
    return pushNone(lua);
}

int readAttribute(lua_State* lua)
{
    if (lua_isnil(lua, 3))
        pushAttribute(lua, 1, checkAttributeName(lua));
    else
        tryAttribute(lua, 1, checkAttributeName(lua));
    return 1;
}

int newClass(lua_State* lua)
{
    if (lua_isnil(lua, 3)) {
        pushClassOf(lua, 2);
        return 1;
    }
    if (kindOf(lua, 3) != Kind::Tuple || kindOf(lua, 4) != Kind::Dict)
        raiseError(lua, "TypeError", "type() takes 1 or 3 arguments");
    lua_newtable(lua);
    for (Integer place = 0; Mapping(lua, 4).pushEntry(place); lua_settop(lua, 5)) {
        pushStr(lua, attributeKey(checkStr(lua, 6)));
        lua_replace(lua, 6);
        addToMembers(lua, 5, 6);
    }
    pushClass(lua, 2, 3, 5);
    return 1;
}

int newSuper(lua_State* lua)
{
    if (lua_isnil(lua, 3))
        raiseError(lua, "RuntimeError", "super(): no arguments");
    checkClass(lua, 2, "super() argument 1 must be a type");
    if (!(kindOf(lua, 3) == Kind::Class && isSubclass(lua, 3, 2)) && !isInstance(lua, 3, 2))
        raiseError(lua, "TypeError", "super(type, obj): obj must be an instance or subtype of type");
    pushNew<Header>(lua, "super", Kind::Super, 2);
    for (const int part : {1, 2}) {
        lua_pushvalue(lua, part + 1);
        lua_setiuservalue(lua, -2, part);
    }
    return 1;
}

/// Calls a property's function for this purpose with the arguments that follow the property.
int callAccessor(lua_State* lua, const char* accessor, const char* lacking)
{
    pushAttribute(lua, 1, accessor);
    if (isNone(lua, -1)) {
        const std::string name = tryAttribute(lua, 1, "__name__") ? reprOf(lua, -1) + ' ' : "";
        raiseError(lua, "AttributeError",
                   "property " + name + "of " + quotedType(lua, 2) + " object has no " + lacking);
    }
    lua_replace(lua, 1);
    callFunction(lua, lua_gettop(lua) - 1);
    return 1;
}

constexpr std::array accessorNames{"fget", "fset", "fdel"};

int initializeProperty(lua_State* lua)
{
    for (int place = 0; place < std::ssize(accessorNames); ++place) {
        if (lua_isnil(lua, place + 2))
            pushNone(lua);
        else
            lua_pushvalue(lua, place + 2);
        setAttribute(lua, 1, accessorNames.at(place));
    }
    return pushNone(lua);
}

template <int replaced>
int copyProperty(lua_State* lua)
{
    pushClassOf(lua, 1);
    for (const char* name : accessorNames)
        pushAttribute(lua, 1, name);
    lua_copy(lua, 2, replaced + 4);
    callFunction(lua, 3);
    return 1;
}

int keepFunction(lua_State* lua)
{
    setAttribute(lua, 1, "__func__");
    return pushNone(lua);
}

void defineDecorators(lua_State* lua)
{
    static const Builtins ofProperty{
        {"__init__(self, fget=, fset=, fdel=, doc=)", initializeProperty},
        {"__get__(self, object, type=)",
         [](lua_State* state) {
             lua_settop(state, isNone(state, 2) ? 1 : 2);
             return lua_gettop(state) == 1 ? 1 : callAccessor(state, "fget", "getter");
         }},
        {"__set__(self, object, value)",
         [](lua_State* state) { return callAccessor(state, "fset", "setter"); }},
        {"__delete__(self, object)", [](lua_State* state) { return callAccessor(state, "fdel", "deleter"); }},
        {"__set_name__(self, type, name)",
         [](lua_State* state) {
             setAttribute(state, 1, "__name__");
             return pushNone(state);
         }},
        {"getter(self, function)", copyProperty<0>},
        {"setter(self, function)", copyProperty<1>},
        {"deleter(self, function)", copyProperty<2>}};
    static const Builtins ofStatic{{"__init__(self, function)", keepFunction},
                                   {"__get__(self, object, type=)", [](lua_State* state) {
                                        pushAttribute(state, 1, "__func__");
                                        return 1;
                                    }}};
    static const Builtins ofClass{{"__init__(self, function)", keepFunction},
                                  {"__get__(self, object, type)", [](lua_State* state) {
                                       pushAttribute(state, 1, "__func__");
                                       return bindTo(state, 3);
                                   }}};
    static const Builtins ofEllipsis{
        {"__repr__(self)", [](lua_State* state) { return pushStr(state, "Ellipsis"); }}};
    defineOpenType(lua, "property", ofProperty);
    defineOpenType(lua, "staticmethod", ofStatic);
    defineOpenType(lua, "classmethod", ofClass);
    defineOpenType(lua, "ellipsis", ofEllipsis);
    pushType(lua, "ellipsis");
    pushInstance(lua, lua_gettop(lua));
    setAttribute(lua, -3, "Ellipsis");
    lua_pop(lua, 1);
}

/// A member of an IntEnum cannot inherit from int, which is Lua's own number, but says that it stands for
/// one.
int askIfInstance(lua_State* lua)
{
    return pushBool(lua,
                    isInstance(lua, 1, 2) || (lua_istable(lua, 1) && pushSpecial(lua, 1, "__stands_for__") &&
                                              kindOf(lua, 3) == Kind::Class && isSubclass(lua, 3, 2)));
}

int isCallable(lua_State* lua)
{
    const Kind kind = kindOf(lua, 1);
    return pushBool(lua, kind == Kind::Function || kind == Kind::Class || kind == Kind::Method ||
                             pushSpecial(lua, 1, "__call__"));
}

} // namespace

void defineOpenType(lua_State* lua, const char* name, const Builtins& methods)
{
    pushNewType(lua, name, Kind::Object);
    lua_rawgeti(lua, -1, metatableKey);
    setNumber(lua, -1, plainSlot, 1);
    lua_pop(lua, 1);
    define(lua, methods);
    setAttribute(lua, -2, name);
}

const Builtins& plainConstructor()
{
    static const Builtins methods{
        {"__new__(cls, *args, **more)",
         [](lua_State* state) {
             return pushInstance(state, checkClass(state, 1, "object.__new__(X): X is not a type object"));
         }},
        {"__init__(self)", pushNone}};
    return methods;
}

void defineClassBuiltins(lua_State* lua)
{
    static const Builtins ofObject{{"__init_subclass__(cls)", pushNone},
                                   {"__setattr__(self, name, value)", storeAttribute<false>},
                                   {"__delattr__(self, name)", storeAttribute<false>}};
    static const Builtins ofType{{"__new__(cls, name, bases=, members=)", newClass}};
    static const Builtins ofSuper{{"__new__(cls, type=, object=)", newSuper}};
    static const Builtins ofNone{{"__new__(cls)", pushNone}};
    static const Builtins functions{
        {"isinstance(object, classinfo)", askIfInstance},
        {"issubclass(cls, classinfo)",
         [](lua_State* state) {
             return pushBool(
                 state, isSubclass(state, checkClass(state, 1, "issubclass() arg 1 must be a class"), 2));
         }},
        {"getattr(object, name, default=)", readAttribute},
        {"hasattr(object, name)",
         [](lua_State* state) { return pushBool(state, tryAttribute(state, 1, checkAttributeName(state))); }},
        {"setattr(object, name, value)", storeAttribute<true>},
        {"delattr(object, name)", storeAttribute<true>},
        {"vars(object)", [](lua_State* state) { return pushVariables(state, 1); }},
        {"callable(object)", isCallable},
        {"hash(object)", [](lua_State* state) { return pushInt(state, hashOf(state, 1)); }},
        {"id(object)", [](lua_State* state) {
             if (lua_type(state, 1) <= LUA_TSTRING || lua_iscfunction(state, 1))
                 return pushInt(state, hashOf(state, 1));
             // The offset keeps these apart from the ids of small ints.
             constexpr Integer offset = Integer{1} << 47;
             return pushInt(state, offset + static_cast<Integer>(lua_isuserdata(state, 1)
                                                                     ? dataAt<Header>(state, 1).identity
                                                                     : identityOf(state, 1)));
         }}};
    for (const auto& [name, methods] : {std::pair{"object", &ofObject},
                                        {"object", &plainConstructor()},
                                        {"type", &ofType},
                                        {"super", &ofSuper},
                                        {"NoneType", &ofNone}})
        defineIn(lua, name, *methods);
    for (const char* name :
         {"object", "type", "super", "int", "bool", "float", "str", "list", "tuple", "dict", "set"})
        exportType(lua, name);
    for (const char* name : {"object", "list", "tuple", "dict", "set"}) {
        pushType(lua, name);
        setNumber(lua, -1, builtInKey, 1);
        lua_pop(lua, 1);
    }
    define(lua, functions);
    defineDecorators(lua);
    pushNotImplemented(lua);
    setAttribute(lua, -2, "NotImplemented");
}

} // namespace framewise::python
