"""The objects that have a position. Their defaults stay on their classes, out of the variables pane."""
import math

import _screen
from _vectors import assign, cross, dot, entrust, hat, mag, mag2, vector, watched
from vpython.geometry import checked, turned
from vpython.lines import Thing, Trail
from vpython.view import Default, store

__all__ = """sphere simple_sphere ellipsoid box cylinder cone pyramid arrow helix ring label text compound
             attach_arrow attach_trail""".split()

_SIDES = {"length": "x", "height": "y", "width": "z"}
# A constructor applies these first and in this order, since each can change those before it.
_SHAPING = ("pos", "color", "axis", "up", "size", "length", "height", "width", "radius", "thickness")
_TRAILING = {"trail_color": "color", "trail_radius": "radius", "trail_type": "type", "retain": "retain",
             "interval": "interval"}
# In VPython 7 an assignment changes the vector that the object has. In Web VPython it makes a new one.
keeps_vectors = True


class Body(Thing):
    axis, up, size = Default(1, 0, 0), Default(0, 1, 0), Default(1, 1, 1)
    make_trail, trail_type, trail_radius, retain, interval, texture = False, "curve", 0, -1, 0, None
    # Its length is that of its axis.
    _stretches_ = True
    # It looks the same whichever way is up, so its `up` is not worked out until the program reads it.
    _is_round_ = False
    # It has a radius, which sets these parts of its size.
    _across_ = ""
    # The last axis that was not zero.
    _direction_ = vector(1, 0, 0)
    # The names of the vectors and of the measures that the object has stored for itself.
    _vectors_ = _measures_ = ()
    # The trail that `make_trail` is extending, the earlier ones, and all that follows the object's moves.
    _trail_, _old_trails_, _followers_ = None, (), ()

    def __init__(self, **options):
        super().__init__(options)
        self._adopt_("pos", Thing.pos)
        self._followers_ = ()
        if "axis" in options and "up" in options:
            self.axis = options.pop("axis")
            self._keep_("up", options.pop("up"))
        trails = options.pop("make_trail", False)
        starts_trail = "pos" in options
        for name in [name for name in _SHAPING if name in options] + list(options):
            if name in options:
                setattr(self, name, options.pop(name))
        if trails:
            self._set_make_trail_("make_trail", True, starts_trail)

    def __setattr__(self, name: str, value):
        setter = self._setters_.get(name)
        if setter is None:
            store(self, name, value)
        else:
            setter(self, name, value)

    def __getattr__(self, name: str):
        if name in _SIDES or (name == "radius" and self._across_):
            return self._measure_(name)
        if name == "trail_color":
            return self.color
        raise AttributeError(f"{type(self).__name__!r} object has no attribute {name!r}")

    def _adopt_(self, name: str, value: vector) -> vector:
        if name == "up":
            value = turned(value, Body.axis, self._direction_)
        return self._store_vector_(name, value)

    def _store_vector_(self, name: str, value: vector) -> vector:
        own = vector(value) if name == "color" else watched(value, getattr(self, f"_{name}_changed_"))
        store(self, name, own)
        if name not in self._vectors_:
            self._vectors_ += (name,)
        return own

    def _keep_(self, name: str, value: vector) -> None:
        """Copies a vector in, and changes nothing else."""
        if keeps_vectors and name in self._vectors_ and name != "color":
            assign(getattr(self, name), checked(value, name))
        else:
            self._store_vector_(name, checked(value, name))

    def _peek_(self, name: str) -> vector:
        """Reads a vector without making a default the object's own."""
        return getattr(self if name in self._vectors_ else type(self), name)

    def _measure_(self, name: str) -> float:
        size = self._peek_("size")
        return size.y / 2 if name == "radius" else getattr(size, _SIDES[name])

    def _pos_changed_(self) -> None:
        for follower in self._followers_:
            follower._follow_(self.pos)

    def _axis_changed_(self) -> None:
        axis = self.axis
        if mag2(axis) > 0:
            if "up" in self._vectors_ or not self._is_round_:
                self._keep_("up", turned(self.up, self._direction_, axis))
            store(self, "_direction_", vector(axis))
        if self._stretches_:
            size = self.size
            assign(size, vector(mag(axis), size.y, size.z))
            self._store_measures_()

    def _up_changed_(self) -> None:
        """A part of `up` that is set alone does not turn the axis."""

    def _size_changed_(self) -> None:
        if self._stretches_ and self.size.x != mag(self._peek_("axis")):
            self._keep_("axis", hat(self._direction_) * self.size.x)
            self._axis_changed_()
        self._store_measures_()

    def _store_measures_(self) -> None:
        for name in self._measures_:
            store(self, name, self._measure_(name))

    def _set_pos_(self, name: str, value: vector) -> None:
        self._keep_(name, value)
        self._pos_changed_()

    def _set_followers_(self, name: str, value: tuple) -> None:
        """Lets the runtime do what `_set_pos_` does, since nearly every pass of a loop moves a body."""
        store(self, name, value)
        if type(self).__setattr__ is Body.__setattr__:
            entrust(self.pos, self, self._pos_changed_ if value else None, keeps_vectors)

    def _set_shape_(self, name: str, value: vector) -> None:
        self._keep_(name, value)
        self._axis_changed_() if name == "axis" else self._size_changed_()

    def _set_up_(self, name: str, value: vector) -> None:
        axis = turned(self._peek_("axis"), self.up, checked(value, name))
        self._keep_(name, value)
        self._point_(axis)

    def _point_(self, axis: vector) -> None:
        """Sets the axis, and leaves `up` and the size as they are."""
        self._keep_("axis", axis)
        if mag2(axis) > 0:
            self._direction_ = vector(axis)

    def _set_measure_(self, name: str, value: float) -> None:
        if name == "radius" and not self._across_:
            return store(self, name, value)
        size = vector(self._peek_("size"))
        for part in self._across_ if name == "radius" else _SIDES[name]:
            setattr(size, part, 2 * value if name == "radius" else value)
        if name not in self._measures_:
            self._measures_ += (name,)
        self.size = size

    def _set_make_trail_(self, name: str, value: bool, starts_here: bool = True) -> None:
        store(self, name, value)
        if value and self._trail_ is None:
            self._trail_ = attach_trail(self, starts_here=starts_here, color=self._peek_("color"))
            for own, trails in _TRAILING.items():
                if own != "trail_color" or own in vars(self):
                    setattr(self._trail_, trails, getattr(self, own))
        elif not value and self._trail_ is not None:
            self._followers_ = tuple([each for each in self._followers_ if each is not self._trail_])
            self._old_trails_ += (self._trail_,)
            self._trail_ = None

    def _set_trailing_(self, name: str, value) -> None:
        store(self, name, value)
        if self._trail_ is not None:
            setattr(self._trail_, _TRAILING[name], value)

    def _set_texture_(self, name: str, value) -> None:
        _screen.skip("texture")

    _setters_ = {"pos": _set_pos_, "axis": _set_shape_, "size": _set_shape_, "up": _set_up_, "color": _keep_,
                 "make_trail": _set_make_trail_, "texture": _set_texture_, "_followers_": _set_followers_,
                 **dict.fromkeys([*_SIDES, "radius"], _set_measure_),
                 **dict.fromkeys(_TRAILING, _set_trailing_)}

    def clear_trail(self) -> None:
        for trail in self._old_trails_:
            trail.delete()
        self._old_trails_ = ()
        if self._trail_ is not None:
            self._trail_.clear()

    def rotate(self, angle: float, axis: vector = None, origin: vector = None) -> None:
        about = vector(self._direction_ if axis is None else axis)
        if origin is not None:
            self.pos = origin + (self.pos - origin).rotate(angle, about)
        self._keep_("up", self.up.rotate(angle, about))
        self._point_(self.axis.rotate(angle, about))

    def clone(self, **options):
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            if name in self._vectors_:
                twin._store_vector_(name, value)
            elif name not in ("_trail_", "_old_trails_", "_followers_"):
                store(twin, name, value)
        Thing.__init__(twin, options)
        twin._followers_ = ()
        for name, value in {**options, "make_trail": options.get("make_trail", self.make_trail)}.items():
            if name != "make_trail" or value or self.make_trail:
                setattr(twin, name, value)
        return twin

    def _sides_(self) -> tuple:
        """Unit vectors along its length, its height and its width."""
        along = hat(self._direction_)
        across = hat(cross(along, self.up))
        return along, cross(across, along), across

    def _span_(self, direction: vector) -> tuple:
        """The least and the greatest coordinate of its points along a unit vector."""
        a, b, c = [dot(side, direction) * size / 2 for side, size in zip(self._sides_(), self.size.value)]
        is_oval = self._across_ == "xyz"
        middle = dot(self.pos, direction) + (0 if is_oval or self._kind_ in ("box", "ring") else a)
        reach = (math.hypot(a, b, c) if is_oval
                 else abs(a) + (math.hypot(b, c) if self._across_ else abs(b) + abs(c)))
        return middle - reach, middle + reach


