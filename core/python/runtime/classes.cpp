// Classes: how they are made, and how their members are found.
#include "core/python/library/vectors.h"
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

/// In a metatable's `foundSlot`, the table itself stands for a member that the class does not have.
bool takeFound(lua_State* lua, int found)
{
    const bool has = !lua_rawequal(lua, -1, found);
    if (has)
        keepAt(lua, found);
    else
        lua_settop(lua, found - 1);
    return has;
}

/// The name is a literal, so its address finds the metatable the next time.
void pushMetatable(lua_State* lua, const char* type)
{
    if (lua_rawgetp(lua, LUA_REGISTRYINDEX, type) != LUA_TNIL)
        return;
    pushType(lua, type);
    lua_rawgeti(lua, -1, metatableKey);
    lua_copy(lua, -1, -3);
    lua_rawsetp(lua, LUA_REGISTRYINDEX, type);
    lua_pop(lua, 1);
}

/// Drops the quick ways to make a class's objects and to apply its operators.
void forgetShortcuts(lua_State* lua, int type)
{
    lua_pushnil(lua);
    lua_rawseti(lua, type, functionKey);
    lua_rawgeti(lua, type, metatableKey);
    setMetamethods(lua);
    lua_pop(lua, 1);
}

void pushFound(lua_State* lua, int type)
{
    lua_rawgeti(lua, type, metatableKey);
    lua_rawgeti(lua, -1, foundSlot);
    lua_replace(lua, -2);
}

void forgetMember(lua_State* lua, int type, std::string_view name)
{
    makeRoom(lua);
    if (name.starts_with("__"))
        forgetShortcuts(lua, type);
    lua_rawgeti(lua, type, metatableKey);
    lua_rawgeti(lua, -1, foundSlot);
    lua_getfield(lua, -2, "__index");
    lua_rawgeti(lua, -3, storableSlot);
    for (const std::string& key : {std::string(name), attributeKey(name), methodMark + std::string(name)}) {
        for (const int cache : {-2, -3, -4}) {
            lua_pushnil(lua);
            lua_setfield(lua, cache, key.c_str());
        }
    }
    lua_rawgeti(lua, type, childrenKey);
    for (int child = 1; lua_rawgeti(lua, -1, child) != LUA_TNIL; ++child, lua_pop(lua, 1))
        forgetMember(lua, lua_gettop(lua), name);
    lua_pop(lua, 6);
}

/// Replaces the table of members on top of the stack by a class that has no ancestors yet.
void pushBareClass(lua_State* lua, std::string_view name, Kind kind, bool isPlain)
{
    makeRoom(lua);
    lua_createtable(lua, 0, 5);
    lua_insert(lua, -2);
    const int type = lua_gettop(lua) - 1;
    lua_rawseti(lua, type, membersKey);
    pushStr(lua, name);
    lua_rawseti(lua, type, nameKey);
    lua_newtable(lua);
    lua_rawseti(lua, type, childrenKey);
    lua_createtable(lua, lastMetatableSlot, 16);
    setNumber(lua, -1, kindSlot, static_cast<Integer>(kind));
    setNumber(lua, -1, plainSlot, isPlain ? 1 : 0);
    lua_pushvalue(lua, type);
    lua_rawseti(lua, -2, classSlot);
    for (const int slot : {foundSlot, ranksSlot}) {
        lua_newtable(lua);
        lua_rawseti(lua, -2, slot);
    }
    lua_newtable(lua);
    lua_setfield(lua, -2, "__index");
    setMetamethods(lua);
    lua_rawseti(lua, type, metatableKey);
}

