// The functions that compiled code calls for what Lua's own instructions cannot do.
#include "core/python/library/basics.h"
#include "core/python/library/formatting.h"
#include "core/python/library/vectors.h"
#include "core/python/runtime/inner.h"

#include <QtNumeric>

#include <cmath>

namespace framewise::python {
namespace {

constexpr const char* helpersKey = "python.helpers";

/// Charges for the work that a chunk has counted, and gives it that much again to count down.
int countWork(lua_State* lua)
{
    constexpr Integer batch = 20'000;
    charge(lua, batch);
    return pushInt(lua, batch);
}

int operate(lua_State* lua)
{
    const auto sign = static_cast<Operator>(lua_tointeger(lua, 3));
    if (lua_isinteger(lua, 1) && lua_isinteger(lua, 2)) {
        const Integer left = lua_tointeger(lua, 1);
        const Integer right = lua_tointeger(lua, 2);
        if (left >= 0 && right > 0 && (sign == Operator::FloorDivide || sign == Operator::Modulo))
            return pushInt(lua, sign == Operator::Modulo ? left % right : left / right);
    } else if (sign == Operator::Power && lua_type(lua, 1) == LUA_TNUMBER &&
               lua_type(lua, 2) == LUA_TNUMBER) {
        if (const double power = std::pow(lua_tonumber(lua, 1), lua_tonumber(lua, 2)); std::isfinite(power))
            return pushFloat(lua, power);
    } else if (tryVectorArithmetic(lua, sign, 1, 2, lua_toboolean(lua, 4))) {
        return 1;
    }
    pushOperation(lua, sign, 1, 2, lua_toboolean(lua, 4));
    return 1;
}

/// Takes two operands and what Lua made of their product, which may have wrapped round.
int checkProduct(lua_State* lua)
{
    Integer product = 0;
    if (!lua_isinteger(lua, 1) || !lua_isinteger(lua, 2))
        return 1;
    if (!qMulOverflow<Integer>(lua_tointeger(lua, 1), lua_tointeger(lua, 2), &product))
        return pushInt(lua, product);
    pushArithmetic(lua, Operator::Multiply, 1, 2);
    return 1;
}

int isNotUnequal(lua_State* lua)
{
    if (hasOnlyIdentity(lua, 1) && hasOnlyIdentity(lua, 2))
        return pushBool(lua, lua_rawequal(lua, 1, 2));
    if (lua_type(lua, 1) <= LUA_TSTRING && lua_type(lua, 2) <= LUA_TSTRING)
        return pushBool(lua, isEqual(lua, 1, 2));
    pushOperation(lua, Operator::NotEqual, 1, 2);
    return pushBool(lua, !isTrue(lua, -1));
}

int readItem(lua_State* lua)
{
    const Kind kind = kindOfData(lua, 1);
    if (kind == Kind::Array)
        return readArray(lua);
    if (kind == Kind::Tuple && lua_isinteger(lua, 2)) {
        const Integer index = lua_tointeger(lua, 2);
        const Integer size = dataAt<Tuple>(lua, 1).size;
        if (index >= 0 && index < size && size <= longestInlineTuple)
            return lua_getiuservalue(lua, 1, static_cast<int>(index) + 1), 1;
    }
    pushItem(lua, 1, 2);
    return 1;
}

int storeLatest(lua_State* lua)
{
    if (kindOfData(lua, 1) == Kind::Array)
        return storeInArray(lua);
    storeValue(lua);
    if (lua_isinteger(lua, 2) && lua_tointeger(lua, 2) >= 0 && kindOf(lua, 1) == Kind::List) {
        const bool isFirst = numberIn(lua, 1, latestKey) == 0;
        setNumber(lua, 1, latestKey, lua_tointeger(lua, 2) + 1);
        if (isFirst)
            Sequence(lua, 1).moveToRowIfLong();
    }
    return 0;
}

/// Pops an item into the list or the set at stack index 1.
int addItem(lua_State* lua)
{
    if (kindOf(lua, 1) == Kind::List) {
        Sequence(lua, 1).append();
    } else {
        pushBool(lua, true);
        Mapping(lua, 1).set(-2);
    }
    return 0;
}

/// Visits each key and value of what follows a `**`, at stack index 2.
template <typename Visit>
void forEachPair(lua_State* lua, const Visit& visit)
{
    if (!tryAttribute(lua, 2, "keys"))
        raiseError(lua, "TypeError", quotedType(lua, 2) + " object is not a mapping");
    callFunction(lua, 0);
    forEachItem(lua, -1, [&] {
        pushItem(lua, 2, -1);
        visit();
    });
}

int addItems(lua_State* lua)
{
    if (kindOf(lua, 1) == Kind::Dict)
        forEachPair(lua, [lua] { Mapping(lua, 1).set(-2); });
    else
        forEachItem(lua, 2, [lua] { addItem(lua); });
    return 0;
}

/// Takes a table of keywords, and either a mapping or a value and its name.
int addKeywords(lua_State* lua)
{
    const auto add = [lua] {
        if (lua_type(lua, -2) != LUA_TSTRING)
            raiseError(lua, "TypeError", "keywords must be strings");
        lua_insert(lua, -2);
        appendTo(lua, 1);
        appendTo(lua, 1);
    };
    if (lua_gettop(lua) == 2) {
        forEachPair(lua, add);
    } else {
        lua_insert(lua, 2);
        add();
    }
    return 0;
}

/// Takes an iterable, and returns its items.
int pushItems(lua_State* lua)
{
    constexpr Integer mostArguments = 100'000;
    if (kindOfData(lua, 1) != Kind::Tuple && !isExactly(lua, 1, "list")) {
        pushListOf(lua, 1);
        lua_replace(lua, 1);
    }
    const Sequence items(lua, 1);
    const Integer count = items.size();
    if (count > mostArguments)
        raiseError(lua, "MemoryError", "a call may have 100000 arguments");
    makeRoom(lua, static_cast<int>(count));
    charge(lua, count);
    for (Integer place = 0; place < count; ++place)
        items.push(place);
    return static_cast<int>(count);
}

/// Takes a list of a function and its arguments, and a table of keywords.
int spreadArguments(lua_State* lua)
{
    pushItems(lua);
    if (lua_rawlen(lua, 2) > 0) {
        lua_pushvalue(lua, 2);
        wrapKeywords(lua);
    }
    lua_rotate(lua, 1, -2);
    lua_pop(lua, 2);
    return prepareCall(lua);
}

/// Takes an iterable, the number of targets, and perhaps the place of the starred one.
int unpackItems(lua_State* lua)
{
    const auto wanted = static_cast<int>(lua_tointeger(lua, 2));
    if (wanted < LUA_MINSTACK && kindOfData(lua, 1) == Kind::Tuple && dataAt<Tuple>(lua, 1).size == wanted &&
        lua_gettop(lua) == 2) {
        for (int place = 1; place <= wanted; ++place)
            lua_getiuservalue(lua, 1, place);
        return wanted;
    }
    const int starred = lua_gettop(lua) == 2 ? wanted : static_cast<int>(lua_tointeger(lua, 3));
    lua_settop(lua, 3);
    const auto failForFew = [&](Integer got) {
        raiseError(
            lua, "ValueError",
            "not enough values to unpack (expected " +
                (starred < wanted ? "at least " + std::to_string(wanted - 1) : std::to_string(wanted)) +
                ", got " + std::to_string(got) + ')');
    };
    makeRoom(lua, wanted);
    if (starred == wanted && isExactly(lua, 1, "list") && Sequence(lua, 1).size() == wanted) {
        for (int place = 0; place < wanted; ++place)
            Sequence(lua, 1).push(place);
        return wanted;
    }
    if (kindOf(lua, 1) != Kind::Class && !hasSpecial(lua, 1, "__iter__") &&
        !hasSpecial(lua, 1, "__getitem__"))
        raiseError(lua, "TypeError", "cannot unpack non-iterable " + typeName(lua, 1) + " object");
    pushSource(lua, 1);
    for (int place = 0; place < starred; ++place) {
        if (!pushNext(lua, 4))
            failForFew(place);
    }
    if (starred == wanted) {
        if (pushNext(lua, 4))
            raiseError(lua, "ValueError",
                       "too many values to unpack (expected " + std::to_string(wanted) + ')');
        return wanted;
    }
    packList(lua);
    const Sequence rest(lua, -1);
    while (pushNext(lua, 4))
        rest.append();
    const Integer kept = rest.size() - (wanted - starred - 1);
    if (kept < 0)
        failForFew(starred + rest.size());
    for (Integer place = kept; place < rest.size(); ++place)
        rest.push(place);
    rest.shrinkTo(kept);
    return wanted;
}

int boundsOfRange(lua_State* lua)
{
    const Steps steps = rangeOf(lua, 1).steps;
    for (const Integer bound : {steps.first, steps.at(steps.count - 1), steps.step})
        lua_pushinteger(lua, bound);
    return 3;
}

int sourceUnlessIndexed(lua_State* lua)
{
    if (isExactly(lua, 1, "list") || isExactly(lua, 1, "tuple"))
        return 0;
    pushSource(lua, 1);
    return 1;
}

int itemIfAny(lua_State* lua)
{
    const Sequence items(lua, 1);
    if (lua_tointeger(lua, 2) >= items.size())
        return pushNoItem(lua);
    items.push(lua_tointeger(lua, 2));
    return 1;
}

int formatField(lua_State* lua)
{
    if (const std::string_view letter = textAt(lua, 2); !letter.empty()) {
        pushStr(lua, convertedText(lua, 1, letter[0]));
        lua_replace(lua, 1);
    }
    return pushStr(lua, formatted(lua, 1, textAt(lua, 3)));
}

int raiseUnbound(lua_State* lua)
{
    const std::string name =
        " variable '" + std::string(textAt(lua, 1)) + "' where it is not associated with a value";
    if (lua_toboolean(lua, 2))
        raiseError(lua, "NameError", "cannot access free" + name + " in enclosing scope");
    raiseError(lua, "UnboundLocalError", "cannot access local" + name);
}

/// Takes an exception or its class, and perhaps its cause.
int raiseGiven(lua_State* lua)
{
    if (lua_isnil(lua, 1))
        raiseError(lua, "RuntimeError", "No active exception to reraise");
    lua_settop(lua, 2);
    lua_pushvalue(lua, 1);
    if (kindOf(lua, 1) == Kind::Class)
        callFunction(lua, 0);
    if (!lua_isnil(lua, 2) && isError(lua, "BaseException")) {
        lua_pushvalue(lua, 2);
        setAttribute(lua, 3, "__cause__");
    }
    raiseTop(lua);
}

/// Takes the name of a built-in exception, and perhaps its argument.
int raiseNamed(lua_State* lua)
{
    if (!lua_isnil(lua, 2))
        raiseWith(lua, lua_tostring(lua, 1), 2);
    pushType(lua, lua_tostring(lua, 1));
    raiseTop(lua);
}

int matchesHandler(lua_State* lua)
{
    pushType(lua, "BaseException");
    if (kindOf(lua, 2) != Kind::Tuple && (kindOf(lua, 2) != Kind::Class || !isSubclass(lua, 2, -1)))
        raiseError(lua, "TypeError",
                   "catching classes that do not inherit from BaseException is not allowed");
    return pushBool(lua, isInstance(lua, 1, 2));
}

int enterContext(lua_State* lua)
{
    if (!hasSpecial(lua, 1, "__exit__") || !callSpecial(lua, 1, "__enter__"))
        raiseError(lua, "TypeError",
                   quotedType(lua, 1) + " object does not support the context manager protocol");
    return 1;
}

/// Takes a context manager and perhaps an exception, and says whether that is dealt with.
int exitContext(lua_State* lua)
{
    if (lua_gettop(lua) == 1)
        pushNone(lua);
    isNone(lua, 2) ? lua_pushvalue(lua, 2) : pushClassOf(lua, 2);
    lua_pushvalue(lua, 2);
    pushNone(lua);
    return pushBool(lua, callSpecial(lua, 1, "__exit__", 3) && isTrue(lua, -1));
}

/// Takes a class's members, a name and its annotation.
int annotate(lua_State* lua)
{
    pushStr(lua, attributeKey("__annotations__"));
    if (lua_pushvalue(lua, 4); lua_rawget(lua, 1) == LUA_TNIL) {
        pushDict(lua);
        lua_pushvalue(lua, -1);
        addToMembers(lua, 1, 4);
    }
    lua_pushvalue(lua, 3);
    Mapping(lua, -2).set(2);
    return 0;
}

} // namespace

int storeValue(lua_State* lua)
{
    lua_settop(lua, 3);
    if (lua_type(lua, 2) == LUA_TSTRING && textAt(lua, 2).starts_with(attributeMark))
        setAttributeAt(lua, 1, 2);
    else if (kindOfData(lua, 1) == Kind::Array && !lua_isnil(lua, 3))
        storeInArray(lua);
    else
        setItem(lua, 1, 2);
    return 0;
}

void openHelpers(lua_State* lua)
{
    using State = lua_State*;
    static constexpr auto functions = std::to_array<luaL_Reg>(
        {{"addKeywords", &addKeywords},
         {"annotate", &annotate},
         {"appendItem", [](State state) { return Sequence(state, 1).append(), 0; }},
         {"append", &addItem},
         {"attribute", [](State state) { return pushAttributeAt(state, 1, 2); }},
         {"bind", &bindParameters},
         {"bounds", &boundsOfRange},
         {"caught", [](State state) { return toException(state), 1; }},
         {"class", [](State state) { return pushClass(state, 1, 2, 3), 1; }},
         {"contains", [](State state) { return pushBool(state, contains(state, 1, 2)); }},
         {"count", &countWork},
         {"delegate", &delegate},
         {"dict", &pushDict},
         {"digits",
          [](State state) {
              return pushDigits(state, std::string(textAt(state, 1)),
                                static_cast<int>(lua_tointeger(state, 2)))
                         ? 1
                         : 0;
          }},
         {"endFrame", &endPass},
         {"enter", &enterContext},
         {"equal", [](State state) { return pushBool(state, isEqual(state, 1, 2)); }},
         {"exit", &exitContext},
         {"extend", &addItems},
         {"fail", &raiseNamed},
         {"format", &formatField},
         {"fused", &workOutFused},
         {"generator", &newGenerator},
         {"import", &importModule},
         {"importAll", [](State state) { return importAll(state, 1, 2), 0; }},
         {"importName", &importName},
         {"item", &readItem},
         {"itemIfAny", &itemIfAny},
         {"items", &pushItems},
         {"iterator",
          [](State state) {
              return kindOf(state, 1) == Kind::Iterator ? 1 : (pushSource(state, 1), wrapSource(state));
          }},
         {"keywords", &wrapKeywords},
         {"list", [](State state) { return packList(state, lua_gettop(state)); }},
         {"matches", &matchesHandler},
         {"member", [](State state) { return addToMembers(state, 1, 2), 0; }},
         {"method", [](State state) { return pushMethod(state, 1, 2); }},
         {"notUnequal", &isNotUnequal},
         {"operate", &operate},
         {"prepare", &prepareCall},
         {"product", &checkProduct},
         {"raise", &raiseGiven},
         {"refuse", [](State state) -> int { refuse(state, std::string(textAt(state, 1))); }},
         {"report",
          [](State state) {
              return lua_pushglobaltable(state), lua_pushvalue(state, 1), reportWrite(state, 2), 0;
          }},
         {"same", [](State state) { return pushBool(state, isSame(state, 1, 2)); }},
         {"set", &pushSet},
         {"slice", [](State state) { return pushSlice(state, 1, 2, 3); }},
         {"source", &sourceUnlessIndexed},
         {"spread", &spreadArguments},
         {"store", &storeValue},
         {"storeLatest", &storeLatest},
         {"truth", [](State state) { return pushBool(state, isTrue(state, 1)); }},
         {"tuple", [](State state) { return packTuple(state, lua_gettop(state)); }},
         {"tupleOf", [](State state) { return pushTupleOf(state, 1); }},
         {"unary", [](State state) { return pushUnary(state, textAt(state, 2)[0], 1); }},
         {"unbound", &raiseUnbound},
         {"unpack", &unpackItems},
         {"widen",
          [](State state) { return lua_isinteger(state, 1) ? pushInt(state, lua_tointeger(state, 1)) : 1; }},
         {"yield", &yieldValue},
         {nullptr, nullptr}});
    lua_createtable(lua, 0, static_cast<int>(functions.size()));
    luaL_setfuncs(lua, functions.data(), 0);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "protect");
    pushCaller(lua, "call");
    lua_setfield(lua, -2, "call");
    pushNone(lua);
    lua_setfield(lua, -2, "None");
    lua_setfield(lua, LUA_REGISTRYINDEX, helpersKey);
}

void pushHelperTable(lua_State* lua)
{
    lua_getfield(lua, LUA_REGISTRYINDEX, helpersKey);
}

} // namespace framewise::python
