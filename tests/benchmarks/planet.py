# A planet and its star, as a pupil writes them. CPython gets plain classes in place of VPython's.
import math

try:
    from vpython import mag, norm, sphere, vector
except ImportError:
    from types import SimpleNamespace as sphere

    class vector:
        def __init__(self, x, y, z):
            self.x, self.y, self.z = x, y, z

        def __add__(self, other):
            return vector(self.x + other.x, self.y + other.y, self.z + other.z)

        def __sub__(self, other):
            return vector(self.x - other.x, self.y - other.y, self.z - other.z)

        def __mul__(self, factor):
            return vector(self.x * factor, self.y * factor, self.z * factor)

        __rmul__ = __mul__

        def __truediv__(self, divisor):
            return vector(self.x / divisor, self.y / divisor, self.z / divisor)

    def norm(v):
        return v / mag(v)

    def mag(v):
        return math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z)


star = sphere(pos=vector(0.0, 0.0, 0.0), radius=2)
planet = sphere(pos=vector(10.0, 0.0, 0.0), radius=1)
planet.m = 1.0
star.m = 1000.0
planet.p = vector(0.0, 10.0, 0.0)*planet.m
G = 1
dt = 0.001
t = 0
while t < 200:
    r = planet.pos - star.pos
    F = -G*star.m*planet.m*norm(r)/mag(r)**2
    planet.p = planet.p + F*dt
    planet.pos = planet.pos + planet.p/planet.m*dt
    t = t + dt
print(planet.pos.x)
