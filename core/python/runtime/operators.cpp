// Operators, truth and hashes for any value, and the metamethods through which Lua's operators reach them.
#include "core/python/library/basics.h"
#include "core/python/library/vectors.h"
#include "core/python/runtime/inner.h"

namespace framewise::python {
namespace {

struct OperatorNames {
    const char* sign;
    const char* method;
    const char* reflected;
    const char* inPlace = nullptr;
};

/// In the order of `Operator`.
constexpr std::array<OperatorNames, 19> operatorNames{
    {{"+", "__add__", "__radd__", "__iadd__"},
     {"-", "__sub__", "__rsub__", "__isub__"},
     {"*", "__mul__", "__rmul__", "__imul__"},
     {"/", "__truediv__", "__rtruediv__", "__itruediv__"},
     {"//", "__floordiv__", "__rfloordiv__", "__ifloordiv__"},
     {"%", "__mod__", "__rmod__", "__imod__"},
     {"** or pow()", "__pow__", "__rpow__", "__ipow__"},
     {"@", "__matmul__", "__rmatmul__", "__imatmul__"},
     {"&", "__and__", "__rand__", "__iand__"},
     {"|", "__or__", "__ror__", "__ior__"},
     {"^", "__xor__", "__rxor__", "__ixor__"},
     {"<<", "__lshift__", "__rlshift__", "__ilshift__"},
     {">>", "__rshift__", "__rrshift__", "__irshift__"},
     {"<", "__lt__", "__gt__"},
     {"<=", "__le__", "__ge__"},
     {">", "__gt__", "__lt__"},
     {">=", "__ge__", "__le__"},
     {"==", "__eq__", "__eq__"},
     {"!=", "__ne__", "__ne__"}}};

/// Pushes what one operand's method makes of the other, unless it has no such method or declines.
bool tryOperand(lua_State* lua, int own, const char* method, int other)
{
    lua_pushvalue(lua, other);
    if (!callSpecial(lua, own, method, 1)) {
        if (method != operatorNames.back().method || !tryOperand(lua, own, "__eq__", other))
            return false;
        pushBool(lua, !isTrue(lua, -1));
        lua_replace(lua, -2);
    }
    const bool answers = kindOf(lua, -1) != Kind::NotImplemented;
    lua_pop(lua, answers ? 0 : 1);
    return answers;
}

bool tryOperands(lua_State* lua, Operator sign, int left, int right, bool inPlace)
{
    const OperatorNames& names = operatorNames.at(static_cast<std::size_t>(sign));
    constexpr Integer stepsOfAsking = 30;
    charge(lua, stepsOfAsking);
    const bool asksLeft = !isNumber(kindOf(lua, left));
    const bool asksRight = !isNumber(kindOf(lua, right));
    if (inPlace && asksLeft && tryOperand(lua, left, names.inPlace, right))
        return true;
    bool isSameClass = false;
    bool rightGoesFirst = false;
    if (asksLeft && asksRight) {
        pushClassOf(lua, left);
        pushClassOf(lua, right);
        isSameClass = lua_rawequal(lua, -1, -2);
        rightGoesFirst = !isSameClass && isSubclass(lua, -1, -2);
        // For arithmetic, a subclass only goes first with a method of its own.
        if (const int top = lua_gettop(lua); rightGoesFirst && sign < Operator::Less) {
            rightGoesFirst = !(pushSpecial(lua, left, names.reflected) &&
                               pushSpecial(lua, right, names.reflected) && lua_rawequal(lua, -1, -2));
            lua_settop(lua, top);
        }
        lua_pop(lua, 2);
    }
    return (rightGoesFirst && tryOperand(lua, right, names.reflected, left)) ||
           (asksLeft && tryOperand(lua, left, names.method, right)) ||
           (asksRight && !rightGoesFirst && (!isSameClass || sign >= Operator::Less) &&
            tryOperand(lua, right, names.reflected, left));
}

/// What the compiled function that has reached a metamethod meant by its sign.
Meaning meaningOfSign(lua_State* lua)
{
    lua_Debug caller;
    if (!lua_getstack(lua, 1, &caller) || !lua_getinfo(lua, "u", &caller) ||
        !lua_getlocal(lua, &caller, caller.nparams + 1))
        return Meaning::AsWritten;
    const auto meaning = static_cast<Meaning>(lua_tointeger(lua, -1));
    lua_pop(lua, 1);
    return meaning;
}

/// Lets Lua call the left operand's own method directly from now on, if no other could come before it.
void addShortcut(lua_State* lua, Operator sign, const char* metamethod)
{
    const OperatorNames& names = operatorNames.at(static_cast<std::size_t>(sign));
    const int top = lua_gettop(lua);
    lua_getmetatable(lua, 1);
    lua_rawgeti(lua, top + 1, classSlot);
    lua_rawgeti(lua, top + 2, childrenKey);
    if (lua_rawlen(lua, -1) == 0 && !hasSpecial(lua, 1, names.inPlace) && pushSpecial(lua, 1, names.method) &&
        pushDescription(lua, -1)) {
        pushCaller(lua, "operator");
        lua_pushvalue(lua, top + 4);
        lua_pushinteger(lua, static_cast<Integer>(sign));
        lua_call(lua, 2, 1);
        lua_setfield(lua, top + 1, metamethod);
    }
    lua_settop(lua, top);
}

template <Operator sign>
int applyArithmetic(lua_State* lua)
{
    if (sign == Operator::Add && lua_isinteger(lua, 2) &&
        (lua_tointeger(lua, 2) == wholeBound || lua_tointeger(lua, 2) == LUA_MININTEGER))
        return pushInt(lua, 0);
    // It takes long to find what was meant, and only pygame's vectors change in place.
    if (const Vector* vector = vectorAt(lua, 1);
        !(vector && vector->isPygames()) && tryVectorArithmetic(lua, sign, 1, 2, false))
        return 1;
    if (lua_istable(lua, 1))
        addShortcut(
            lua, sign,
            std::array{"__add", "__sub", "__mul", "__div", "", "__mod"}.at(static_cast<std::size_t>(sign)));
    pushOperation(lua, sign, 1, 2, meaningOfSign(lua) == Meaning::InPlace);
    return 1;
}

int storeNew(lua_State* lua)
{
    lua_getmetatable(lua, 1);
    lua_rawgeti(lua, 4, storableSlot);
    lua_pushvalue(lua, 2);
    if (lua_rawget(lua, 5) == LUA_TNIL || Sandbox::of(lua).observer())
        return storeValue(lua);
    if (!lua_toboolean(lua, -1)) {
        if (lua_rawgeti(lua, 1, guardedKey) == LUA_TNIL)
            return storeValue(lua);
        lua_replace(lua, 1);
    }
    lua_settop(lua, 3);
    lua_rawset(lua, 1);
    return 0;
}

template <Operator sign, Operator swapped>
int applyComparison(lua_State* lua)
{
    if (meaningOfSign(lua) == Meaning::Swapped)
        pushOperation(lua, swapped, 2, 1);
    else
        pushOperation(lua, sign, 1, 2);
    return pushBool(lua, isTrue(lua, -1));
}

/// Gives the sandbox an uncaught exception's place, type and message.
int describeException(lua_State* lua)
{
    lua_rawgeti(lua, 1, placeKey);
    const std::string message = strOf(lua, 1);
    return pushStr(lua,
                   std::string(textAt(lua, 2)) + typeName(lua, 1) + (message.empty() ? "" : ": ") + message);
}

Integer mixed(std::uint64_t bits)
{
    constexpr std::uint64_t golden = 0x9E37'79B9'7F4A'7C15;
    return static_cast<Integer>(((bits ^ (bits >> 29U)) * golden) >> 3U);
}

} // namespace

void setMetamethods(lua_State* lua)
{
    static constexpr std::array<luaL_Reg, 11> methods{
        {{"__add", &applyArithmetic<Operator::Add>},
         {"__sub", &applyArithmetic<Operator::Subtract>},
         {"__mul", &applyArithmetic<Operator::Multiply>},
         {"__div", &applyArithmetic<Operator::Divide>},
         {"__mod", &applyArithmetic<Operator::Modulo>},
         {"__lt", &applyComparison<Operator::Less, Operator::Greater>},
         {"__le", &applyComparison<Operator::LessOrEqual, Operator::GreaterOrEqual>},
         {"__unm", [](lua_State* state) { return pushUnary(state, '-', 1); }},
         {"__tostring", &describeException},
         {"__newindex", &storeNew},
         {nullptr, nullptr}}};
    const auto kind = static_cast<Kind>(numberIn(lua, -1, kindSlot));
    luaL_setfuncs(lua, methods.data(), 0);
    lua_pushnil(lua);
    lua_rawseti(lua, -2, identitySlot);
    if (lua_rawgeti(lua, -1, storableSlot) == LUA_TNIL || numberIn(lua, -2, sizeSlot) > 0) {
        lua_newtable(lua);
        lua_rawseti(lua, -3, storableSlot);
    }
    lua_pop(lua, 1);
    pushCaller(lua, kind == Kind::Class ? "construct" : kind == Kind::Method ? "callBound" : "callObject");
    lua_setfield(lua, -2, "__call");
}

void pushOperation(lua_State* lua, Operator sign, int left, int right, bool inPlace)
{
    left = absolute(lua, left);
    right = absolute(lua, right);
    const Kind leftKind = kindOf(lua, left);
    const Kind rightKind = kindOf(lua, right);
    const char* text = operatorNames.at(static_cast<std::size_t>(sign)).sign;
    if (isNumber(leftKind) && isNumber(rightKind))
        return pushArithmetic(lua, sign, left, right);
    if (leftKind == Kind::Str && rightKind == Kind::Str && sign >= Operator::Less) {
        charge(lua, static_cast<Integer>(lua_rawlen(lua, left) / 64));
        pushBool(lua, compares(sign, textAt(lua, left), textAt(lua, right)));
        return;
    }
    if (tryVectorArithmetic(lua, sign, left, right, inPlace) || tryOperands(lua, sign, left, right, inPlace))
        return;
    if (sign >= Operator::Equal) {
        pushBool(lua, isSame(lua, left, right) == (sign == Operator::Equal));
        return;
    }
    if (sign >= Operator::Less)
        raiseError(lua, "TypeError",
                   '\'' + std::string(text) + "' not supported between instances of " +
                       quotedType(lua, left) + " and " + quotedType(lua, right));
    raiseUnsupported(lua,
                     !inPlace                  ? text
                     : sign == Operator::Power ? "**="
                                               : (std::string(text) + '=').c_str(),
                     left, right);
}

void pushOperation(lua_State* lua, Operator sign, int left, int right)
{
    pushOperation(lua, sign, left, right, false);
}

int applyDeclined(lua_State* lua)
{
    const OperatorNames& names = operatorNames.at(static_cast<std::size_t>(lua_tointeger(lua, 3)));
    if (isNumber(kindOf(lua, 2)) || typeName(lua, 1) == typeName(lua, 2) ||
        !tryOperand(lua, 2, names.reflected, 1))
        raiseUnsupported(lua, names.sign, 1, 2);
    return 1;
}

int pushUnary(lua_State* lua, char sign, int index)
{
    const Kind kind = kindOf(lua, index);
    if (kind == Kind::Float && sign != '~')
        return pushFloat(lua, sign == '-' ? -lua_tonumber(lua, index) : lua_tonumber(lua, index));
    if (kind == Kind::Vector && sign == '-' && !dataAt<Vector>(lua, index).isOfSubclass)
        return pushOpposite(lua, index);
    if (isWhole(kind)) {
        lua_pushinteger(lua, sign == '~' ? -1 : 0);
        pushArithmetic(lua, sign == '+' ? Operator::Add : Operator::Subtract, -1, index);
    } else if (kind == Kind::Float || !callSpecial(lua, index,
                                                   sign == '-'   ? "__neg__"
                                                   : sign == '+' ? "__pos__"
                                                                 : "__invert__")) {
        raiseError(lua, "TypeError",
                   std::string("bad operand type for unary ") + sign + ": " + quotedType(lua, index));
    }
    return 1;
}

bool hasOnlyIdentity(lua_State* lua, int index)
{
    index = absolute(lua, index);
    if (!lua_istable(lua, index) || !lua_getmetatable(lua, index))
        return false;
    bool hasOnly = lua_rawgeti(lua, -1, identitySlot) != LUA_TNIL;
    if (!hasOnly && !hasSpecial(lua, index, "__eq__") && !hasSpecial(lua, index, "__ne__"))
        setNumber(lua, -2, identitySlot, 1), hasOnly = true;
    lua_pop(lua, 2);
    return hasOnly;
}

bool isEqual(lua_State* lua, int left, int right)
{
    const int leftType = lua_type(lua, left);
    const int rightType = lua_type(lua, right);
    if ((leftType <= LUA_TSTRING && rightType <= LUA_TSTRING && leftType != LUA_TBOOLEAN &&
         rightType != LUA_TBOOLEAN) ||
        (hasOnlyIdentity(lua, left) && hasOnlyIdentity(lua, right)))
        return lua_rawequal(lua, left, right);
    pushOperation(lua, Operator::Equal, left, right);
    const bool truth = isTrue(lua, -1);
    lua_pop(lua, 1);
    return truth;
}

bool isLess(lua_State* lua, int left, int right)
{
    if (lua_type(lua, left) == LUA_TNUMBER && lua_type(lua, right) == LUA_TNUMBER)
        return lua_compare(lua, left, right, LUA_OPLT);
    pushOperation(lua, Operator::Less, left, right);
    const bool truth = isTrue(lua, -1);
    lua_pop(lua, 1);
    return truth;
}

bool isSame(lua_State* lua, int left, int right)
{
    const Kind kind = kindOf(lua, left);
    if (kind != kindOf(lua, right))
        return false;
    // Numbers have no identity, so one is the same as any with its bits.
    if (kind == Kind::Float)
        return std::bit_cast<std::uint64_t>(lua_tonumber(lua, left)) ==
               std::bit_cast<std::uint64_t>(lua_tonumber(lua, right));
    return lua_rawequal(lua, left, right);
}

bool isTrue(lua_State* lua, int index)
{
    switch (lua_type(lua, index)) {
    case LUA_TNONE:
    case LUA_TNIL:
    case LUA_TBOOLEAN: return lua_toboolean(lua, index);
    case LUA_TNUMBER: return lua_tonumber(lua, index) != 0;
    case LUA_TSTRING: return lua_rawlen(lua, index) > 0;
    case LUA_TLIGHTUSERDATA: return !isNone(lua, index);
    default: break;
    }
    if (kindOf(lua, index) == Kind::BigInt)
        return true;
    if (!callSpecial(lua, index, "__bool__"))
        return !hasSpecial(lua, index, "__len__") || lengthOf(lua, index) > 0;
    if (!lua_isboolean(lua, -1))
        raiseError(lua, "TypeError", "__bool__ should return bool, returned " + typeName(lua, -1));
    const bool truth = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return truth;
}

Integer hashOf(lua_State* lua, int index)
{
    constexpr int highestStack = 500;
    index = absolute(lua, index);
    const Kind kind = kindOf(lua, index);
    if (isNumber(kind)) {
        const double number = kind == Kind::Float ? lua_tonumber(lua, index) : nearestFloat(lua, index);
        return std::abs(number) < 0x1p61 && number == std::floor(number)
                   ? static_cast<Integer>(number)
                   : mixed(std::bit_cast<std::uint64_t>(number));
    }
    if (kind == Kind::Str) {
        // Qt's hash differs between processors, and a run must not.
        Integer hash = 0;
        charge(lua, static_cast<Integer>(lua_rawlen(lua, index) / 4));
        for (const char byte : textAt(lua, index))
            hash = mixed(static_cast<std::uint64_t>(hash) + static_cast<unsigned char>(byte));
        return hash;
    }
    if (kind < Kind::List)
        return lua_isfunction(lua, index) && !lua_iscfunction(lua, index)
                   ? static_cast<Integer>(identityOf(lua, index))
                   : 0;
    if (pushSpecial(lua, index, "__hash__")) {
        if (isNone(lua, -1))
            raiseError(lua, "TypeError", "unhashable type: " + quotedType(lua, index));
        callSpecial(lua, index, "__hash__");
        if (!isWhole(kindOf(lua, -1)))
            raiseError(lua, "TypeError", "__hash__ method should return an integer");
        const Integer hash = hashOf(lua, -1);
        lua_pop(lua, 2);
        return hash;
    }
    if (kind <= Kind::Set || kind == Kind::Array || kind == Kind::Slice)
        raiseError(lua, "TypeError", "unhashable type: " + quotedType(lua, index));
    if (kind != Kind::Tuple)
        return kind == Kind::Method || kind == Kind::Range ? 0 : static_cast<Integer>(identityOf(lua, index));
    if (index > highestStack)
        raiseError(lua, "RecursionError", "maximum recursion depth exceeded");
    const Sequence items(lua, index);
    Integer hash = items.size();
    charge(lua, hash);
    for (Integer place = 0; place < items.size(); ++place, lua_pop(lua, 1)) {
        items.push(place);
        hash = mixed(static_cast<std::uint64_t>(hash) * 31 + static_cast<std::uint64_t>(hashOf(lua, -1)));
    }
    return hash;
}

} // namespace framewise::python
