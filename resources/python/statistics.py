"""Averages and spreads. They are worked out exactly, in whole numbers, and rounded once."""
import math


class StatisticsError(ValueError):
    pass


def _listed(data, least, name):
    data = list(data)
    if len(data) < least:
        raise StatisticsError(f"{name} requires at least {'one data point' if least == 1 else 'two data points'}")
    return data


def _sums(data):
    """The sum times a scale, the sum of the squares times its square, and the scale. A float is a whole
    number over a power of two, so the largest of those is a multiple of them all."""
    total, squares, scale = 0, 0, 1
    for x in data:
        if not isinstance(x, (int, float)):
            raise TypeError(f"can't convert type '{type(x).__name__}' to numerator/denominator")
        top, bottom = x.as_integer_ratio()
        if bottom > scale:
            growth = bottom // scale
            total, squares, scale = total * growth, squares * growth * growth, bottom
        top *= scale // bottom
        total += top
        squares += top * top
    return total, squares, scale


def _unbounded(data):
    """The sum of the infinities and NaNs, which is 0 if there are none."""
    return sum([x for x in data if isinstance(x, float) and not math.isfinite(x)])


def _quotient(top, bottom, data):
    stays_whole = top % bottom == 0 and not any([isinstance(x, float) for x in data])
    return top // bottom if stays_whole else top / bottom


def mean(data):
    data = _listed(data, 1, "mean")
    if _unbounded(data):
        return _unbounded(data)
    total, _, scale = _sums(data)
    return _quotient(total, scale * len(data), data)


def fmean(data, weights=None):
    data = _listed(data, 1, "fmean")
    weights = [1] * len(data) if weights is None else list(weights)
    if len(weights) != len(data):
        raise StatisticsError("data and weights must be the same length")
    if not math.fsum(weights):
        raise StatisticsError("sum of weights must be non-zero")
    return math.fsum([x * weight for x, weight in zip(data, weights)]) / math.fsum(weights)


def _middle(data):
    data = sorted(data)
    if not data:
        raise StatisticsError("no median for empty data")
    return data[(len(data) - 1) // 2:len(data) // 2 + 1]


def median(data):
    middle = _middle(data)
    return middle[0] if len(middle) == 1 else (middle[0] + middle[1]) / 2


def median_low(data):
    return _middle(data)[0]


def median_high(data):
    return _middle(data)[-1]


def multimode(data):
    counts = {}
    for x in data:
        counts[x] = counts.get(x, 0) + 1
    most = max(counts.values(), default=0)
    return [x for x in counts if counts[x] == most]


def mode(data):
    for x in multimode(data):
        return x
    raise StatisticsError("no mode for empty data")


def _spread(data, centre, lost, name, finish):
    """Hands the variance to `finish` as a fraction. A sample has lost one degree of freedom."""
    data = _listed(data, 1 + lost, name)
    count = len(data)
    if centre is not None:
        data = [(x - centre) * (x - centre) for x in data]
    if _unbounded(data):
        return _unbounded(data)
    total, squares, scale = _sums(data)
    if centre is not None:
        return finish(total, scale * (count - lost), data)
    return finish(count * squares - total * total, scale * scale * count * (count - lost), data)


def _root(top, bottom, data):
    # The root gets more bits than a float has, and an odd last one if it is not exact, so it rounds correctly.
    extra = max(0, 60 + (bottom.bit_length() - top.bit_length()) // 2)
    top <<= 2 * extra
    root = math.isqrt(top // bottom)
    return (root if root * root * bottom == top else root | 1) / (1 << extra)


def variance(data, xbar=None):
    return _spread(data, xbar, 1, "variance", _quotient)


def pvariance(data, mu=None):
    return _spread(data, mu, 0, "pvariance", _quotient)


def stdev(data, xbar=None):
    return _spread(data, xbar, 1, "stdev", _root)


def pstdev(data, mu=None):
    return _spread(data, mu, 0, "pstdev", _root)
