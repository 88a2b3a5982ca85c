# Framewise has VPython's vectors, and CPython gets a class for them. Random expressions follow this.
import math

try:
    from vpython import cross, dot, hat, mag, mag2, norm, sphere, vector
except ImportError:
    from types import SimpleNamespace as sphere

    class vector:
        def __init__(self, x, y, z):
            self.x, self.y, self.z = float(x), float(y), float(z)

        def __add__(self, other):
            return vector(self.x + other.x, self.y + other.y, self.z + other.z)

        def __sub__(self, other):
            return vector(self.x - other.x, self.y - other.y, self.z - other.z)

        def __mul__(self, by):
            return vector(self.x * by, self.y * by, self.z * by)

        def __truediv__(self, by):
            return vector(self.x / by, self.y / by, self.z / by)

        def __neg__(self):
            return vector(-self.x, -self.y, -self.z)

        def dot(self, other):
            return self.x * other.x + self.y * other.y + self.z * other.z

        def cross(self, b):
            return vector(self.y * b.z - self.z * b.y, self.z * b.x - self.x * b.z, self.x * b.y - self.y * b.x)

        def norm(self):
            return self / self.mag if self.mag != 0 else vector(0, 0, 0)

        __rmul__, hat = __mul__, property(norm)
        mag2 = property(lambda self: self.dot(self))
        mag = property(lambda self: math.sqrt(self.mag2))

    cross, dot, norm, hat = vector.cross, vector.dot, vector.norm, vector.norm
    mag, mag2 = vector.mag.fget, vector.mag2.fget


class Counter:
    reads = 0

    @property
    def next(self):
        self.reads += 1
        return self.reads


def show(work):
    try:
        result = work()
        print([result.x, result.y, result.z] if isinstance(result, vector) else repr(result))
    except (ArithmeticError, AttributeError, IndexError, TypeError):
        print("error")


a, zero, i, huge, odd, counter = vector(1.5, -2, 0.1), vector(0, 0, 0), 1, 6 * 10**24, 2**53 + 1, Counter()
places = [vector(3, 4, 0), vector(-0.7, 1e-9, 2e11), a]
ball = sphere(pos=vector(0.3, 0, -8), m=2)
