"""Colours, and what VPython's vectors have beyond core/python/library/vectors.cpp."""
import math
import random

from _vectors import assign, cross, dot, hat, mag, mag2, norm, vector

__all__ = ["vector", "vec", "mag", "mag2", "norm", "hat", "dot", "cross", "comp", "proj", "diff_angle",
           "rotate", "color"]

vec = vector
# The old module `visual` takes a tuple wherever it takes a vector.
takes_tuples = False


def comp(A: vector, B: vector) -> float:
    return dot(A, hat(B))


def proj(A: vector, B: vector) -> vector:
    return comp(A, B) * hat(B)


def diff_angle(A: vector, B: vector) -> float:
    return math.acos(max(-1, min(1, dot(hat(A), hat(B)))))


def _rotated(self: vector, angle: float = 0, axis: vector = None) -> vector:
    unit = vector(0, 0, 1) if axis is None else hat(checked(axis, "axis"))
    x, y, z = unit.x, unit.y, unit.z
    c, s = math.cos(angle), math.sin(angle)
    t = 1 - c
    return vector(dot(vector(t * x * x + c, t * x * y - z * s, t * x * z + y * s), self),
                  dot(vector(t * x * y + z * s, t * y * y + c, t * y * z - x * s), self),
                  dot(vector(t * x * z - y * s, t * y * z + x * s, t * z * z + c), self))


def rotate(A, angle: float = 0, axis: vector = None, **options):
    return A.rotate(angle, axis, **options)


def turned(carried: vector, start: vector, end: vector) -> vector:
    """Gives a vector the least turn that takes one direction to another, or a half turn if they oppose."""
    start, end = hat(start), hat(end)
    between = start + end
    if mag2(between) < 1e-12:
        return -carried
    return carried - 2 * dot(between, carried) / mag2(between) * between + 2 * dot(start, carried) * end


def checked(value, name: str) -> vector:
    if isinstance(value, vector):
        return value
    if not takes_tuples:
        raise AttributeError(name + " must be a vector")
    return vector(value)


def _change(self: vector, value: vector) -> None:
    assign(self, value)
    # Only a part that is set tells an object that its vector has changed.
    self.x = self.x


vector.norm, vector.comp, vector.proj, vector.diff_angle, vector.rotate = (
    lambda self: hat(self), comp, proj, diff_angle, _rotated)
vector.equals = vector.__eq__
vector.rotate_in_place = lambda self, angle=0, axis=None: _change(self, _rotated(self, angle, axis))
vector.random = staticmethod(lambda: vector(*[-1 + 2 * random.random() for _ in "xyz"]))
vector.mag = property(mag, lambda self, size: _change(self, size * hat(self)))
vector.mag2 = property(mag2, lambda self, square: _change(self, math.sqrt(square) * hat(self)))
vector.hat = property(hat, lambda self, direction: _change(self, mag(self) * hat(direction)))
vector.value = property(lambda self: [self.x, self.y, self.z], _change)


class color:
    black, white = vector(0, 0, 0), vector(1, 1, 1)
    red, green, blue = vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)
    yellow, cyan, magenta = vector(1, 1, 0), vector(0, 1, 1), vector(1, 0, 1)
    orange, purple = vector(1, 0.6, 0), vector(0.4, 0.2, 0.6)

    @staticmethod
    def gray(luminance: float) -> vector:
        return vector(luminance, luminance, luminance)

    @staticmethod
    def rgb_to_grayscale(rgb: vector) -> vector:
        return color.gray(dot(rgb, vector(0.21, 0.71, 0.07)))

    @staticmethod
    def rgb_to_hsv(rgb: vector) -> vector:
        parts = checked(rgb, "color").value
        most = max(parts)
        spread, strongest = most - min(parts), parts.index(most)
        if spread == 0:
            return vector(0, 0, most)
        sixths = 2 * strongest + (parts[strongest - 2] - parts[strongest - 1]) / spread
        return vector(sixths / 6 % 1, spread / most, most)

    @staticmethod
    def hsv_to_rgb(hsv: vector) -> vector:
        hsv = checked(hsv, "color")
        places = [(start + 6 * hsv.x) % 6 for start in (5, 3, 1)]
        return vector(*[hsv.z * (1 - hsv.y * max(0, min(place, 4 - place, 1))) for place in places])
