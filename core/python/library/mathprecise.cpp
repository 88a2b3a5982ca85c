#include "core/python/library/mathparts.h"

#include <cmath>
#include <numbers>

namespace framewise::python {
namespace {

/// A sum of squares of numbers below 1, with the rounding errors kept apart. It starts at 1, so that it is
/// always the larger side of an addition.
struct CarefulSquares {
    double sum = 1;
    std::array<double, 3> errors{};

    void add(double term, std::size_t error)
    {
        const double before = sum;
        sum += term;
        errors[error] += (before - sum) + term;
    }
    /// Splits a number into two halves whose products are exact, and adds all of its square but the square of
    /// the lower half, which it returns.
    double addMostOfSquare(double number, double sign)
    {
        const double spread = number * (0x1p27 + 1);
        const double high = spread - (spread - number);
        const double low = number - high;
        add(sign * high * high, 0);
        add(sign * 2 * high * low, 1);
        return sign * low * low;
    }
    double total() const { return sum - 1 + (errors[0] + errors[1] + errors[2]); }
};

constexpr double lanczosShift = 6.024680040776729583740234375;

/// The rational function in Lanczos's approximation, with 13 terms.
double lanczosRatio(double x)
{
    constexpr std::array above{23531376880.410759688572, 42919803642.649098768958, 35711959237.355668049440,
                               17921034426.037209699920, 6039542586.3520280050643, 1439720407.3117216736632,
                               248874557.86205415651146, 31426415.585400194380614, 2876370.6289353724412254,
                               186056.26539522349504029, 8071.6720023658162106380, 210.82427775157934587251,
                               2.5066282746310002701649};
    constexpr std::array below{0,       39916800, 120543840, 150917976, 105258076, 45995730, 13339535,
                               2637558, 357423,   32670,     1925,      66,        1};
    double numerator = 0;
    double denominator = 0;
    for (std::size_t i = 0; i < above.size(); ++i) {
        // For a large x, powers of its reciprocal cannot overflow.
        const std::size_t term = x < 5 ? above.size() - 1 - i : i;
        numerator = (x < 5 ? numerator * x : numerator / x) + above[term];
        denominator = (x < 5 ? denominator * x : denominator / x) + below[term];
    }
    return numerator / denominator;
}

/// The sine of π times a positive number, without the error that the product would have.
double sineOfHalfTurns(double halfTurns)
{
    const double reduced = std::fmod(halfTurns, 2);
    const double quarters = std::round(2 * reduced);
    const double angle = std::numbers::pi * (reduced - quarters / 2);
    const double sign = quarters == 2 || quarters == 3 ? -1 : 1;
    return sign * (quarters == 1 || quarters == 3 ? std::cos(angle) : std::sin(angle));
}

} // namespace

double vectorLength(std::span<const double> components)
{
    double largest = 0;
    bool hasNan = false;
    for (const double component : components) {
        largest = std::fmax(largest, std::abs(component));
        hasNan = hasNan || std::isnan(component);
    }
    if (hasNan && !std::isinf(largest))
        return std::numeric_limits<double>::quiet_NaN();
    if (std::isinf(largest) || largest == 0 || components.size() == 1)
        return largest;
    CarefulSquares squares;
    const int exponent = std::ilogb(largest) + 1;
    if (-exponent >= std::numeric_limits<double>::max_exponent) {
        for (const double component : components)
            squares.add((component / largest) * (component / largest), 0);
        return largest * std::sqrt(squares.total());
    }
    const double scale = std::ldexp(1.0, -exponent);
    for (const double component : components)
        squares.errors[2] += squares.addMostOfSquare(component * scale, 1);
    // One step of Newton's method mends the root's own rounding.
    const double root = std::sqrt(squares.total());
    squares.add(squares.addMostOfSquare(root, -1), 2);
    return (root + squares.total() / (2 * root)) / scale;
}

double lanczosGamma(double x)
{
    const bool isInteger = x == std::floor(x);
    const double size = std::abs(x);
    if (std::isnan(x) || (isInteger && x <= 0))
        return std::numeric_limits<double>::quiet_NaN();
    if (size > 200)
        return x > 0 ? HUGE_VAL : -0.0 / sineOfHalfTurns(size);
    if (size < 1e-20)
        return 1 / x;
    constexpr int lastExactFactorial = 22;
    if (isInteger && x <= lastExactFactorial + 1) {
        double factorial = 1;
        for (int factor = 2; factor < x; ++factor)
            factorial *= factor;
        return factorial;
    }
    constexpr double shift = lanczosShift - 0.5;
    const double base = size + shift;
    const double baseError = size > shift ? (base - size) - shift : (base - shift) - size;
    const double correction = baseError * lanczosShift / base;
    double result =
        x > 0 ? lanczosRatio(size) / std::exp(base)
              : -std::numbers::pi / sineOfHalfTurns(size) / size * std::exp(base) / lanczosRatio(size);
    result += (x > 0 ? correction : -correction) * result;
    // A large power is applied in two halves, so that it does not overflow before the result does.
    const int parts = size < 140 ? 1 : 2;
    const double power = std::pow(base, (size - 0.5) / parts);
    for (int part = 0; part < parts; ++part)
        result = x > 0 ? result * power : result / power;
    return result;
}

double lanczosLogGamma(double x)
{
    const double size = std::abs(x);
    if (!std::isfinite(x))
        return size;
    if (x == std::floor(x) && x <= 2)
        return x > 0 ? 0 : std::numeric_limits<double>::quiet_NaN();
    if (size < 1e-20)
        return -std::log(size);
    constexpr double logOfPi = 1.1447298858494001741434;
    const double result = std::log(lanczosRatio(size)) - lanczosShift +
                          (size - 0.5) * (std::log(size + lanczosShift - 0.5) - 1);
    return x > 0 ? result : logOfPi - std::log(std::abs(sineOfHalfTurns(size))) - std::log(size) - result;
}

} // namespace framewise::python
