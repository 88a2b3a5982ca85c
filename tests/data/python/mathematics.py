"""The modules math and statistics, to the last bit."""
import math
import statistics


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except (ArithmeticError, TypeError, ValueError) as error:
        return type(error).__name__ + ": " + str(error)


class Half:
    def __float__(self):
        return 0.5

    def __floor__(self):
        return "floor"


reals = [0, -0.0, 0.3, 1, -1, 2.5, -7.25, 30, 150.5, 1000, 10**400, 1e-310, math.inf, -math.inf, math.nan, True, "1"]
for name in ("sqrt cbrt fabs sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh exp exp2 expm1 log log2 "
             "log10 log1p erf erfc gamma lgamma floor ceil trunc degrees radians isnan isinf isfinite frexp modf "
             "ulp").split():
    print(name, [outcome(getattr(math, name), x) for x in reals])
pairs = [(3, 4), (0.1, -0.7), (-8, 1 / 3), (0, -1), (5.5, 0), (8, 1), (1e200, 1e200), (1e-320, 3e-320),
         (math.inf, math.nan), (1, 1 + 1e-10)]
for name in "atan2 pow fmod remainder copysign log hypot nextafter isclose ldexp".split():
    print(name, [outcome(getattr(math, name), x, y) for x, y in pairs])
for name in "gcd lcm comb perm".split():
    print(name, [outcome(getattr(math, name), n, k) for n, k in [(0, 0), (12, 18), (90, 40), (-4, 6), (10**20, 2), (2.0, 1)]])
for name in "factorial isqrt".split():
    print(name, [outcome(getattr(math, name), n) for n in [0, 1, 15, 16, 25, -1, 2.0]])
print(math.isqrt(10**41), math.gcd(), math.lcm(4, 6, 10), math.perm(5), math.prod([2, 3.5], start=2), math.prod([]))
print(math.pi, math.tau, math.e, math.sin(Half()), math.floor(Half()), math.ceil(Half()), math.floor(1e20))
print(math.hypot(), math.hypot(1, 2, 3), math.dist((0.1, 0.2), [1.3, -4]), outcome(math.dist, [1], [1, 2]))
print(math.isclose(0, 1e-9, abs_tol=1e-8), math.isclose(100, 101, rel_tol=0.01))
for terms in [[], [0.1] * 10, [1e100, 1, -1e100], [1e-16, 1, 1e16], [math.inf, 1], [math.inf, -math.inf], [1e308] * 2]:
    print(outcome(math.fsum, terms))

for data in [[], [4], [1, 2, 3], [1, 2, 2, 5], [0.1, 0.2, 0.7, 1e-9], [1e16, 1, -1e16, 2.5], [2.0, 2.0]]:
    for name in "mean fmean median median_low median_high mode variance pvariance stdev pstdev".split():
        print(name, outcome(getattr(statistics, name), data))
print(statistics.stdev([1.5, 2.5, 4], 2.6), statistics.fmean([1, 2], [3, 1]), statistics.mean(x for x in range(4)))
