"""Vectors. Their arithmetic is in the native module `_vectors`, and the rest of their methods are here."""
import math
import operator
from _vectors import Vector2, Vector3

# Lengths below this count as zero.
_EPSILON = 1e-6


def _method(*classes: type) -> object:
    """Adds a function to these classes."""
    def add(function: object) -> object:
        for kind in classes:
            setattr(kind, function.__name__, function)
        return function
    return add


_of_both = _method(Vector2, Vector3)


def _like(vector: Vector2, *parts: object) -> Vector2:
    return Vector2(*parts) if len(vector) == 2 else Vector3(*parts)


def _in_place(function: object) -> object:
    return lambda self, *args: self.update(function(self, *args))


@_of_both
def distance_squared_to(self: Vector2, other: object) -> float:
    return (self - other).length_squared()


@_of_both
def distance_to(self: Vector2, other: object) -> float:
    return (self - other).length()


@_of_both
def is_normalized(self: Vector2) -> bool:
    return abs(self.length_squared() - 1) < _EPSILON


@_of_both
def scale_to_length(self: Vector2, length: float) -> None:
    if self.length() < _EPSILON:
        raise ValueError("Cannot scale a vector with zero length")
    self.update(self * (length / self.length()))


@_of_both
def clamp_magnitude(self: Vector2, *limits: float) -> Vector2:
    least, most = (0, *limits)[-2:]
    clamped = self.copy()
    if not least <= self.length() <= most:
        scale_to_length(clamped, clamp(self.length(), least, most))
    return clamped


@_of_both
def move_towards(self: Vector2, target: object, distance: float) -> Vector2:
    way = -(self - target)
    return _like(self, target) if way.length() <= max(distance, 0) else self + way * (distance / way.length())


@_of_both
def reflect(self: Vector2, normal: object) -> Vector2:
    normal = _like(self, normal)
    if normal.length_squared() < _EPSILON:
        raise ValueError("Normal must not be of length zero.")
    normal = normal.normalize()
    return self - 2 * normal * self.dot(normal)


@_of_both
def project(self: Vector2, other: object) -> Vector2:
    other = _like(self, other)
    if other.length_squared() < _EPSILON:
        raise ValueError("Cannot project onto a vector with zero length")
    return other * (self.dot(other) / other.length_squared())


def _lerp(self: Vector2, other: object, part: float) -> Vector2:
    if not 0 <= part <= 1:
        raise ValueError("Argument 2 must be in range [0, 1]")
    return self * (1 - part) + _like(self, other) * part


@_of_both
def slerp(self: Vector2, other: object, part: float) -> Vector2:
    other = _like(self, other)
    if abs(part) > 1:
        raise ValueError("Argument 2 must be in range [-1, 1].")
    first, second = self.length(), other.length()
    if min(first, second) < _EPSILON:
        raise ValueError("can't use slerp with Zero-Vector")
    angle = math.acos(clamp(self.dot(other) / (first * second), -1, 1)) - (math.tau if part < 0 else 0)
    part = abs(part)
    if abs(abs(angle) - math.pi) < _EPSILON:
        raise ValueError("SLERP with 180 degrees is undefined.")
    if abs(math.sin(angle)) < _EPSILON:
        return _lerp(self, other, part)
    factor = ((second - first) * part + first) / math.sin(angle)
    way = self * (math.sin(angle * (1 - part)) / first) + other * (math.sin(angle * part) / second)
    return way * factor


def _turn(angle: float) -> tuple:
    """The cosine and the sine. They are exact at a right angle."""
    angle %= math.tau
    if (angle + _EPSILON) % (math.pi / 2) < 2 * _EPSILON:
        return ((1, 0), (0, 1), (-1, 0), (0, -1))[int((angle + _EPSILON) / (math.pi / 2)) % 4]
    return math.cos(angle), math.sin(angle)


def _rotate_in_plane(self: Vector2, angle: float) -> Vector2:
    cos, sin = _turn(angle)
    if sin == 0:
        return self * cos
    if cos == 0:
        return Vector2(-sin * self.y, sin * self.x)
    return Vector2(cos * self.x - sin * self.y, sin * self.x + cos * self.y)


def _rotate_about(self: Vector3, angle: float, axis: object) -> Vector3:
    axis = Vector3(axis)
    if axis.length_squared() < _EPSILON:
        raise ValueError("Rotation Axis is to close to Zero")
    axis = axis.normalize()
    cos, sin = _turn(angle)
    return self * cos + axis.cross(self) * sin + axis * (axis.dot(self) * (1 - cos))


