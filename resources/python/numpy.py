"""What numpy has beyond core/python/numpy. Each formula keeps numpy's order of operations, and so its last bits."""
import numpy as _np

pi, e, inf, nan, newaxis = 3.141592653589793, 2.718281828459045, float("inf"), float("nan"), None
float64 = double = float_ = float
int64 = int_ = int
bool_ = bool
absolute, amin, amax, around, remainder, true_divide = _np.abs, _np.min, _np.max, _np.round, _np.mod, _np.divide
deg2rad, rad2deg, empty = _np.radians, _np.degrees, _np.zeros


class _DataType:
    def __init__(self, name):
        self.name = name

    def __eq__(self, other):
        return _np.zeros(0, other).dtype.name == self.name

    def __str__(self):
        return self.name

    def __repr__(self):
        return f"dtype('{self.name}')"


def _common_shape(*arrays):
    total = 0.0
    for a in arrays:
        total = _np.add(total, a)
    return _np.shape(total)


def isscalar(element):
    return isinstance(element, (int, float, str))


def atleast_1d(a):
    return _np.asarray(a) if _np.ndim(a) else _np.array([a])


def atleast_2d(a):
    return _np.asarray(a) if _np.ndim(a) > 1 else atleast_1d(a)[None]


def ones(shape, dtype=float):
    return _np.full(shape, 1.0, dtype)


def full_like(a, fill_value, dtype=None):
    return _np.full(_np.shape(a), fill_value, dtype or atleast_1d(a).dtype)


def zeros_like(a, dtype=None):
    return full_like(a, 0, dtype)


def ones_like(a, dtype=None):
    return full_like(a, 1, dtype)


def eye(N, M=None, k=0, dtype=float):
    return _np.array(_np.arange(N)[:, None] + k == _np.arange(N if M is None else M), dtype)


def identity(n, dtype=float):
    return eye(n, dtype=dtype)


def diag(v, k=0):
    v = _np.asarray(v)
    if v.ndim == 2:
        return v[eye(*v.shape, k, bool)]
    places = eye(len(v) + absolute(k), k=k, dtype=bool)
    matrix = zeros_like(places, v.dtype)
    matrix[places] = v
    return matrix


def logspace(start, stop, num=50, endpoint=True, base=10.0):
    return _np.power(base, _np.linspace(start, stop, num, endpoint))


def meshgrid(*lines, indexing="xy"):
    axes = list(range(len(lines)))
    if indexing == "xy":
        axes[:2] = axes[1::-1]
    shape = [_np.size(lines[axis]) for axis in axes]
    return [_np.full(shape, _np.reshape(line, [-1 if axis == own else 1 for axis in axes]))
            for own, line in enumerate(lines)]


def _along(a, axis, key):
    return a[(slice(None),) * range(a.ndim)[axis] + (key,)]


def append(arr, values, axis=None):
    return _np.concatenate((arr, values), axis)


def expand_dims(a, axis):
    shape = list(_np.shape(a))
    shape.insert(range(len(shape) + 1)[axis], 1)
    return _np.reshape(a, shape)


def stack(arrays, axis=0):
    return _np.concatenate([expand_dims(a, axis) for a in arrays], axis)


def vstack(tup):
    return _np.concatenate([atleast_2d(a) for a in tup])


def hstack(tup):
    return _np.concatenate([atleast_1d(a) for a in tup], 1 if _np.ndim(tup[0]) > 1 else 0)


def column_stack(tup):
    return hstack([a if _np.ndim(a) > 1 else atleast_2d(a).T for a in tup])


def _flat_unless(a, axis):
    return (_np.ravel(a), 0) if axis is None else (_np.asarray(a), axis)


def delete(arr, obj, axis=None):
    arr, axis = _flat_unless(arr, axis)
    kept = ones(arr.shape[axis], bool)
    kept[list(obj) if isinstance(obj, tuple) else obj] = False
    return _along(arr, axis, kept)


def insert(arr, obj, values):
    arr = _np.ravel(arr)
    if not -len(arr) <= obj <= len(arr):
        raise IndexError(f"index {obj} is out of bounds for axis 0 with size {len(arr)}")
    return hstack((arr[:obj], _np.array(values, arr.dtype), arr[obj:]))


def flip(m, axis=None):
    m, back = _np.asarray(m), slice(None, None, -1)
    return m[(back,) * m.ndim] if axis is None else _along(m, axis, back)


def roll(a, shift, axis=None):
    items, axis = _flat_unless(a, axis)
    count = items.shape[axis]
    return _along(items, axis, (_np.arange(count) - shift) % count).reshape(_np.shape(a))


def repeat(a, repeats, axis=None):
    a, axis = _flat_unless(a, axis)
    ends = _np.full(a.shape[axis], repeats).cumsum()
    return _along(a, axis, ends.searchsorted(_np.arange(ends[-1]), "right"))


def tile(A, reps):
    A, reps = atleast_1d(A), atleast_1d(reps)
    while A.ndim < len(reps):
        A = A[None]
    for axis in range(-len(reps), 0):
        A = _along(A, axis, _np.arange(A.shape[axis] * reps[axis]) % A.shape[axis])
    return A


def unique(ar):
    ar = _np.sort(ar, None)
    return append(ar[:1], ar[1:][(ar[1:] != ar[:-1]) & ~_np.isnan(ar[:-1])])


def argwhere(a):
    return _np.transpose(_np.nonzero(a))


def count_nonzero(a, axis=None):
    return _np.sum(_np.not_equal(a, 0), axis)


def isclose(a, b, rtol=1e-05, atol=1e-08):
    return (absolute(_np.subtract(a, b)) <= atol + rtol * absolute(b)) & _np.isfinite(b) | _np.equal(a, b)


