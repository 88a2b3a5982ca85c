#include "core/python/library/basics.h"
#include "core/python/library/bigint.h"
#include "core/python/library/mathparts.h"

#include <QVarLengthArray>

#include <cmath>
#include <numbers>

namespace framewise::python {
namespace {

using RealFunction = double (*)(double);
using RealPairFunction = double (*)(double, double);

/// What it means when finite arguments give an infinite result.
enum class Infinite : std::uint8_t { IsPole, IsOverflow };

[[noreturn]] void raiseDomainError(lua_State* lua)
{
    raiseError(lua, "ValueError", "math domain error");
}

/// Raises an error for a result that is not finite, unless the arguments account for that.
double checkedReal(lua_State* lua, double result, Infinite meaning, double x, double y = 0)
{
    if (std::isfinite(result)) [[likely]]
        return result;
    if (std::isnan(result) ? std::isnan(x) || std::isnan(y) : !std::isfinite(x) || !std::isfinite(y))
        return result;
    if (std::isnan(result) || meaning == Infinite::IsPole)
        raiseDomainError(lua);
    raiseError(lua, "OverflowError", "math range error");
}

template <RealFunction function, Infinite meaning = Infinite::IsPole>
int applyReal(lua_State* lua)
{
    const double x = checkFloat(lua, 1);
    lua_pushnumber(lua, checkedReal(lua, function(x), meaning, x));
    return 1;
}

template <RealPairFunction function>
int applyRealPair(lua_State* lua)
{
    const double x = checkFloat(lua, 1);
    const double y = checkFloat(lua, 2);
    return pushFloat(
        lua, checkedReal(lua, function(x, y), x == 0 ? Infinite::IsPole : Infinite::IsOverflow, x, y));
}

double logarithmOf(lua_State* lua, int index, RealFunction logarithm)
{
    const double x = kindOf(lua, index) == Kind::BigInt ? nearestFloat(lua, index) : checkFloat(lua, index);
    if (!std::isinf(x) || x < 0 || kindOf(lua, index) != Kind::BigInt)
        return checkedReal(lua, logarithm(x), Infinite::IsPole, x);
    // An int that is too large for a float is taken as a fraction times a power of two.
    const int bits = bitLength(lua, index);
    const int one = lua_gettop(lua) + 1;
    pushInt(lua, 1);
    pushInt(lua, bits);
    pushOperation(lua, Operator::ShiftLeft, one, one + 1);
    pushOperation(lua, Operator::Divide, index, one + 2);
    int carry = 0;
    const double fraction = std::frexp(lua_tonumber(lua, -1), &carry);
    return logarithm(fraction) + logarithm(2) * (bits + carry);
}

int logarithmToBase(lua_State* lua)
{
    const double natural = logarithmOf(lua, 1, std::log);
    if (lua_isnil(lua, 2))
        return pushFloat(lua, natural);
    const double ofBase = logarithmOf(lua, 2, std::log);
    if (ofBase == 0)
        raiseError(lua, "ZeroDivisionError", "float division by zero");
    return pushFloat(lua, natural / ofBase);
}

int pushRoundedWhole(lua_State* lua, RealFunction rounding, const char* special)
{
    const Kind kind = kindOf(lua, 1);
    if (kind == Kind::Bool)
        return pushInt(lua, checkInt(lua, 1));
    if (isWhole(kind) || (kind != Kind::Float && callSpecial(lua, 1, special)))
        return 1;
    return pushTruncated(lua, rounding(checkFloat(lua, 1)));
}

int truncatedWhole(lua_State* lua)
{
    if (!isNumber(kindOf(lua, 1)) && !hasSpecial(lua, 1, "__trunc__"))
        raiseError(lua, "TypeError", "type " + typeName(lua, 1) + " doesn't define __trunc__ method");
    return pushRoundedWhole(lua, std::trunc, "__trunc__");
}

int hypotenuseOf(lua_State* lua)
{
    QVarLengthArray<double, 4> sides(lua_gettop(lua));
    for (int i = 0; i < sides.size(); ++i)
        sides[i] = checkFloat(lua, i + 1);
    return pushFloat(lua, vectorLength({sides.data(), sides.data() + sides.size()}));
}

int distanceOfPoints(lua_State* lua)
{
    for (const int point : {1, 2}) {
        if (const Kind kind = kindOf(lua, point); kind != Kind::Tuple && kind != Kind::List) {
            pushTupleOf(lua, point);
            lua_replace(lua, point);
        }
    }
    const Sequence from(lua, 1);
    const Sequence to(lua, 2);
    if (from.size() != to.size())
        raiseError(lua, "ValueError", "both points must have the same number of dimensions");
    charge(lua, 5 * from.size());
    QVarLengthArray<double, 4> sides;
    for (Integer i = 0; i < std::min(from.size(), to.size()); ++i, lua_settop(lua, 2)) {
        from.push(i);
        to.push(i);
        sides.append(checkFloat(lua, 3) - checkFloat(lua, 4));
    }
    return pushFloat(lua, vectorLength({sides.data(), sides.data() + sides.size()}));
}

/// Adds to a sum that is kept exactly, as parts whose bits do not overlap, from the smallest up. This is
/// Shewchuk's method.
void addExactly(std::vector<double>& parts, double term)
{
    std::size_t kept = 0;
    for (double part : parts) {
        if (std::abs(term) < std::abs(part))
            std::swap(term, part);
        const double sum = term + part;
        if (const double lost = part - (sum - term); lost != 0)
            parts[kept++] = lost;
        term = sum;
    }
    parts.resize(kept);
    if (term != 0)
        parts.push_back(term);
}

double roundedSumOfParts(std::vector<double> parts)
{
    double sum = 0;
    double lost = 0;
    for (; !parts.empty() && lost == 0; parts.pop_back()) {
        const double before = std::exchange(sum, sum + parts.back());
        lost = parts.back() - (sum - before);
    }
    // What looked like a tie is none if the parts that are left lean the same way.
    const bool leans = !parts.empty() && (lost < 0) == (parts.back() < 0);
    return leans && (sum + 2 * lost) - sum == 2 * lost ? sum + 2 * lost : sum;
}

int exactSumOfItems(lua_State* lua)
{
    std::vector<double> parts;
    double infinities = 0;
    bool hasNan = false;
    forEachItem(lua, 1, [&] {
        charge(lua, 2 + std::ssize(parts));
        const double term = checkFloat(lua, -1);
        hasNan = hasNan || std::isnan(term);
        infinities += std::isinf(term) ? term : 0;
        if (!std::isfinite(term))
            return parts.clear();
        addExactly(parts, term);
        if (!parts.empty() && !std::isfinite(parts.back()))
            raiseError(lua, "OverflowError", "intermediate overflow in fsum");
    });
    if (std::isnan(infinities))
        raiseError(lua, "ValueError", "-inf + inf in fsum");
    if (hasNan)
        return pushFloat(lua, std::numeric_limits<double>::quiet_NaN());
    return pushFloat(lua, infinities != 0 ? infinities : roundedSumOfParts(std::move(parts)));
}

int areRealsClose(lua_State* lua)
{
    const double a = checkFloat(lua, 1);
    const double b = checkFloat(lua, 2);
    const double relative = lua_isnil(lua, 3) ? 1e-9 : checkFloat(lua, 3);
    const double absolute = lua_isnil(lua, 4) ? 0 : checkFloat(lua, 4);
    if (relative < 0 || absolute < 0)
        raiseError(lua, "ValueError", "tolerances must be non-negative");
    if (a == b || std::isinf(a) || std::isinf(b))
        return pushBool(lua, a == b);
    const double gap = std::abs(b - a);
    return pushBool(lua, gap <= relative * std::max(std::abs(a), std::abs(b)) || gap <= absolute);
}

int fractionAndExponent(lua_State* lua)
{
    const double x = checkFloat(lua, 1);
    int exponent = 0;
    pushFloat(lua, std::isfinite(x) ? std::frexp(x, &exponent) : x);
    pushInt(lua, exponent);
    return packTuple(lua, 2);
}

int fractionAndWholePart(lua_State* lua)
{
    double whole = 0;
    pushFloat(lua, std::modf(checkFloat(lua, 1), &whole));
    pushFloat(lua, whole);
    return packTuple(lua, 2);
}

int timesPowerOfTwo(lua_State* lua)
{
    const double x = checkFloat(lua, 1);
    if (!isWhole(kindOf(lua, 2)))
        raiseError(lua, "TypeError", "Expected an int as second argument to ldexp.");
    const int exponent = static_cast<int>(std::clamp(nearestFloat(lua, 2), -1e4, 1e4));
    return pushFloat(lua, checkedReal(lua, std::ldexp(x, exponent), Infinite::IsOverflow, x));
}

int unitInLastPlace(lua_State* lua)
{
    const double size = std::abs(checkFloat(lua, 1));
    if (size == std::numeric_limits<double>::max())
        return pushFloat(lua, size - std::nextafter(size, 0));
    return pushFloat(lua, std::isfinite(size) ? std::nextafter(size, HUGE_VAL) - size : size);
}

} // namespace

void openMath(lua_State* lua)
{
    using std::numbers::pi;
    constexpr Infinite overflows = Infinite::IsOverflow;
    static const Builtins functions{
        {"sqrt(x)", applyReal<std::sqrt>, "math.sqrt"},
        {"cbrt(x)", applyReal<std::cbrt>, "math.cbrt"},
        {"fabs(x)", applyReal<std::fabs>, "math.fabs"},
        {"sin(x)", applyReal<std::sin>, "math.sin"},
        {"cos(x)", applyReal<std::cos>, "math.cos"},
        {"tan(x)", applyReal<std::tan>, "math.tan"},
        {"asin(x)", applyReal<std::asin>, "math.asin"},
        {"acos(x)", applyReal<std::acos>, "math.acos"},
        {"atan(x)", applyReal<std::atan>, "math.atan"},
        {"sinh(x)", applyReal<std::sinh, overflows>, "math.sinh"},
        {"cosh(x)", applyReal<std::cosh, overflows>, "math.cosh"},
        {"tanh(x)", applyReal<std::tanh>, "math.tanh"},
        {"asinh(x)", applyReal<std::asinh>, "math.asinh"},
        {"acosh(x)", applyReal<std::acosh>, "math.acosh"},
        {"atanh(x)", applyReal<std::atanh>, "math.atanh"},
        {"exp(x)", applyReal<std::exp, overflows>, "math.exp"},
        {"exp2(x)", applyReal<std::exp2, overflows>, "math.exp2"},
        {"expm1(x)", applyReal<std::expm1, overflows>, "math.expm1"},
        {"log1p(x)", applyReal<std::log1p>, "math.log1p"},
        {"erf(x)", applyReal<std::erf>, "math.erf"},
        {"erfc(x)", applyReal<std::erfc>, "math.erfc"},
        {"gamma(x)", applyReal<lanczosGamma, overflows>, "math.gamma"},
        {"lgamma(x)", applyReal<lanczosLogGamma, overflows>, "math.lgamma"},
        {"atan2(y, x)", applyRealPair<std::atan2>, "math.atan2"},
        {"pow(x, y)", applyRealPair<std::pow>, "math.pow"},
        {"fmod(x, y)", applyRealPair<std::fmod>, "math.fmod"},
        {"remainder(x, y)", applyRealPair<std::remainder>, "math.remainder"},
        {"copysign(x, y)", applyRealPair<std::copysign>, "math.copysign"},
        {"log(x, base=)", logarithmToBase, "math.log"},
        {"log2(x)", [](lua_State* state) { return pushFloat(state, logarithmOf(state, 1, std::log2)); },
         "math.log2"},
        {"log10(x)", [](lua_State* state) { return pushFloat(state, logarithmOf(state, 1, std::log10)); },
         "math.log10"},
        {"floor(x)", [](lua_State* state) { return pushRoundedWhole(state, std::floor, "__floor__"); },
         "math.floor"},
        {"ceil(x)", [](lua_State* state) { return pushRoundedWhole(state, std::ceil, "__ceil__"); },
         "math.ceil"},
        {"trunc(x)", truncatedWhole, "math.trunc"},
        {"degrees(x)", [](lua_State* state) { return pushFloat(state, checkFloat(state, 1) * (180 / pi)); },
         "math.degrees"},
        {"radians(x)", [](lua_State* state) { return pushFloat(state, checkFloat(state, 1) * (pi / 180)); },
         "math.radians"},
        {"isnan(x)", [](lua_State* state) { return pushBool(state, std::isnan(checkFloat(state, 1))); },
         "math.isnan"},
        {"isinf(x)", [](lua_State* state) { return pushBool(state, std::isinf(checkFloat(state, 1))); },
         "math.isinf"},
        {"isfinite(x)", [](lua_State* state) { return pushBool(state, std::isfinite(checkFloat(state, 1))); },
         "math.isfinite"},
        {"isclose(a, b, *, rel_tol=, abs_tol=)", areRealsClose, "math.isclose"},
        {"hypot(*coordinates)", hypotenuseOf, "math.hypot"},
        {"dist(p, q)", distanceOfPoints},
        {"fsum(seq)", exactSumOfItems},
        {"frexp(x)", fractionAndExponent},
        {"modf(x)", fractionAndWholePart},
        {"ldexp(x, i)", timesPowerOfTwo, "math.ldexp"},
        {"ulp(x)", unitInLastPlace, "math.ulp"},
        {"nextafter(x, y)",
         [](lua_State* state) {
             return pushFloat(state, std::nextafter(checkFloat(state, 1), checkFloat(state, 2)));
         },
         "math.nextafter"},
    };
    define(lua, functions);
    defineWholeMath(lua);
    for (const auto& [name, number] : {std::pair{"pi", pi},
                                       {"tau", 2 * pi},
                                       {"e", std::numbers::e},
                                       {"inf", HUGE_VAL},
                                       {"nan", std::numeric_limits<double>::quiet_NaN()}}) {
        pushFloat(lua, number);
        setAttribute(lua, -2, name);
    }
}

} // namespace framewise::python
