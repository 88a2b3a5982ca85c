"""An Actor is a picture at a place. Its x and y are plain attributes, so that they can be plotted and
explained, and its rectangle catches up with them whenever that is needed."""
from math import atan2, cos, degrees, radians, sin, sqrt
from typing import Callable
import _screen
import pygame
from pygame.rect import made
from pgzero import game
from pgzero.loaders import images
from pgzero.rect import ZRect

POS_TOPLEFT = ANCHOR_CENTER = None
ANCHORS = {"x": {"left": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0},
           "y": {"top": 0.0, "center": 0.5, "middle": 0.5, "bottom": 1.0}}
_PLACES = "topleft bottomleft topright bottomright midtop midleft midbottom midright center".split()

_UNTURNED = 0, 0, None


def calculate_anchor(value: str | float, axis: str, length: float) -> float:
    if not isinstance(value, str):
        return float(value)
    if value not in ANCHORS[axis]:
        raise ValueError(f"{value!r} is not a valid {axis}-anchor name")
    return length * ANCHORS[axis][value]


def transform_anchor(x: float, y: float, width: float, height: float, angle: float) -> tuple[float, float]:
    """Where a point of a picture is once that has turned, from the corner of the box round it."""
    c, s = cos(radians(angle)), sin(radians(angle))
    x, y = x - width / 2, y - height / 2
    return ((abs(width * c) + abs(height * s)) / 2 + (x * c + y * s),
            (abs(width * s) + abs(height * c)) / 2 + (y * c - x * s))


