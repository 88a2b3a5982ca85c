#include "core/python/library/basics.h"
#include "core/python/library/bigint.h"

#include <QtNumeric>

#include <cmath>

namespace framewise::python {

namespace {

bool compareNumbers(lua_State* lua, Operator sign, int left, int right)
{
    const auto nearest = [lua](int index) {
        return lua_type(lua, index) == LUA_TNUMBER ? lua_tonumber(lua, index) : nearestFloat(lua, index);
    };
    const double first = nearest(left);
    const double second = nearest(right);
    const bool isLeftFloat = kindOf(lua, left) == Kind::Float;
    const bool isRightFloat = kindOf(lua, right) == Kind::Float;
    // Rounding keeps the order of numbers, so only a tie among large ones needs a closer look.
    if (first != second || std::abs(first) < 0x1p53 || (isLeftFloat && isRightFloat))
        return compares(sign, first, second);
    if (!isLeftFloat && !isRightFloat)
        return compares(sign, compareWholes(lua, left, right), 0);
    if (std::isinf(first))
        return isLeftFloat ? compares(sign, first, 0.0) : compares(sign, 0.0, second);
    pushTruncated(lua, first);
    const int order = isLeftFloat ? compareWholes(lua, -1, right) : compareWholes(lua, left, -1);
    lua_pop(lua, 1);
    return compares(sign, order, 0);
}

double floatPower(lua_State* lua, double base, double exponent)
{
    const bool areFinite = std::isfinite(base) && std::isfinite(exponent);
    if (areFinite && base == 0 && exponent < 0)
        raiseError(lua, "ZeroDivisionError", "0.0 cannot be raised to a negative power");
    if (areFinite && base < 0 && exponent != std::floor(exponent))
        refuse(lua, "complex");
    const double power = std::pow(base, exponent);
    if (areFinite && std::isinf(power))
        raiseError(lua, "OverflowError", "(34, 'Numerical result out of range')");
    return power;
}

double floatOperation(lua_State* lua, Operator sign, double left, double right)
{
    const auto divisor = [&](const char* message) {
        if (right == 0)
            raiseError(lua, "ZeroDivisionError", message);
        return right;
    };
    switch (sign) {
    case Operator::Add: return left + right;
    case Operator::Subtract: return left - right;
    case Operator::Multiply: return left * right;
    case Operator::Divide: return left / divisor("float division by zero");
    case Operator::FloorDivide: return floatFloorQuotient(left, divisor("float floor division by zero"));
    case Operator::Modulo: return floatModulo(left, divisor("float modulo"));
    default: return floatPower(lua, left, right);
    }
}

std::optional<Integer> narrowPower(Integer base, Integer exponent)
{
    Integer power = 1;
    for (; exponent > 0; exponent /= 2) {
        if ((exponent % 2 == 1 && qMulOverflow(power, base, &power)) ||
            (exponent > 1 && qMulOverflow(base, base, &base)))
            return std::nullopt;
    }
    return power;
}

/// The result, if it is a whole number that 64 bits can hold.
std::optional<Integer> narrowOperation(Operator sign, Integer left, Integer right)
{
    const auto roundsUp = [&] { return left % right != 0 && (left < 0) != (right < 0); };
    Integer product = 0;
    switch (sign) {
    case Operator::Add: return left + right;
    case Operator::Subtract: return left - right;
    case Operator::Multiply:
        return qMulOverflow(left, right, &product) ? std::nullopt : std::optional(product);
    case Operator::FloorDivide: return left / right - (roundsUp() ? 1 : 0);
    case Operator::Modulo: return left % right + (roundsUp() ? right : 0);
    case Operator::Power: return narrowPower(left, right);
    case Operator::And: return left & right;
    case Operator::Or: return left | right;
    case Operator::Xor: return left ^ right;
    case Operator::ShiftLeft:
        return right < 63 ? narrowOperation(Operator::Multiply, left, Integer{1} << right) : std::nullopt;
    case Operator::ShiftRight: return left >> std::min<Integer>(right, 63);
    default: return std::nullopt;
    }
}

void pushWholeOperation(lua_State* lua, Operator sign, int left, int right)
{
    const auto first = narrowAt(lua, left);
    const auto second = narrowAt(lua, right);
    if (second == 0 && sign >= Operator::Divide && sign <= Operator::Modulo) {
        raiseError(lua, "ZeroDivisionError",
                   sign == Operator::Divide   ? "division by zero"
                   : sign == Operator::Modulo ? "integer modulo by zero"
                                              : "integer division or modulo by zero");
    }
    if (sign >= Operator::ShiftLeft && nearestFloat(lua, right) < 0)
        raiseError(lua, "ValueError", "negative shift count");

    const auto isExactFloat = [](std::optional<Integer> whole) {
        return whole && std::abs(*whole) <= Integer{1} << 53;
    };
    if ((sign == Operator::Divide && isExactFloat(first) && isExactFloat(second)) ||
        (sign == Operator::Power && nearestFloat(lua, right) < 0)) {
        lua_pushnumber(lua, floatOperation(lua, sign, asFloat(lua, left), asFloat(lua, right)));
        return;
    }
    const auto result = first && second ? narrowOperation(sign, *first, *second) : std::nullopt;
    if (!result)
        pushBigOperation(lua, sign, left, right);
    else if (sign >= Operator::And && sign <= Operator::Xor && lua_isboolean(lua, left) &&
             lua_isboolean(lua, right))
        pushBool(lua, *result != 0);
    else
        pushWide(lua, *result);
}

} // namespace

double floatModulo(double left, double right)
{
    const double remainder = std::fmod(left, right);
    if (remainder == 0)
        return std::copysign(0.0, right);
    return (remainder < 0) != (right < 0) ? remainder + right : remainder;
}

/// This agrees with the remainder, where the floor of the rounded quotient may not: 1 // 0.1 is 9.
double floatFloorQuotient(double left, double right)
{
    const double remainder = std::fmod(left, right);
    const double quotient = (left - remainder) / right - (remainder != 0 && (remainder < 0) != (right < 0));
    if (quotient == 0)
        return std::copysign(0.0, left / right);
    const double floor = std::floor(quotient);
    return quotient - floor > 0.5 ? floor + 1 : floor;
}

double asFloat(lua_State* lua, int index)
{
    if (lua_type(lua, index) == LUA_TNUMBER)
        return lua_tonumber(lua, index);
    const double nearest = nearestFloat(lua, index);
    if (std::isinf(nearest))
        raiseError(lua, "OverflowError", "int too large to convert to float");
    return nearest;
}

void raiseUnsupported(lua_State* lua, const char* sign, int left, int right)
{
    raiseError(lua, "TypeError",
               "unsupported operand type(s) for " + std::string(sign) + ": '" + typeName(lua, left) +
                   "' and '" + typeName(lua, right) + "'");
}

void pushArithmetic(lua_State* lua, Operator sign, int left, int right)
{
    left = lua_absindex(lua, left);
    right = lua_absindex(lua, right);
    if (sign >= Operator::Less) {
        pushBool(lua, compareNumbers(lua, sign, left, right));
    } else if (sign != Operator::MatrixMultiply && isWhole(kindOf(lua, left)) &&
               isWhole(kindOf(lua, right))) {
        pushWholeOperation(lua, sign, left, right);
    } else if (sign <= Operator::Power) {
        lua_pushnumber(lua, floatOperation(lua, sign, asFloat(lua, left), asFloat(lua, right)));
    } else {
        constexpr std::array signs{"@", "&", "|", "^", "<<", ">>"};
        raiseUnsupported(lua, signs.at(static_cast<int>(sign) - static_cast<int>(Operator::MatrixMultiply)),
                         left, right);
    }
}

} // namespace framewise::python
