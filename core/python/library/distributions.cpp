#include "core/python/library/dice.h"

#include <cmath>
#include <numbers>

namespace framewise::python {
namespace {

constexpr double fullTurnAngle = 2 * std::numbers::pi;

double distributionParameter(lua_State* lua, int index, double usual)
{
    return lua_isnil(lua, index) ? usual : checkFloat(lua, index);
}

double checkedDivisor(lua_State* lua, int index)
{
    const double divisor = checkFloat(lua, index);
    if (divisor == 0)
        raiseError(lua, "ZeroDivisionError", "float division by zero");
    return divisor;
}

/// An exponential variate with a mean of 1.
double drawWaitingTime(Dice& dice)
{
    return -std::log(1 - dice.nextDouble());
}

double drawUniform(lua_State* lua, Dice& dice)
{
    // Large ints are subtracted before they are rounded.
    pushOperation(lua, Operator::Subtract, 3, 2);
    return checkFloat(lua, 2) + checkFloat(lua, -1) * dice.nextDouble();
}

int drawTriangular(lua_State* lua)
{
    const double low = distributionParameter(lua, 2, 0);
    const double high = distributionParameter(lua, 3, 1);
    const double chance = Dice::of(lua).nextDouble();
    if (isGiven(lua, 4) && low == high && !lua_isnil(lua, 2)) {
        lua_settop(lua, 2);
        return 1;
    }
    const double peak = isGiven(lua, 4) && low != high ? (checkFloat(lua, 4) - low) / (high - low) : 0.5;
    return pushFloat(lua, chance > peak ? high + (low - high) * std::sqrt((1 - chance) * (1 - peak))
                                        : low + (high - low) * std::sqrt(chance * peak));
}

/// The method of Box and Muller.
double drawGauss(lua_State* lua, Dice& dice)
{
    std::optional<double> deviation = std::exchange(dice.spareGauss, std::nullopt);
    if (!deviation) {
        const double angle = dice.nextDouble() * fullTurnAngle;
        const double radius = std::sqrt(2 * drawWaitingTime(dice));
        deviation = std::cos(angle) * radius;
        dice.spareGauss = std::sin(angle) * radius;
    }
    return distributionParameter(lua, 2, 0) + *deviation * distributionParameter(lua, 3, 1);
}

/// The method of Kinderman and Monahan.
double drawNormal(lua_State* lua, Dice& dice)
{
    const double span = 4 * std::exp(-0.5) / std::numbers::sqrt2;
    for (;;) {
        const double across = dice.nextDouble() - 0.5;
        const double up = 1 - dice.nextDouble();
        const double deviation = span * across / up;
        if (deviation * deviation / 4 <= -std::log(up))
            return distributionParameter(lua, 2, 0) + deviation * distributionParameter(lua, 3, 1);
    }
}

/// Cheng's method, for a shape above 1. It gives nothing if it rejects its try.
std::optional<double> tryHumpedGamma(Dice& dice, double shape)
{
    const double first = dice.nextDouble();
    if (first <= 1e-7 || first >= 0.9999999)
        return std::nullopt;
    const double height = first * first * (1 - dice.nextDouble());
    const double spread = std::sqrt(2 * shape - 1);
    const double exponent = std::log(first / (1 - first)) / spread;
    const double tried = shape * std::exp(exponent);
    const double bound = (shape - std::log(4.0)) + (shape + spread) * exponent - tried;
    const bool fits = bound + (1 + std::log(4.5)) - 4.5 * height >= 0 || bound >= std::log(height);
    return fits ? std::optional(tried) : std::nullopt;
}

/// The method of Ahrens and Dieter, for a shape below 1.
std::optional<double> tryFallingGamma(Dice& dice, double shape)
{
    const double area = (std::numbers::e + shape) / std::numbers::e;
    const double part = area * dice.nextDouble();
    const double tried = part <= 1 ? std::pow(part, 1 / shape) : -std::log((area - part) / shape);
    const bool fits = dice.nextDouble() <= (part <= 1 ? std::exp(-tried) : std::pow(tried, shape - 1));
    return fits ? std::optional(tried) : std::nullopt;
}

double gammaVariate(lua_State* lua, Dice& dice, double shape, double scale)
{
    if (shape <= 0 || scale <= 0)
        raiseError(lua, "ValueError", "gammavariate: alpha and beta must be > 0.0");
    if (shape == 1)
        return drawWaitingTime(dice) * scale;
    for (;; charge(lua, 20)) {
        if (const auto drawn = shape > 1 ? tryHumpedGamma(dice, shape) : tryFallingGamma(dice, shape))
            return *drawn * scale;
    }
}

double drawGamma(lua_State* lua, Dice& dice)
{
    return gammaVariate(lua, dice, checkFloat(lua, 2), checkFloat(lua, 3));
}

double drawBeta(lua_State* lua, Dice& dice)
{
    const double first = gammaVariate(lua, dice, checkFloat(lua, 2), 1);
    return first == 0 ? 0 : first / (first + gammaVariate(lua, dice, checkFloat(lua, 3), 1));
}

double drawFraction(lua_State* /*lua*/, Dice& dice)
{
    return dice.nextDouble();
}

double drawLogNormal(lua_State* lua, Dice& dice)
{
    return std::exp(drawNormal(lua, dice));
}

double drawExponential(lua_State* lua, Dice& dice)
{
    const double time = drawWaitingTime(dice);
    return time / checkedDivisor(lua, 2);
}

double drawPareto(lua_State* lua, Dice& dice)
{
    return std::pow(1 - dice.nextDouble(), -1 / checkedDivisor(lua, 2));
}

double drawWeibull(lua_State* lua, Dice& dice)
{
    return checkFloat(lua, 2) * std::pow(drawWaitingTime(dice), 1 / checkedDivisor(lua, 3));
}

template <double (*draw)(lua_State*, Dice&)>
int pushDrawn(lua_State* lua)
{
    return pushFloat(lua, draw(lua, Dice::of(lua)));
}

} // namespace

const Builtins& distributionMethods()
{
    static const Builtins methods{
        {"random(self)", pushDrawn<drawFraction>},
        {"uniform(self, a, b)", pushDrawn<drawUniform>},
        {"triangular(self, low=, high=, mode=)", drawTriangular},
        {"gauss(self, mu=, sigma=)", pushDrawn<drawGauss>},
        {"normalvariate(self, mu=, sigma=)", pushDrawn<drawNormal>},
        {"lognormvariate(self, mu, sigma)", pushDrawn<drawLogNormal>},
        {"expovariate(self, lambd)", pushDrawn<drawExponential>},
        {"gammavariate(self, alpha, beta)", pushDrawn<drawGamma>},
        {"betavariate(self, alpha, beta)", pushDrawn<drawBeta>},
        {"paretovariate(self, alpha)", pushDrawn<drawPareto>},
        {"weibullvariate(self, alpha, beta)", pushDrawn<drawWeibull>},
    };
    return methods;
}

} // namespace framewise::python
