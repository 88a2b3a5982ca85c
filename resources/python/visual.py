"""Classic VPython: VPython 7, except that a tuple will do for a vector, and z may be left out."""
import math

import _screen
import vpython as _vpython
import vpython.geometry as _geometry
from numpy import *
from vpython import *
from numpy import arange, cos, exp, log, random, sin, sqrt, tan
from vpython.bodies import Body as _Body
from vpython.lines import Thing as _Thing

true, false, materials = True, False, _vpython.textures
_vector = _vpython.vector
_initialize, _add, _subtract = _vector.__init__, _vector.__add__, _vector.__sub__


def _from_parts(self, *parts) -> None:
    parts = [*parts[0]] if len(parts) == 1 and not isinstance(parts[0], (int, float)) else [*parts]
    _initialize(self, *parts, *[0] * (3 - len(parts)))


def _or_tuple(operation):
    return lambda self, other: operation(self, _vector(other) if isinstance(other, (tuple, list)) else other)


def _part_of_pos(name: str) -> property:
    return property(lambda self: getattr(self.pos, name), lambda self, value: setattr(self.pos, name, value))


_geometry.takes_tuples = True
_vector.__init__, _vector.__abs__ = _from_parts, lambda self: self.mag
_vector.__add__ = _vector.__radd__ = _or_tuple(_add)
_vector.__sub__ = _or_tuple(_subtract)
_vector.__rsub__ = _or_tuple(lambda self, other: _subtract(other, self))
_vector.__len__ = lambda self: 3
_vector.__getitem__ = lambda self, index: self.value[index]
_vector.__setitem__ = lambda self, index, value: setattr(self, "xyz"[index], value)
_vector.astuple = lambda self: tuple(self.value)
_Body.x, _Body.y, _Body.z = map(_part_of_pos, "xyz")
_Body.trail_object = property(lambda self: self._trail_)
_Thing.material = property(lambda self: None, lambda self, value: _screen.skip("material"))