/// Gives a class its order of inheritance, by Python's C3 rule, and pops so many bases.
void inherit(lua_State* lua, int type, int bases)
{
    const int first = lua_gettop(lua) - bases + 1;
    // The classes wait on the stack, and these lists hold their indexes.
    std::vector<std::vector<int>> orders(static_cast<std::size_t>(bases) + 1);
    for (int base = 0; base < bases; ++base) {
        orders.back().push_back(first + base);
        if (numberIn(lua, first + base, builtInKey) == 0)
            forgetShortcuts(lua, first + base);
        lua_rawgeti(lua, first + base, childrenKey);
        lua_pushvalue(lua, type);
        appendTo(lua, lua_gettop(lua) - 1);
        lua_rawgeti(lua, first + base, ancestorsKey);
        const int ancestors = lua_gettop(lua);
        makeRoom(lua, static_cast<int>(lua_rawlen(lua, ancestors)));
        for (int place = 1; lua_rawgeti(lua, ancestors, place) != LUA_TNIL; ++place)
            orders[base].push_back(lua_gettop(lua));
    }
    lua_newtable(lua);
    const int result = lua_gettop(lua);
    for (int next = type; next != 0;) {
        lua_pushvalue(lua, next);
        appendTo(lua, result);
        for (std::vector<int>& order : orders) {
            charge(lua, std::ssize(order));
            std::erase_if(order, [&](int each) { return lua_rawequal(lua, each, next); });
        }
        std::erase(orders, std::vector<int>());
        const auto ready = std::ranges::find_if(orders, [&](const std::vector<int>& candidate) {
            return std::ranges::none_of(orders, [&](const std::vector<int>& other) {
                return std::any_of(other.begin() + 1, other.end(),
                                   [&](int each) { return lua_rawequal(lua, each, candidate[0]); });
            });
        });
        if (ready == orders.end() && !orders.empty())
            raiseError(lua, "TypeError",
                       "Cannot create a consistent method resolution order (MRO) for bases");
        next = orders.empty() ? 0 : ready->front();
    }
    lua_rawseti(lua, type, ancestorsKey);
    lua_settop(lua, first - 1);
}

Integer slotOfClass(lua_State* lua, int type, MetatableSlot slot)
{
    lua_rawgeti(lua, type, metatableKey);
    const Integer number = numberIn(lua, -1, slot);
    lua_pop(lua, 1);
    return number;
}

bool hasMember(lua_State* lua, int members, const char* name)
{
    const bool has = lua_getfield(lua, members, attributeKey(name).c_str()) != LUA_TNIL;
    lua_pop(lua, 1);
    return has;
}

/// Compiled code reads attributes and a container's items without asking their class.
void refuseUnaskedMethods(lua_State* lua, Kind kind, int members)
{
    for (const char* name : {"__getattribute__", "__del__"}) {
        if (hasMember(lua, members, name))
            refuse(lua, name);
    }
    if (kind == Kind::Tuple &&
        (hasMember(lua, members, "__getitem__") || hasMember(lua, members, "__iter__")))
        refuse(lua, "class …(tuple): __getitem__, __iter__");
    for (const char* name : {"__getitem__", "__setitem__"}) {
        if ((kind == Kind::List || kind == Kind::Dict) && hasMember(lua, members, name))
            refuse(lua, std::string(kind == Kind::List ? "class …(list): " : "class …(dict): ") + name);
    }
}

/// Tells the members their names, and the base that it has a new subclass.
void announceClass(lua_State* lua, int type, int members)
{
    for (int place = 1; lua_rawgeti(lua, members, place) != LUA_TNIL; ++place, lua_settop(lua, type)) {
        lua_pushvalue(lua, -1);
        lua_rawget(lua, members);
        lua_pushvalue(lua, type);
        pushStr(lua, textAt(lua, type + 1).substr(1));
        if (kindOf(lua, type + 2) == Kind::Object || vectorAt(lua, type + 2))
            callSpecial(lua, type + 2, "__set_name__", 2);
    }
    pushType(lua, "super");
    lua_pushvalue(lua, type);
    lua_pushvalue(lua, type);
    callFunction(lua, 2);
    pushAttribute(lua, -1, "__init_subclass__");
    callFunction(lua, 0);
    lua_settop(lua, type);
}

} // namespace