class box(Body):
    _kind_ = "box"


class pyramid(Body):
    _kind_ = "pyramid"


class ellipsoid(Body):
    _kind_, _across_ = "ellipsoid", "xyz"


class sphere(Body):
    _kind_, _across_, _stretches_, _is_round_ = "sphere", "xyz", False, True
    size = Default(2, 2, 2)


class simple_sphere(sphere):
    pass


class cylinder(Body):
    _kind_, _across_, _is_round_ = "cylinder", "yz", True
    size = Default(1, 2, 2)


class cone(Body):
    _kind_, _across_, _is_round_ = "cone", "yz", True
    size = Default(1, 2, 2)


class helix(Body):
    _kind_, _across_, _is_round_ = "helix", "yz", True
    size, coils, thickness = Default(1, 2, 2), 5, 0.05

    def __init__(self, **options):
        super().__init__(**options)
        if "thickness" not in options and self.radius != 1:
            self.thickness = self.radius / 20


class arrow(Body):
    _kind_, _is_round_ = "arrow", True
    size, round = Default(1, 0.2, 0.2), False
    shaftwidth = headwidth = headlength = 0


class ring(Body):
    _kind_, _across_, _stretches_, _is_round_ = "ring", "yz", False, True
    size, radius, thickness = Default(0.2, 2.2, 2.2), 1.0, 0.1

    def __init__(self, **options):
        if "radius" in options:
            options.setdefault("thickness", options["radius"] / 10)
        super().__init__(**options)

    def _size_changed_(self) -> None:
        store(self, "thickness", self.size.x / 2)
        store(self, "radius", (self.size.y - self.size.x) / 2)
        self._store_measures_()

    def _set_girth_(self, name: str, value: float) -> None:
        store(self, name, float(value))
        outer = self.radius + self.thickness
        self._keep_("size", 2 * vector(self.thickness, outer, outer))

    _setters_ = {**Body._setters_, "radius": _set_girth_, "thickness": _set_girth_}


