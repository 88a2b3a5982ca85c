#include "core/python/library/basics.h"
#include "core/python/library/bigint.h"
#include "core/python/library/mathparts.h"

namespace framewise::python {
namespace {

/// Replaces the value at an index by the result of a sign between it and the value on top, which is popped.
void combineInto(lua_State* lua, int index, Operator sign)
{
    charge(lua, 5);
    pushOperation(lua, sign, index, lua_gettop(lua));
    lua_replace(lua, index);
    lua_pop(lua, 1);
}

/// Turns an argument into an int without its sign, and says whether it was negative.
bool dropWholeSign(lua_State* lua, int index)
{
    pushAsIndex(lua, index);
    const bool isNegative = nearestFloat(lua, -1) < 0;
    lua_replace(lua, index);
    pushInt(lua, isNegative ? -1 : 1);
    combineInto(lua, index, Operator::Multiply);
    return isNegative;
}

void checkNatural(lua_State* lua, int index, const char* complaint)
{
    if (dropWholeSign(lua, index))
        raiseError(lua, "ValueError", complaint);
}

/// Pushes the greatest common divisor of two ints that are not negative.
void pushCommonDivisor(lua_State* lua, int left, int right)
{
    lua_pushvalue(lua, left);
    const int first = lua_gettop(lua);
    for (lua_pushvalue(lua, right); isTrue(lua, -1); lua_insert(lua, first)) {
        lua_pushvalue(lua, -1);
        combineInto(lua, first, Operator::Modulo);
    }
    lua_pop(lua, 1);
}

int greatestCommonDivisor(lua_State* lua)
{
    const int result = lua_gettop(lua) + 1;
    pushInt(lua, 0);
    for (int i = 1; i < result; ++i) {
        dropWholeSign(lua, i);
        pushCommonDivisor(lua, i, result);
        lua_replace(lua, result);
    }
    return 1;
}

int leastCommonMultiple(lua_State* lua)
{
    const int result = lua_gettop(lua) + 1;
    pushInt(lua, 1);
    for (int i = 1; i < result; ++i) {
        dropWholeSign(lua, i);
        if (!isTrue(lua, result))
            continue;
        pushCommonDivisor(lua, i, result);
        combineInto(lua, result, Operator::FloorDivide);
        lua_pushvalue(lua, i);
        combineInto(lua, result, Operator::Multiply);
    }
    return 1;
}

/// Newton's method, from above.
int wholeSquareRoot(lua_State* lua)
{
    constexpr int root = 2;
    constexpr int better = 3;
    checkNatural(lua, 1, "isqrt() argument must be nonnegative");
    if (!isTrue(lua, 1))
        return 1;
    pushInt(lua, 1);
    pushInt(lua, (bitLength(lua, 1) + 1) / 2);
    combineInto(lua, root, Operator::ShiftLeft);
    for (;; lua_replace(lua, root)) {
        pushOperation(lua, Operator::FloorDivide, 1, root);
        lua_pushvalue(lua, root);
        combineInto(lua, better, Operator::Add);
        pushInt(lua, 1);
        combineInto(lua, better, Operator::ShiftRight);
        if (!isLess(lua, better, root))
            break;
    }
    lua_settop(lua, root);
    return 1;
}

/// Pushes the number of ways to pick k things out of n, with those at indexes 1 and 2.
int pushWaysToPick(lua_State* lua, bool countsOrder)
{
    constexpr int ways = 3;
    checkNatural(lua, 1, "n must be a non-negative integer");
    checkNatural(lua, 2, "k must be a non-negative integer");
    if (isLess(lua, 1, 2))
        return pushInt(lua, 0);
    pushOperation(lua, Operator::Subtract, 1, 2);
    const Integer picks = checkInt(lua, !countsOrder && isLess(lua, 3, 2) ? 3 : 2);
    lua_settop(lua, 2);
    pushInt(lua, 1);
    for (Integer picked = 0; picked < picks; ++picked) {
        lua_pushvalue(lua, 1);
        pushInt(lua, picked);
        combineInto(lua, ways + 1, Operator::Subtract);
        combineInto(lua, ways, Operator::Multiply);
        if (!countsOrder) {
            pushInt(lua, picked + 1);
            combineInto(lua, ways, Operator::FloorDivide);
        }
    }
    return 1;
}

int wholeFactorial(lua_State* lua)
{
    lua_settop(lua, 1);
    checkNatural(lua, 1, "factorial() not defined for negative values");
    lua_pushvalue(lua, 1);
    return pushWaysToPick(lua, true);
}

int productOfItems(lua_State* lua)
{
    if (lua_isnil(lua, 2)) {
        pushInt(lua, 1);
        lua_replace(lua, 2);
    }
    forEachItem(lua, 1, [lua] { combineInto(lua, 2, Operator::Multiply); });
    return 1;
}

} // namespace

void defineWholeMath(lua_State* lua)
{
    static const Builtins functions{
        {"gcd(*integers)", greatestCommonDivisor, "math.gcd"},
        {"lcm(*integers)", leastCommonMultiple, "math.lcm"},
        {"isqrt(n)", wholeSquareRoot, "math.isqrt"},
        {"factorial(n)", wholeFactorial, "math.factorial"},
        {"comb(n, k)", [](lua_State* state) { return pushWaysToPick(state, false); }, "math.comb"},
        {"perm(n, k=)",
         [](lua_State* state) {
             return isGiven(state, 2) ? pushWaysToPick(state, true) : wholeFactorial(state);
         },
         "math.perm"},
        {"prod(iterable, *, start=)", productOfItems},
    };
    define(lua, functions);
}

} // namespace framewise::python