class Actor:
    opacity = 1.0
    _angle = 0.0
    _anchor_ = "center", "center"

    def __init__(self, image: str, pos: tuple | None = None, anchor: tuple | None = None,
                 **options: object) -> None:
        for name in options:
            if name not in _PLACES and name.lower() in _PLACES:
                raise TypeError(f"Unexpected keyword argument {name!r} (did you mean {name.lower()!r}?)")
        places = [name for name in options if name in _PLACES]
        if places and pos:
            raise TypeError("'pos' argument cannot be mixed with 'topleft', 'topright' etc. argument.")
        if len(places) > 1:
            raise TypeError("Only one 'topleft', 'topright' etc. argument is allowed.")
        self.x = self.y = 0.0
        # The rectangle is plain numbers too, since a ZRect is slow to read. It is right for `_x_` and `_y_`,
        # which are `_dx_` and `_dy_` from its corner.
        self._left_ = self._top_ = self._w_ = self._h_ = self._x_ = self._y_ = self._dx_ = self._dy_ = 0.0
        self.image = image
        self.anchor = anchor or self._anchor_
        if places:
            setattr(self, places[0], options[places[0]])
        elif pos is None:
            self.topleft = 0, 0
        else:
            self.pos = pos

    def _catch_up_(self) -> "Actor":
        if self.x != self._x_:
            self._left_, self._x_ = self.x - self._dx_, self.x
        if self.y != self._y_:
            self._top_, self._y_ = self.y - self._dy_, self.y
        return self

    def _box_(self) -> ZRect:
        self._catch_up_()
        return made(ZRect, self._left_, self._top_, self._w_, self._h_)

    def _change_box_(self, change: Callable, *args: object) -> None:
        """Calls a function that changes the rectangle, and takes x and y along."""
        box = self._box_()
        change(box, *args)
        left, top, self._w_, self._h_ = box.x, box.y, box.w, box.h
        if left != self._left_:
            self.x = self._x_ = left + self._dx_
        if top != self._top_:
            self.y = self._y_ = top + self._dy_
        self._left_, self._top_ = left, top

    def _turned_anchor_(self) -> tuple[float, float]:
        (x, y), image, angle = self._pivot_, self._image_, self._angle
        return transform_anchor(x, y, image._width_, image._height_, angle) if angle else self._pivot_

    def _find_pivot_(self) -> None:
        (x, y), (width, height) = self._anchor_, self._image_.get_size()
        self._pivot_ = calculate_anchor(x, "x", width), calculate_anchor(y, "y", height)

    def _reshape_(self, width: int, height: int) -> None:
        """Gives the rectangle a new size, about x and y."""
        self._w_, self._h_ = width, height
        self._dx_, self._dy_ = self._turned_anchor_()
        self._x_ = self._y_ = None

    @property
    def pos(self) -> tuple[float, float]:
        return self.x + 0.0, self.y + 0.0

    @pos.setter
    def pos(self, pos: tuple) -> None:
        x, y = pos
        self.x, self.y = x + 0.0, y + 0.0

    @property
    def anchor(self) -> tuple:
        return self._anchor_

    @anchor.setter
    def anchor(self, anchor: tuple) -> None:
        self._anchor_ = anchor
        self._calc_anchor()

    @property
    def image(self) -> str:
        return self._image_name

    @image.setter
    def image(self, name: str) -> None:
        self._image_ = self._surf = images.load(name)
        self._image_name = name
        self._update_pos()

    @property
    def angle(self) -> float:
        return self._angle

    @angle.setter
    def angle(self, angle: float) -> None:
        c, s = cos(radians(angle)), sin(radians(angle))
        if angle % 90 == 0:
            c, s = round(c), round(s)
        w, h = self._image_._width_, self._image_._height_
        width, height = int(abs(c * w) + abs(s * h)), int(abs(s * w) + abs(c * h))
        self._angle, self._shown_ = angle, self._image_
        # Where the picture's own corner is in the rectangle, and the matrix that turns it.
        self._turn_ = (width - c * w - s * h) / 2, (height + s * w - c * h) / 2, (c, -s, s, c)
        if angle % 360 == 0:
            self._turn_ = _UNTURNED
        self._reshape_(width, height)

    def draw(self) -> None:
        self._catch_up_()
        surface, window, (left, top, matrix) = self._shown_, game.screen, self._turn_
        alpha = 255 if surface._alpha_ is None else surface._alpha_
        if self.opacity < 1:
            alpha = int(alpha * max(self.opacity, 0))
        has_mode = window._open_("alpha")
        window._mark_(self, self.x, self.y)
        _screen.blit(window._picture_, surface._shown_(), int(self._left_) + left, int(self._top_) + top,
                     alpha, None, matrix)
        if has_mode:
            _screen.mode()

    def colliderect(self, other: object, *rest: object) -> bool:
        """Games test each Actor against many others, so that case takes a short way."""
        if not isinstance(other, Actor):
            return self._box_().colliderect(other, *rest)
        left, top = self._catch_up_()._left_, self._top_
        x, y = other._catch_up_()._left_, other._top_
        return left < x + other._w_ and left + self._w_ > x and top < y + other._h_ and top + self._h_ > y

    collidelist, collidelistall = ZRect.collidelist, ZRect.collidelistall

    def _towards_(self, target: "Actor | tuple") -> tuple[float, float]:
        """How far the target is to the right, and how far up."""
        x, y = target.pos if isinstance(target, Actor) else target
        return x - self.x, self.y - y

    def angle_to(self, target: "Actor | tuple") -> float:
        across, up = self._towards_(target)
        return degrees(atan2(up, across))

    def distance_to(self, target: "Actor | tuple") -> float:
        across, up = self._towards_(target)
        return sqrt(across * across + up * up)

    def __iter__(self) -> object:
        return iter(self._box_())

    def __len__(self) -> int:
        """With this, pygame takes an Actor for a rectangle."""
        return 4

    # The rest is private in Pygame Zero, but programs and the module pgzhelper scale and flip Actors by it.

    _rect = property(_box_)
    _untransformed_anchor = property(lambda self: self._pivot_)
    _orig_surf = property(lambda self: self._image_, lambda self, image: setattr(self, "_image_", image))

    @property
    def _surf(self) -> pygame.Surface:
        surface = self._shown_
        return surface if self._turn_ is _UNTURNED else pygame.transform.rotate(surface, self._angle)

    @_surf.setter
    def _surf(self, surface: pygame.Surface) -> None:
        self._shown_, self._turn_ = surface, _UNTURNED

    @property
    def _anchor(self) -> tuple[float, float]:
        return self._dx_, self._dy_

    @_anchor.setter
    def _anchor(self, offset: tuple[float, float]) -> None:
        self._catch_up_()
        self._dx_, self._dy_ = offset
        self.x, self.y = self._x_, self._y_ = self._left_ + self._dx_, self._top_ + self._dy_

    def _calc_anchor(self) -> None:
        self._find_pivot_()
        self._anchor = self._turned_anchor_()

    def _update_pos(self) -> None:
        self._find_pivot_()
        self._reshape_(*self._surf.get_size())


def _borrow_from_rect() -> None:
    # These are read too often to make a ZRect each time.
    quick = {"left": lambda self: self._catch_up_()._left_, "top": lambda self: self._catch_up_()._top_,
             "right": lambda self: self._catch_up_()._left_ + self._w_, "width": lambda self: self._w_,
             "bottom": lambda self: self._catch_up_()._top_ + self._h_, "height": lambda self: self._h_}

    def attribute(name: str) -> property:
        return property(quick.get(name, lambda self: getattr(self._box_(), name)),
                        lambda self, value: self._change_box_(setattr, name, value))

    def question(method: Callable) -> Callable:
        return lambda self, *args: method(self._box_(), *args)

    def change(method: Callable) -> Callable:
        return lambda self, *args: self._change_box_(method, *args)

    for name in _PLACES + "left right top bottom centerx centery width height size".split():
        setattr(Actor, name, attribute(name))
    for name in ("clamp clip collidedict collidedictall collidepoint contains copy fit inflate move union "
                 "unionall").split():
        setattr(Actor, name, question(getattr(ZRect, name)))
    for name in "clamp_ip inflate_ip move_ip normalize union_ip unionall_ip".split():
        setattr(Actor, name, change(getattr(ZRect, name)))


_borrow_from_rect()
