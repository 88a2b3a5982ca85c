"""Surfaces. The window's is a list of shapes, and any other is a picture or a part of one."""
import _screen
from pygame.base import Partial, error, ignore
from pygame.color import Color, rgba
from pygame.locals import BLEND_RGBA_ADD, SRCALPHA, SRCCOLORKEY
from pygame.rect import FRect, Rect, made, pair, sides, whole_pair

CLEAR, BLACK = (0, 0, 0, 0), (0, 0, 0, 255)
_NOT_A_PLACE = "invalid destination position for blit"
# By the numbers of BLEND_RGB_ADD and the rest, and then of BLEND_RGBA_ADD and the rest.
_BLENDS = {1: "add", 2: "subtract", 3: "multiply", 4: "darken", 5: "lighten",
           6: "add", 7: "subtract", 8: "multiply", 9: "darken", 16: "lighten"}


def surface_of(picture: object, has_alpha: bool, like: "Surface | None" = None) -> "Surface":
    """The surface of a picture, or of the window for None. It takes another's colour key and alpha."""
    surface = object.__new__(Surface)
    surface._hold_(picture, has_alpha)
    if like is not None:
        surface._key_, surface._alpha_ = like._key_, like._alpha_
    return surface


def check_surface(value: object) -> None:
    if not isinstance(value, Surface):
        raise TypeError(f"argument 1 must be pygame.Surface, not {type(value).__name__}")


def _corner(place: object) -> tuple:
    try:
        return pair(place)
    except TypeError:
        return sides(place, float, _NOT_A_PLACE)[:2]


