"""These work in the order of LAPACK's reference routines."""
import numpy as _np

norm = _np._norm


class LinAlgError(ValueError):
    pass


def _eliminate(a, b):
    """Makes the matrix a triangular, does the same to the rows of b, and returns the sign of the swaps."""
    if a.ndim != 2 or a.shape[0] != a.shape[1]:
        raise LinAlgError("Last 2 dimensions of the array must be square")
    sign = 1.0
    for k in range(len(a)):
        pivot = k + abs(a[k:, k]).argmax()
        if a[pivot, k] == 0:
            return 0.0
        if pivot != k:
            a[[k, pivot]], b[[k, pivot]], sign = a[[pivot, k]], b[[pivot, k]], -sign
        factors = a[k + 1:, k:k + 1] * (1 / a[k, k])
        a[k + 1:, k:] -= factors * a[k, k:]
        b[k + 1:] -= factors * b[k]
    return sign


def solve(a, b):
    a, x = _np.array(a, float), _np.array(b, float)
    if len(a) != len(x):
        raise ValueError("solve: the matrix and the right-hand side have different numbers of rows")
    rows = x.reshape(len(x), -1)
    if not _eliminate(a, rows):
        raise LinAlgError("Singular matrix")
    for k in reversed(range(len(a))):
        rows[k] /= a[k, k]
        rows[:k] -= a[:k, k:k + 1] * rows[k]
    return x


def inv(a):
    return solve(a, _np.eye(len(a)))


def det(a):
    a = _np.array(a, float)
    sign = _eliminate(a, _np.zeros((len(a), 0)))
    pivots = _np.diag(a)
    return sign and sign * _np.sign(pivots).prod() * _np.exp(sum(_np.log(abs(pivots))))