void pushType(lua_State* lua, const char* name)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, name);
}

void setType(lua_State* lua, const char* type)
{
    pushMetatable(lua, type);
    lua_setmetatable(lua, -2);
}

void exportType(lua_State* lua, const char* type)
{
    pushType(lua, type);
    setAttribute(lua, -2, type);
}

void pushNewType(lua_State* lua, const char* name, Kind kind, const char* base)
{
    const int bases = *base == 0 ? 0 : 1;
    pushType(lua, base);
    const int type = lua_gettop(lua);
    const bool isPlain = bases == 0 || (kind >= Kind::List && kind <= Kind::Set) || kind == Kind::Vector ||
                         (kind == Kind::Object && base != std::string_view("object") &&
                          slotOfClass(lua, type, plainSlot) != 0);
    lua_newtable(lua);
    pushBareClass(lua, name, kind, isPlain);
    lua_insert(lua, type);
    lua_settop(lua, type + bases);
    inherit(lua, type, bases);
    lua_pushvalue(lua, type);
    lua_setfield(lua, LUA_REGISTRYINDEX, name);
    if (bases > 0)
        setType(lua, "type");
}

void openClasses(lua_State* lua)
{
    const int top = lua_gettop(lua);
    pushNewType(lua, "object", Kind::Object, "");
    pushNewType(lua, "type", Kind::Class);
    lua_pop(lua, 1);
    setType(lua, "type");
    for (const auto& [name, kind] : std::initializer_list<std::pair<const char*, Kind>>{
             {"NoneType", Kind::None},     {"NotImplementedType", Kind::NotImplemented},
             {"int", Kind::Int},           {"bool", Kind::Bool},
             {"float", Kind::Float},       {"str", Kind::Str},
             {"function", Kind::Function}, {"builtin_function_or_method", Kind::Function},
             {"list", Kind::List},         {"dict", Kind::Dict},
             {"set", Kind::Set},           {"module", Kind::Module},
             {"method", Kind::Method},     {"tuple", Kind::Tuple},
             {"range", Kind::Range},       {"slice", Kind::Slice},
             {"iterator", Kind::Iterator}, {"generator", Kind::Iterator},
             {"keywords", Kind::Keywords}, {"super", Kind::Super}}) {
        lua_pop(lua, 1);
        pushNewType(lua, name, kind, kind == Kind::Bool ? "int" : "object");
    }
    lua_settop(lua, top);
    // Lua has one metatable for all values of each of its own types, so these cache nothing but a str's
    // methods.
    lua_pushinteger(lua, 0);
    pushBool(lua, false);
    pushNone(lua);
    lua_pushcfunction(lua, &pushNone);
    for (; lua_gettop(lua) > top; lua_pop(lua, 1))
        setType(lua, "NoneType");
    pushStr(lua, "");
    setType(lua, "str");
    lua_pop(lua, 1);
}

void addToMembers(lua_State* lua, int members, int key)
{
    lua_pushvalue(lua, key);
    if (lua_rawget(lua, members) == LUA_TNIL) {
        lua_pushvalue(lua, key);
        appendTo(lua, members);
    }
    lua_copy(lua, key, -1);
    lua_insert(lua, -2);
    lua_rawset(lua, members);
}

