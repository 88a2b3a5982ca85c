"""An Actor is a picture at a place. Its x and y are plain attributes, so that they can be plotted and
explained, and its rectangle catches up with them whenever that is needed."""
from math import atan2, cos, degrees, radians, sin, sqrt
import _screen
import pygame
from pgzero import game
from pgzero.loaders import images
from pgzero.rect import ZRect

POS_TOPLEFT = ANCHOR_CENTER = None
ANCHORS = {"x": {"left": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0},
           "y": {"top": 0.0, "center": 0.5, "middle": 0.5, "bottom": 1.0}}
_PLACES = "topleft bottomleft topright bottomright midtop midleft midbottom midright center".split()

# A ZRect checks what is assigned to it, which takes long.
_store = object.__setattr__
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
    # The x and y that the rectangle last caught up with, and how far they are from its corner.
    _x_ = _y_ = _dx_ = _dy_ = 0.0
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
        self._rect_ = ZRect(0, 0, 0, 0)
        self.image = image
        self.anchor = anchor or self._anchor_
        if places:
            setattr(self, places[0], options[places[0]])
        elif pos is None:
            self.topleft = 0, 0
        else:
            self.pos = pos

    def _box_(self) -> ZRect:
        rect = self._rect_
        if self.x != self._x_:
            _store(rect, "x", self.x - self._dx_)
            self._x_ = self.x
        if self.y != self._y_:
            _store(rect, "y", self.y - self._dy_)
            self._y_ = self.y
        return rect

    def _change_box_(self, change: object, *args: object) -> None:
        """Calls a function that changes the rectangle, and takes x and y along."""
        rect = self._box_()
        left, top = rect.x, rect.y
        change(rect, *args)
        if rect.x != left:
            self.x = self._x_ = rect.x + self._dx_
        if rect.y != top:
            self.y = self._y_ = rect.y + self._dy_

    def _turned_anchor_(self) -> tuple[float, float]:
        (x, y), (width, height) = self._pivot_, self._image_.get_size()
        return transform_anchor(x, y, width, height, self._angle) if self._angle else (x, y)

    def _find_pivot_(self) -> None:
        (x, y), (width, height) = self._anchor_, self._image_.get_size()
        self._pivot_ = calculate_anchor(x, "x", width), calculate_anchor(y, "y", height)

    def _reshape_(self, width: int, height: int) -> None:
        """Gives the rectangle a new size, about x and y."""
        _store(self._rect_, "w", width)
        _store(self._rect_, "h", height)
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
        w, h = self._image_.get_size()
        width, height = int(abs(c * w) + abs(s * h)), int(abs(s * w) + abs(c * h))
        self._angle, self._shown_ = angle, self._image_
        # Where the picture's own corner is in the rectangle, and the matrix that turns it.
        self._turn_ = (width - c * w - s * h) / 2, (height + s * w - c * h) / 2, (c, -s, s, c)
        if angle % 360 == 0:
            self._turn_ = _UNTURNED
        self._reshape_(width, height)

    def draw(self) -> None:
        rect, surface, window, (left, top, matrix) = self._box_(), self._shown_, game.screen, self._turn_
        alpha = 255 if surface._alpha_ is None else surface._alpha_
        if self.opacity < 1:
            alpha = int(alpha * max(self.opacity, 0))
        has_mode = window._open_("alpha")
        window._mark_(self, self.x, self.y)
        _screen.blit(window._picture_, surface._shown_(), int(rect.x) + left, int(rect.y) + top, alpha, None,
                     matrix)
        if has_mode:
            _screen.mode()

    def colliderect(self, other: object, *rest: object) -> bool:
        """Games test each Actor against many others, so that case takes a short way."""
        rect = self._box_()
        if not isinstance(other, Actor):
            return rect.colliderect(other, *rest)
        box = other._box_()
        return rect.x < box.x + box.w and rect.x + rect.w > box.x and \
            rect.y < box.y + box.h and rect.y + rect.h > box.y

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
        rect = self._box_()
        self._dx_, self._dy_ = offset
        self.x, self.y = self._x_, self._y_ = rect.x + self._dx_, rect.y + self._dy_

    def _calc_anchor(self) -> None:
        self._find_pivot_()
        self._anchor = self._turned_anchor_()

    def _update_pos(self) -> None:
        self._find_pivot_()
        self._reshape_(*self._surf.get_size())


def _borrow_from_rect() -> None:
    def attribute(name: str) -> property:
        return property(lambda self: getattr(self._box_(), name),
                        lambda self, value: self._change_box_(setattr, name, value))

    def question(method: object) -> object:
        return lambda self, *args: method(self._box_(), *args)

    def change(method: object) -> object:
        return lambda self, *args: self._change_box_(method, *args)

    for name in _PLACES + "left right top bottom centerx centery width height size".split():
        setattr(Actor, name, attribute(name))
    for name in ("clamp clip collidedict collidedictall collidelist collidelistall collidepoint contains "
                 "copy fit inflate move union unionall").split():
        setattr(Actor, name, question(getattr(ZRect, name)))
    for name in "clamp_ip inflate_ip move_ip normalize union_ip unionall_ip".split():
        setattr(Actor, name, change(getattr(ZRect, name)))


_borrow_from_rect()