def _about_own_axis(first: int, second: int) -> object:
    def rotate(self: Vector3, angle: float) -> Vector3:
        cos, sin, parts = math.cos(angle), math.sin(angle), list(self)
        u, v = parts[first], parts[second]
        parts[first], parts[second] = u * cos - v * sin, u * sin + v * cos
        return Vector3(parts)
    return rotate


def _add_rotation(kind: type, name: str, by_radians: object) -> None:
    def by_degrees(self: Vector2, angle: float, *axis: object) -> Vector2:
        return by_radians(self, angle * math.pi / 180, *axis)
    for ending, function in (("", by_degrees), ("_ip", _in_place(by_degrees)), ("_rad", by_radians),
                             ("_rad_ip", _in_place(by_radians)), ("_ip_rad", _in_place(by_radians))):
        setattr(kind, name + ending, function)


@_of_both
def angle_to(self: Vector2, other: object) -> float:
    other = _like(self, other)
    if len(self) == 2:
        return (math.atan2(other.y, other.x) - math.atan2(self.y, self.x)) * 180 / math.pi
    cos = self.dot(other) / math.sqrt(self.length_squared() * other.length_squared())
    return math.acos(clamp(cos, -1, 1)) * 180 / math.pi


@_method(Vector2)
def as_polar(self: Vector2) -> tuple:
    return self.length(), math.atan2(self.y, self.x) * 180 / math.pi


@_method(Vector2)
def from_polar(self: Vector2, polar: tuple) -> None:
    length, angle = polar[0], polar[1] * math.pi / 180
    self.update(length * math.cos(angle), length * math.sin(angle))


@_method(Vector3)
def as_spherical(self: Vector3) -> tuple:
    if self.length() == 0:
        return 0.0, 0.0, 0.0
    return (self.length(), math.acos(self.z / self.length()) * 180 / math.pi,
            math.atan2(self.y, self.x) * 180 / math.pi)


@_method(Vector3)
def from_spherical(self: Vector3, spherical: tuple) -> None:
    length, down, around = spherical[0], spherical[1] * math.pi / 180, spherical[2] * math.pi / 180
    across = length * math.sin(down)
    self.update(across * math.cos(around), across * math.sin(around), length * math.cos(down))


def _swizzle(letters: str) -> property:
    def write(self: Vector2, parts: object) -> None:
        for letter, part in zip(letters, tuple(parts)):
            setattr(self, letter, part)
    return property(lambda self: _like(letters, [getattr(self, letter) for letter in letters]), write)


class _Elementwise:
    """Its operators work on each of a vector's numbers."""

    def __init__(self, vector: Vector2) -> None:
        self._vector_ = vector

    def _apply_(self, operation: object, other: object) -> list:
        other = other._vector_ if isinstance(other, _Elementwise) else other
        return [operation(a, b) for a, b in zip(self._vector_, _like(self._vector_, other))]

    def __abs__(self) -> Vector2:
        return _like(self._vector_, [abs(part) for part in self._vector_])

    def __neg__(self) -> Vector2:
        return -self._vector_


def _add_elementwise(name: str, operation: object) -> None:
    def method(self: _Elementwise, other: object) -> object:
        parts = self._apply_(operation, other)
        return all(parts) if isinstance(parts[0], bool) else _like(parts, parts)
    setattr(_Elementwise, f"__{name}__", method)


@_of_both
def elementwise(self: Vector2) -> _Elementwise:
    return _Elementwise(self)


def clamp(value: float, min: float, max: float) -> float:
    return min if value < min else max if value > max else value


def lerp(a: float, b: float, weight: float) -> float:
    return a * (1 - weight) + b * weight


for _name in "add sub mul truediv floordiv mod pow".split():
    _add_elementwise(_name, getattr(operator, _name))
    _add_elementwise("r" + _name, lambda a, b, name=_name: getattr(operator, name)(b, a))
for _name in "lt le gt ge eq ne".split():
    _add_elementwise(_name, getattr(operator, _name))
for _kind in Vector2, Vector3:
    _kind.epsilon, _kind.lerp = _EPSILON, _lerp
    _kind.magnitude, _kind.magnitude_squared = _kind.length, _kind.length_squared
    for _name in "normalize", "reflect", "clamp_magnitude", "move_towards":
        setattr(_kind, _name + "_ip", _in_place(getattr(_kind, _name)))
    for _name in ("xy", "yx") if _kind is Vector2 else ("xy", "yx", "xz", "yz", "xyz"):
        setattr(_kind, _name, _swizzle(_name))
_add_rotation(Vector2, "rotate", _rotate_in_plane)
_add_rotation(Vector3, "rotate", _rotate_about)
for _name, _first, _second in ("x", 1, 2), ("y", 2, 0), ("z", 0, 1):
    _add_rotation(Vector3, "rotate_" + _name, _about_own_axis(_first, _second))