void pushClass(lua_State* lua, int name, int bases, int members)
{
    const Sequence given(lua, bases);
    const int count = static_cast<int>(given.size());
    const int type = lua_gettop(lua) + 1;
    makeRoom(lua, count);
    lua_pushnil(lua);
    Kind kind = Kind::Object;
    bool isPlain = true;
    for (int place = 0; place < count; ++place) {
        given.push(place);
        if (kindOf(lua, -1) != Kind::Class)
            raiseError(lua, "TypeError", "bases must be types");
        const auto own = static_cast<Kind>(slotOfClass(lua, -1, kindSlot));
        if (own != Kind::Tuple && own != Kind::Vector && (own < Kind::List || own > Kind::Object)) {
            lua_rawgeti(lua, -1, nameKey);
            refuse(lua, "class …(" + std::string(textAt(lua, -1)) + ')');
        }
        if (own != Kind::Object && kind != Kind::Object && own != kind)
            raiseError(lua, "TypeError", "multiple bases have instance lay-out conflict");
        kind = own == Kind::Object ? kind : own;
        isPlain = isPlain && slotOfClass(lua, -1, plainSlot) != 0;
    }
    if (count == 0)
        pushType(lua, "object");
    refuseUnaskedMethods(lua, kind, members);
    if (hasMember(lua, members, "__eq__") && !hasMember(lua, members, "__hash__")) {
        pushNone(lua);
        lua_setfield(lua, members, attributeKey("__hash__").c_str());
    }
    lua_pushvalue(lua, count == 0 ? -1 : bases);
    if (count == 0)
        packTuple(lua, 1);
    lua_setfield(lua, members, attributeKey("__bases__").c_str());
    lua_pushvalue(lua, members);
    pushBareClass(lua, checkStr(lua, name), kind, isPlain);
    setType(lua, "type");
    lua_replace(lua, type);
    inherit(lua, type, std::max(count, 1));
    announceClass(lua, type, members);
}

int pushInstance(lua_State* lua, int type)
{
    lua_rawgeti(lua, type, metatableKey);
    const int metatable = lua_gettop(lua);
    if (numberIn(lua, metatable, plainSlot) == 0) {
        lua_rawgeti(lua, type, nameKey);
        raiseError(lua, "TypeError", "cannot create '" + std::string(textAt(lua, -1)) + "' instances");
    }
    if (static_cast<Kind>(numberIn(lua, metatable, kindSlot)) == Kind::Vector)
        return pushZeroVector(lua, type), keepAt(lua, metatable);
    // It will probably get the attributes that the others have.
    lua_createtable(lua, 0, static_cast<int>(std::min<Integer>(numberIn(lua, metatable, sizeSlot), 32)));
    lua_pushvalue(lua, metatable);
    lua_setmetatable(lua, -2);
    return keepAt(lua, metatable);
}

bool pushMember(lua_State* lua, int type, int key)
{
    type = absolute(lua, type);
    key = absolute(lua, key);
    pushFound(lua, type);
    const int found = lua_gettop(lua);
    lua_pushvalue(lua, key);
    if (lua_rawget(lua, found) != LUA_TNIL)
        return takeFound(lua, found);
    lua_rawgeti(lua, type, ancestorsKey);
    for (int place = 1; lua_rawgeti(lua, found + 2, place) != LUA_TNIL; ++place, lua_settop(lua, found + 2)) {
        lua_rawgeti(lua, -1, membersKey);
        lua_pushvalue(lua, key);
        if (lua_rawget(lua, -2) != LUA_TNIL)
            break;
    }
    if (lua_isnil(lua, -1))
        lua_pushvalue(lua, found);
    lua_pushvalue(lua, key);
    lua_pushvalue(lua, -2);
    lua_rawset(lua, found);
    return takeFound(lua, found);
}

void setMember(lua_State* lua, int type, int key)
{
    lua_rawgeti(lua, type, membersKey);
    lua_insert(lua, -2);
    addToMembers(lua, lua_gettop(lua) - 1, key);
    lua_pop(lua, 1);
    forgetMember(lua, type, textAt(lua, key).substr(1));
}

void pushClassOf(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNUMBER: return pushType(lua, lua_isinteger(lua, index) ? "int" : "float");
    case LUA_TBOOLEAN: return pushType(lua, "bool");
    case LUA_TFUNCTION:
        return pushType(lua, lua_iscfunction(lua, index) ? "builtin_function_or_method" : "function");
    case LUA_TLIGHTUSERDATA: return pushType(lua, isNone(lua, index) ? "NoneType" : "NotImplementedType");
    default:
        if (!lua_getmetatable(lua, index))
            return pushType(lua, "NoneType");
        lua_rawgeti(lua, -1, classSlot);
        lua_replace(lua, -2);
    }
}

