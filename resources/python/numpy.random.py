"""After seed(), these give numpy's own numbers, since they draw in the same order."""
import numpy as _np

seed = _np._seed
randint = _np._randint
standard_normal = _np._standard_normal
random = random_sample = sample = _np._random


def rand(*shape):
    return random(shape or None)


def randn(*shape):
    return standard_normal(shape or None)


def _size(size, *parameters):
    return _np._common_shape(*parameters) if size is None else size


def uniform(low=0.0, high=1.0, size=None):
    return low + _np.subtract(high, low) * random(_size(size, low, high))


def _checked(scale):
    if _np.min(scale) < 0:
        raise ValueError("scale < 0")
    return _np.asarray(scale)


def normal(loc=0.0, scale=1.0, size=None):
    return loc + _checked(scale) * standard_normal(_size(size, loc, scale))


def exponential(scale=1.0, size=None):
    return _checked(scale) * -_np.log(1.0 - random(_size(size, scale)))


def shuffle(x):
    for i in range(len(x) - 1, 0, -1):
        j = randint(i + 1)
        if isinstance(x, _np.ndarray):
            x[[i, j]] = x[[j, i]]
        else:
            x[i], x[j] = x[j], x[i]


def permutation(x):
    x = _np.arange(x) if isinstance(x, int) else _np.array(x)
    shuffle(x)
    return x


def choice(a, size=None, replace=True, p=None):
    items = range(a) if isinstance(a, int) else a
    if p is not None:
        if not replace:
            _np._refuse("numpy.random.choice with both 'p' and 'replace=False'")
        if len(p) != len(items):
            raise ValueError("'a' and 'p' must have same size")
        bounds = _np.cumsum(p)
        if _np.min(p) < 0 or abs(bounds[-1] - 1) > 1.5e-8:
            raise ValueError("probabilities do not sum to 1")
        places = _np.searchsorted(bounds / bounds[-1], random(size), "right")
    elif replace:
        places = randint(len(items), size=size)
    else:
        shape = () if size is None else size
        count = int(_np.prod(shape))
        if count > len(items):
            raise ValueError("Cannot take a larger sample than population when 'replace=False'")
        places = permutation(len(items))[:count].reshape(shape)
    if size is None and isinstance(items[places], str):
        return items[places]
    return places if isinstance(a, int) else _np.asarray(a)[places]