def allclose(a, b, rtol=1e-05, atol=1e-08):
    return _np.all(isclose(a, b, rtol, atol))


def array_equal(a1, a2):
    return _np.shape(a1) == _np.shape(a2) and _np.all(_np.equal(a1, a2))


def average(a, *, weights=None):
    return _np.mean(a) if weights is None else _np.sum(_np.multiply(a, weights)) / _np.sum(weights)


def median(a):
    a = _np.sort(a, None)
    return nan if _np.isnan(a[-1]) else a[(len(a) - 1) // 2:len(a) // 2 + 1].mean()


def outer(a, b):
    return _np.ravel(a)[:, None] * _np.ravel(b)


def cross(a, b):
    a, b = list(_np.transpose(a)), list(_np.transpose(b))
    if len(a) not in (2, 3) or len(b) not in (2, 3):
        raise ValueError("incompatible dimensions for cross product\n(dimension must be 2 or 3)")
    z = a[0] * b[1] - a[1] * b[0]
    if len(a) == len(b) == 2:
        return z
    a, b = a + [0], b + [0]
    return _np.array([a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], z]).T


def _neighbours(a, axis):
    a = _np.asarray(a)
    return _along(a, axis, slice(None, -1)), _along(a, axis, slice(1, None))


def diff(a, n=1, axis=-1):
    for _ in range(n):
        before, after = _neighbours(a, axis)
        a = after != before if after.dtype == bool else after - before
    return a


def trapz(y, x=None, dx=1.0):
    before, after = _neighbours(y, -1)
    return ((dx if x is None else diff(x)) * (after + before) / 2.0).sum(-1)


def _slopes(f, spacing, axis):
    steps = _np.array(diff(spacing) if _np.ndim(spacing) else [spacing], float)
    before, here, after = [_along(f, axis, part) for part in (slice(-2), slice(1, -1), slice(2, None))]
    if _np.all(steps == steps[0]):
        inner = (after - before) / (2.0 * steps[0])
    else:
        a, b = _neighbours(steps.reshape([-1] + [1] * (f.ndim - 1 - axis)), 0)
        inner = -b / (a * (a + b)) * before + (b - a) / (a * b) * here + a / (b * (a + b)) * after
    rises = diff(f, 1, axis)
    return _np.concatenate((_along(rises, axis, [0]) / steps[0], inner, _along(rises, axis, [-1]) / steps[-1]), axis)


def gradient(f, *spacings):
    f = _np.array(f, float)
    spacings = spacings if len(spacings) == f.ndim else (spacings or (1.0,)) * f.ndim
    slopes = [_slopes(f, spacings[axis], axis) for axis in range(f.ndim)]
    return slopes if f.ndim > 1 else slopes[0]


def interp(x, xp, fp, left=None, right=None):
    x, xp, fp = _np.asarray(x), _np.asarray(xp, float), _np.asarray(fp, float)
    if len(xp) != len(fp):
        raise ValueError("fp and xp are not of the same length.")
    i = _np.maximum(xp.searchsorted(x, "right") - 1, 0)
    j = _np.minimum(i + 1, len(xp) - 1)
    y = _np.where(x == xp[i], fp[i], _np.divide(fp[j] - fp[i], xp[j] - xp[i]) * (x - xp[i]) + fp[i])
    y = _np.where(x < xp[0], fp[0] if left is None else left, y)
    return _np.where(x > xp[-1], fp[-1] if right is None else right, y)


def histogram(a, bins=10, range=None, density=False):
    a = _np.sort(a, None)
    if _np.ndim(bins) == 0:
        low, high = range or (a[0], a[-1])
        margin = 0.5 if low == high else 0
        bins = _np.linspace(low - margin, high + margin, bins + 1)
    bins = _np.array(bins)
    counts = diff(append(a.searchsorted(bins[:-1]), a.searchsorted(bins[-1], "right")))
    return counts / diff(bins) / counts.sum() if density else counts, bins


def polyval(p, x):
    x = _np.asarray(x)
    y = zeros_like(x)
    for coefficient in p:
        y = y * x + coefficient
    return y


def polyfit(x, y, deg):
    """Least squares by modified Gram-Schmidt, with y as one more column."""
    columns = [_np.array(x, float) ** (deg - k) for k in range(deg + 1)] + [_np.array(y, float)]
    if len(x) != len(y):
        raise TypeError("expected x and y to have same length")
    if len(unique(x)) <= deg or _np.ndim(y) != 1:
        _np._refuse("numpy.polyfit with too few points, or with several curves")
    shares = eye(deg + 1, deg + 2)
    for k in range(deg + 1):
        for later in range(k + 1, deg + 2):
            shares[k, later] = (columns[k] * columns[later]).sum() / (columns[k] ** 2).sum()
            columns[later] -= shares[k, later] * columns[k]
    return linalg.solve(shares[:, :-1], shares[:, -1])


class poly1d:
    def __init__(self, coefficients):
        self.c = self.coeffs = self.coefficients = _np.array(coefficients)

    def __call__(self, x):
        return polyval(self.c, x)

    def __repr__(self):
        _np._refuse("printing a numpy.poly1d")


def vectorize(pyfunc):
    def apply(*arguments):
        shape = _common_shape(*arguments)
        results = [pyfunc(*each) for each in zip(*[_np.ravel(_np.full(shape, a)) for a in arguments])]
        # As in numpy, the first result decides the type of all.
        return _np.array(results, type(results[0])).reshape(shape)
    return apply


empty_like = zeros_like
linalg, random = _np.linalg, _np.random
# As in numpy, `import *` leaves Python's own abs, max, min and round alone.
__all__ = [name for name in vars(_np) if name[0] != "_" and name not in ("abs", "max", "min", "round")]