class label(Body):
    _kind_, _stretches_, _is_round_ = "label", False, True
    text, height, xoffset, yoffset, border, space, align, font = "", 13, 0, 0, 5, 0, "center", "sans"
    box, line, pixel_pos = True, True, False

    def _set_text_(self, name: str, value) -> None:
        store(self, name, self._text_of_(value))

    _text_of_ = staticmethod(str)
    _setters_ = {**Body._setters_, "text": _set_text_, "height": None}


class text(label):
    """Solid letters are drawn as a label, whose height is in pixels."""

    box = False
    _setters_ = {**label._setters_, "height": lambda self, name, value: _screen.skip("the height of text")}


# Any other attribute is stored without a call.
Body.__setattr__._names_ = {*ring._setters_, *label._setters_}


class compound(Body):
    """It draws nothing itself, and carries copies of its parts along."""

    _kind_, _stretches_, _points_, radius, _parts_ = "points", False, [], 0, ()

    def __init__(self, objList: list, origin: vector = None, **options):
        if not all([isinstance(part, Body) for part in objList]):
            _screen.refuse("compound with a triangle or a quad")
        spans = [[part._span_(direction) for part in objList]
                 for direction in (vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1))]
        least = vector(*[min([span[0] for span in each]) for each in spans])
        most = vector(*[max([span[1] for span in each]) for each in spans])
        origin = vector((least + most) / 2 if origin is None else origin)
        self._first_size_, self._first_pos_ = most - least, origin
        super().__init__(**{"pos": origin, "size": most - least, **options})
        parts = [piece for part in objList
                 for piece in (part._pieces_() if part._kind_ == "points" else [part])]
        # Each part is kept with its first position, sides, size and colour.
        self._parts_ = [(part.clone(make_trail=False, _is_listed_=False), vector(part.pos), part._sides_(),
                         part.size.value, vector(part.color)) for part in parts]
        self._place_()
        for part in objList:
            part.visible = False

    def _pieces_(self) -> list:
        return [part[0] for part in self._parts_]

    def _axes_(self) -> list:
        """What a unit along each of its own first axes has become."""
        return [side * (now / first if first else 1)
                for side, now, first in zip(self._sides_(), self.size.value, self._first_size_.value)]

    def _place_(self) -> None:
        axes = self._axes_() if self._parts_ else ()
        for part, pos, sides, sizes, shade in self._parts_:
            along, up, across = [_combined(axes, side) for side in sides]
            part.pos = self.pos + _combined(axes, pos - self._first_pos_)
            part._point_(along * sizes[0])
            part._keep_("up", up)
            part._keep_("size", vector(mag(along) * sizes[0], mag(up) * sizes[1], mag(across) * sizes[2]))
            tint = self._peek_("color")
            part.color = vector(shade.x * tint.x, shade.y * tint.y, shade.z * tint.z)
            part.visible = self.visible

    def __setattr__(self, name: str, value):
        super().__setattr__(name, value)
        if name in ("up", "color", "visible"):
            self._place_()

    def _pos_changed_(self) -> None:
        super()._pos_changed_()
        self._place_()

    def _axis_changed_(self) -> None:
        super()._axis_changed_()
        self._place_()

    def _size_changed_(self) -> None:
        super()._size_changed_()
        self._place_()

    def rotate(self, angle: float, axis: vector = None, origin: vector = None) -> None:
        super().rotate(angle, axis, origin)
        self._place_()

    def clone(self, **options):
        parts, self._parts_ = self._parts_, ()
        twin = super().clone(**options)
        self._parts_, twin._parts_ = parts, [(part.clone(), *first) for part, *first in parts]
        twin._place_()
        return twin

    def delete(self) -> None:
        for part in self._pieces_():
            part.delete()
        super().delete()

    def compound_to_world(self, point: vector) -> vector:
        return self.pos + _combined(self._axes_(), point - self._first_pos_)

    def world_to_compound(self, point: vector) -> vector:
        amounts = [dot(point - self.pos, axis) / mag2(axis) for axis in self._axes_()]
        return self._first_pos_ + vector(*amounts)


def _combined(axes: list, amounts: vector) -> vector:
    return axes[0] * amounts.x + axes[1] * amounts.y + axes[2] * amounts.z


class attach_arrow(arrow):
    _is_listed_, scale = False, 1

    def __init__(self, obj: Body, attr: str, **options):
        super().__init__(**{"color": obj._peek_("color"), "canvas": obj.canvas, **options})
        self._follows_, self._attribute_ = obj, attr

    def start(self) -> None:
        self.visible = True

    def stop(self) -> None:
        self.visible = False


def attach_trail(obj: Body, starts_here: bool = True, **options) -> Trail:
    if not isinstance(obj, Body):
        _screen.refuse("attach_trail to a function")
    trail = Trail(**{"color": obj._peek_("color"), "canvas": obj.canvas, **options}, _trailed_=obj)
    obj._followers_ += (trail,)
    if starts_here:
        trail.append(obj.pos)
    return trail