std::string typeName(lua_State* lua, int index)
{
    pushClassOf(lua, index);
    lua_rawgeti(lua, -1, nameKey);
    std::string name(textAt(lua, -1));
    lua_pop(lua, 2);
    return name;
}

bool isExactly(lua_State* lua, int index, const char* type)
{
    if (!lua_getmetatable(lua, index))
        return false;
    pushMetatable(lua, type);
    const bool isIt = lua_rawequal(lua, -1, -2);
    lua_pop(lua, 2);
    return isIt;
}

bool isSubclass(lua_State* lua, int type, int ancestor)
{
    constexpr int highestStack = 200;
    type = absolute(lua, type);
    ancestor = absolute(lua, ancestor);
    const int top = lua_gettop(lua);
    bool inherits = false;
    if (kindOf(lua, ancestor) == Kind::Tuple && ancestor < highestStack) {
        makeRoom(lua);
        const Sequence choices(lua, ancestor);
        for (Integer place = 0; place < choices.size() && !inherits; ++place, lua_settop(lua, top)) {
            choices.push(place);
            charge(lua, 1);
            inherits = isSubclass(lua, type, -1);
        }
        return inherits;
    }
    if (kindOf(lua, ancestor) != Kind::Class)
        raiseError(lua, "TypeError", "isinstance() arg 2 must be a type, a tuple of types, or a union");
    lua_rawgeti(lua, type, ancestorsKey);
    for (int place = 1; !inherits && lua_rawgeti(lua, top + 1, place) != LUA_TNIL; ++place, lua_pop(lua, 1))
        inherits = lua_rawequal(lua, -1, ancestor);
    lua_settop(lua, top);
    return inherits;
}

bool isInstance(lua_State* lua, int index, int types)
{
    types = absolute(lua, types);
    pushClassOf(lua, index);
    bool isOne = isSubclass(lua, -1, types);
    // A library's abstract class, such as Sequence, lists the built-in classes that count as its own.
    if (const int type = lua_gettop(lua); !isOne && kindOf(lua, types) == Kind::Class) {
        lua_rawgeti(lua, types, membersKey);
        isOne = lua_getfield(lua, -1, "\xFF_covers_") != LUA_TNIL && isSubclass(lua, type, type + 2);
        lua_settop(lua, type);
    }
    lua_pop(lua, 1);
    return isOne;
}

bool pushSpecial(lua_State* lua, int index, const char* name)
{
    makeRoom(lua);
    pushClassOf(lua, index);
    const int type = lua_gettop(lua);
    pushFound(lua, type);
    // It is cached under the bare name, which Lua finds without making a string.
    if (lua_getfield(lua, type + 1, name) == LUA_TNIL) {
        pushStr(lua, attributeKey(name));
        if (!pushMember(lua, type, -1))
            lua_pushvalue(lua, type + 1);
        lua_pushvalue(lua, -1);
        lua_setfield(lua, type + 1, name);
    }
    lua_copy(lua, type + 1, type);
    return takeFound(lua, type);
}

bool callSpecial(lua_State* lua, int index, const char* name, int arguments)
{
    index = absolute(lua, index);
    if (!pushSpecial(lua, index, name)) {
        lua_pop(lua, arguments);
        return false;
    }
    if (takesSelf(lua, -1)) {
        lua_pushvalue(lua, index);
        lua_rotate(lua, -arguments - 2, 2);
        callFunction(lua, arguments + 1);
        return true;
    }
    pushClassOf(lua, index);
    lua_insert(lua, -2);
    bindMember(lua, index, lua_gettop(lua) - 1);
    lua_replace(lua, -2);
    lua_insert(lua, -arguments - 1);
    callFunction(lua, arguments);
    return true;
}

} // namespace framewise::python