class Surface(Partial):
    _lacks_ = "get_buffer get_view get_palette get_palette_at set_palette set_palette_at get_pitch get_shifts"
    # A subsurface has a parent, and draws on its root's picture, at this offset.
    _parent_ = _root_ = None
    _left_ = _top_ = 0
    _key_ = _alpha_ = _clip_ = None
    # `_shown_` keeps its picture until the root's count of changes moves on.
    _changes_, _seen_ = 0, -1

    def __init__(self, size: tuple, flags: int = 0, depth: object = 0, masks: object = None) -> None:
        try:
            width, height = whole_pair(size)
        except TypeError:
            raise ValueError("size needs to be (number width, number height)")
        if width < 0 or height < 0:
            raise error("Invalid resolution for Surface")
        has_alpha = flags & SRCALPHA != 0 or isinstance(depth, Surface) and depth._has_alpha_
        self._hold_(_screen.picture(width, height, CLEAR if has_alpha else BLACK), has_alpha)

    def _hold_(self, picture: object, has_alpha: bool) -> None:
        self._picture_, self._has_alpha_ = picture, has_alpha
        self._width_, self._height_ = _screen.size(picture)
        self._changes_ += 1

    def __getattr__(self, name: str) -> object:
        # pygame-ce has these. They are not properties, since subclasses set their own.
        if name in ("width", "height", "size"):
            return getattr(self, "get_" + name)()
        return Partial.__getattr__(self, name)

    def _pixels_(self) -> object:
        """A copy of the pixels, as a picture."""
        if self._root_ is None:
            return _screen.copy(self._picture_)
        return _screen.copy(self._picture_, self._left_, self._top_, self._width_, self._height_)

    def _shown_(self) -> object:
        """The picture that a blit draws, in which the colour key is clear."""
        root = self._root_
        if root is None and self._key_ is None:
            return self._picture_
        changes = (root or self)._changes_
        if self._seen_ != changes:
            pixels = self._pixels_()
            self._keyed_ = pixels if self._key_ is None else _screen.keyed(pixels, self._key_)
            self._seen_ = changes
        return self._keyed_

    def _open_(self, blend: str) -> bool:
        """Prepares for a change. True if `_screen.mode` must be put back afterwards."""
        root, clip = self._root_, self._clip_
        if root is None:
            self._changes_ += 1
            if clip is None and blend == "alpha":
                return False
        else:
            root._changes_ += 1
            x, y, w, h = self.get_clip()
            clip = x + self._left_, y + self._top_, w, h
        _screen.mode(blend, clip)
        return True

    def _paint_(self, shape: object, color: object, where: tuple | list | None, line: int = 0,
                blend: str = "") -> None:
        """Draws one of `_screen`'s shapes, in a box or through a list of points.

        Unless a blend is named, it replaces pixels, alpha and all.
        """
        colour = rgba(color)
        if not blend and colour[3] != 255:
            if self._has_alpha_:
                blend = "replace"
            else:
                colour = colour[0], colour[1], colour[2], 255
        left, top, has_mode = self._left_, self._top_, self._open_(blend or "alpha")
        if isinstance(where, list):
            points = [(x + left, y + top) for x, y in where] if left or top else where
            shape(self._picture_, colour, points, line)
        elif where is None:
            shape(self._picture_, colour)
        else:
            x, y, w, h = where
            shape(self._picture_, colour, x + left, y + top, w, h, line)
        if has_mode:
            _screen.mode()

    def _mark_(self, owner: object, x: float, y: float) -> None:
        """Says whose the next shape is."""
        if self._picture_ is None:
            _screen.mark(owner, x, y)

    def _put_(self, source: "Surface", x: int, y: int, part: tuple | None = None,
              blend: str = "alpha") -> None:
        picture, alpha = source._shown_(), 255 if source._alpha_ is None else source._alpha_
        has_mode = self._open_(blend)
        _screen.blit(self._picture_, picture, x + self._left_, y + self._top_, alpha, part)
        if has_mode:
            _screen.mode()

    def _touched_(self, x: int, y: int, w: int, h: int) -> Rect:
        """The part of a rectangle that is within the clip."""
        left, top, right, bottom = 0, 0, self._width_, self._height_
        if self._clip_ is not None:
            left, top, right, bottom = self._clip_
            right, bottom = left + right, top + bottom
        left, top = x if x > left else left, y if y > top else top
        w, h = (x + w if x + w < right else right) - left, (y + h if y + h < bottom else bottom) - top
        return made(Rect, left, top, w, h) if w > 0 and h > 0 else made(Rect, x, y, 0, 0)

    def _neutral_alpha_(self, flags: int) -> int | None:
        """The alpha with which a blend leaves this surface's alone, or None if it should be blended too."""
        if self._has_alpha_ and flags >= BLEND_RGBA_ADD:
            return None
        return 255 if self._picture_ is None or _BLENDS[flags] in ("multiply", "darken") else 0

    def blit(self, source: "Surface", dest: object, area: object = None, special_flags: int = 0) -> Rect:
        check_surface(source)
        if isinstance(dest, Rect):
            x, y = dest.x, dest.y
        elif isinstance(dest, tuple) and len(dest) == 2 and not isinstance(dest[0], tuple):
            x, y = pair(dest, _NOT_A_PLACE)
        else:
            x, y = _corner(dest)
        left, top, w, h = int(x), int(y), source._width_, source._height_
        if area is not None:
            u, v, _, _ = wanted = sides(area, int, "Invalid rectstyle argument")
            area = tuple(made(Rect, 0, 0, w, h).clip(wanted))
            left, top, w, h = left + max(0, -u), top + max(0, -v), area[2], area[3]
        blend = _BLENDS.get(special_flags, "alpha")
        if blend != "alpha":
            pixels, alpha = source._pixels_(), self._neutral_alpha_(special_flags)
            source = surface_of(pixels if alpha is None else _screen.keyed(pixels, None), True)
            if alpha == 0:
                source._paint_(_screen.rectangle, (255, 255, 255, 0), source.get_rect(), 0, "multiply")
        self._mark_(dest, x, y)
        self._put_(source, left, top, area, blend)
        return self._touched_(left, top, w, h)

    def blits(self, blit_sequence: object, doreturn: bool = True) -> list | None:
        touched = [self.blit(*item) for item in blit_sequence]
        return touched if doreturn else None

    def fill(self, color: object, rect: object = None, special_flags: int = 0) -> Rect:
        if rect is None and not special_flags and self._root_ is None:
            self._paint_(_screen.fill, color, None)
            return self.get_rect()
        try:
            x, y, w, h = sides(self.get_rect() if rect is None else rect)
        except TypeError:
            raise ValueError("invalid rectstyle object")
        # pygame moves a rectangle that starts above or left of the surface, and does not cut it.
        touched = self.get_rect().clip(max(x, 0), max(y, 0), w, h)
        colour = rgba(color)
        if not touched or x + w <= 0 or y + h <= 0:
            return made(Rect, 0, 0, 0, 0)
        if special_flags in _BLENDS and self._neutral_alpha_(special_flags) is not None:
            colour = *colour[:3], self._neutral_alpha_(special_flags)
        self._mark_(rect, x, y)
        self._paint_(_screen.rectangle, colour, touched, 0, _BLENDS.get(special_flags, ""))
        return touched

    def scroll(self, dx: int = 0, dy: int = 0) -> None:
        self._put_(surface_of(self._pixels_(), self._has_alpha_), dx, dy, None, "replace")

    def get_at(self, x_y: tuple) -> Color:
        x, y = whole_pair(x_y)
        if not (0 <= x < self._width_ and 0 <= y < self._height_):
            raise IndexError("pixel index out of range")
        return Color(_screen.pixel(self._picture_, x + self._left_, y + self._top_))

    def set_at(self, x_y: tuple, color: object) -> None:
        x, y = whole_pair(x_y)
        self._paint_(_screen.rectangle, color, (x, y, 1, 1))

    def map_rgb(self, *color: object) -> int:
        r, g, b, a = rgba(color)
        return ((a + 128) % 256 - 128 << 24 if self._has_alpha_ else 0) | r << 16 | g << 8 | b

    def unmap_rgb(self, mapped_int: int) -> Color:
        return Color(rgba(mapped_int)[:4 if self._has_alpha_ else 3])

    def get_at_mapped(self, x_y: tuple) -> int:
        return self.map_rgb(self.get_at(x_y))

    def copy(self) -> "Surface":
        return surface_of(self._pixels_(), self._has_alpha_, self)

    __copy__ = copy

    def convert(self, *format: object) -> "Surface":
        if format and isinstance(format[0], Surface) and format[0]._has_alpha_:
            return self.convert_alpha()
        return surface_of(_screen.keyed(self._pixels_(), None), False, self)

    def convert_alpha(self, surface: "Surface | None" = None) -> "Surface":
        converted = surface_of(_screen.copy(self._shown_()), True)
        converted._alpha_ = self._alpha_
        return converted

    def subsurface(self, *rect: object) -> "Surface":
        x, y, w, h = sides(rect)
        if min(x, y, w, h) < 0 or x + w > self._width_ or y + h > self._height_:
            raise ValueError("subsurface rectangle outside surface area")
        part = surface_of(self._picture_, self._has_alpha_, self)
        part._parent_, part._root_ = self, self._root_ or self
        part._left_, part._top_, part._width_, part._height_ = self._left_ + x, self._top_ + y, w, h
        return part

    def get_parent(self) -> "Surface | None":
        return self._parent_

    def get_abs_parent(self) -> "Surface":
        return self._root_ or self

    def get_offset(self) -> tuple:
        parent = self._parent_ or self
        return self._left_ - parent._left_, self._top_ - parent._top_

    def get_abs_offset(self) -> tuple:
        return self._left_, self._top_

    def set_colorkey(self, color: object = None, flags: int = 0) -> None:
        self._key_ = None if color is None else (*rgba(color)[:3], 255)
        self._seen_ = -1

    def get_colorkey(self) -> tuple | None:
        return self._key_

    def set_alpha(self, value: float | None = None, flags: int = 0) -> None:
        self._alpha_ = None if value is None else max(0, min(int(value), 255))

    def get_alpha(self) -> int | None:
        return 255 if self._alpha_ is None and self._has_alpha_ else self._alpha_

    def set_clip(self, *rect: object) -> None:
        self._clip_ = None
        if rect and rect[0] is not None:
            self._clip_ = tuple(self._touched_(*sides(rect)))

    def get_clip(self) -> Rect:
        return self.get_rect() if self._clip_ is None else made(Rect, *self._clip_)

    def get_size(self) -> tuple:
        return self._width_, self._height_

    def get_width(self) -> int:
        return self._width_

    def get_height(self) -> int:
        return self._height_

    def get_rect(self, **places: object) -> Rect:
        return made(Rect, 0, 0, self._width_, self._height_)._with_(places)

    def get_frect(self, **places: object) -> FRect:
        return FRect(0, 0, self._width_, self._height_)._with_(places)

    def get_bounding_rect(self, min_alpha: int = 1) -> Rect:
        rows = _screen.rows(self._shown_() or self._pixels_(), min_alpha - 1)
        used, columns = [y for y, row in enumerate(rows) if row], 0
        for row in rows:
            columns |= row
        if not used:
            return made(Rect, 0, 0, 0, 0)
        left = (columns & -columns).bit_length() - 1
        return made(Rect, left, used[0], columns.bit_length() - left, used[-1] + 1 - used[0])

    def get_flags(self) -> int:
        is_blended = self._has_alpha_ or self._alpha_ not in (None, 255)
        return (SRCALPHA if is_blended else 0) | (SRCCOLORKEY if self._key_ else 0)

    def get_bitsize(self) -> int:
        return 32

    def get_bytesize(self) -> int:
        return 4

    def get_masks(self) -> tuple:
        return 0xFF0000, 0xFF00, 0xFF, 0xFF000000 if self._has_alpha_ else 0

    def get_locked(self) -> bool:
        return False

    lock = unlock = ignore
    mustlock = get_locked

    def __repr__(self) -> str:
        return f"<Surface({self._width_}x{self._height_}x32 SW)>"
