"""Rectangles. Only x, y, w and h are stored, and every other attribute is worked out from those."""
from _boxes import dropped, made, overlap, place

_NUMBER = float, int
_NOT_A_RECT = "Argument must be rect style object"
_NOT_A_PAIR = "argument must contain two numbers"


def pair(value: object, complaint: str = _NOT_A_PAIR) -> tuple:
    """The two numbers of a point or a size, with their fractions."""
    is_tuple = isinstance(value, tuple)
    count = len(value) if is_tuple or hasattr(value, "__len__") else 0
    if count == 2:
        x, y = value
        if isinstance(x, _NUMBER) and isinstance(y, _NUMBER):
            return x, y
    elif count == 1 and is_tuple:
        return pair(value[0], complaint)
    raise TypeError(complaint)


def whole_pair(value: object, complaint: str = _NOT_A_PAIR) -> tuple:
    x, y = pair(value, complaint)
    return int(x), int(y)


def sides(value: object, kind: type = int, complaint: str = _NOT_A_RECT) -> tuple:
    """The x, y, width and height of all that pygame takes for a rectangle, as numbers of this kind."""
    if kind is int and isinstance(value, Rect):
        return value.x, value.y, value.w, value.h
    is_tuple = isinstance(value, tuple)
    count = len(value) if is_tuple or hasattr(value, "__len__") else 0
    if count == 1 and is_tuple:
        return sides(value[0], kind, complaint)
    if count == 2:
        value = pair(value[0], complaint) + pair(value[1], complaint)
    elif count != 4:
        if not hasattr(value, "rect"):
            raise TypeError(complaint)
        return sides(value.rect() if callable(value.rect) else value.rect, kind, complaint)
    x, y, w, h = value
    for number in x, y, w, h:
        if not isinstance(number, _NUMBER):
            raise TypeError(complaint)
    return kind(x), kind(y), kind(w), kind(h)


class _Box:
    """A subclass gives `_kind_`, which makes its numbers, and `_numbers_`, which tells `_boxes` the same."""

    __hash__ = None

    def __init__(self, *args: object) -> None:
        self._place_(sides(args, self._kind_))

    def _place_(self, numbers: object) -> None:
        place(self, *numbers)

    def _with_(self, places: dict) -> "_Box":
        for name in places:
            setattr(self, name, places[name])
        return self

    def _kept_(self, value: object) -> float:
        kept = self._kind_(value)
        dropped(value - kept)
        return kept

    def __setattr__(self, name: str, value: object) -> None:
        if type(self) is Rect or type(self) is FRect:
            raise AttributeError(f"'pygame.{type(self).__name__}' object has no attribute '{name}'")
        if overlap(self, self) is None:
            place(self, 0, 0, 0, 0)
        object.__setattr__(self, name, value)

    def __len__(self) -> int:
        return 4

    def __iter__(self) -> object:
        return iter((self.x, self.y, self.w, self.h))

    def __getitem__(self, index: int | slice) -> float | list:
        if isinstance(index, int) and not -4 <= index < 4:
            raise IndexError("Invalid rect Index")
        return [self.x, self.y, self.w, self.h][index]

    def __setitem__(self, index: int | slice, value: object) -> None:
        if isinstance(index, slice):
            for name, number in zip("xywh"[index], value):
                setattr(self, name, number)
        elif -4 <= index < 4:
            setattr(self, "xywh"[index], value)
        else:
            raise IndexError("Invalid rect Index")

    def __bool__(self) -> bool:
        return self.w != 0 and self.h != 0

    def __eq__(self, other: object) -> bool:
        try:
            return (self.x, self.y, self.w, self.h) == sides(other, self._kind_)
        except TypeError:
            return NotImplemented

    def __lt__(self, other: object) -> bool:
        return tuple(self) < sides(other, self._kind_)

    def copy(self) -> "_Box":
        return made(type(self), self.x, self.y, self.w, self.h)

    __copy__ = copy

    def __deepcopy__(self, memo: dict) -> "_Box":
        return self.copy()

    def update(self, *args: object) -> None:
        self._place_(sides(args, self._kind_))

    def move_ip(self, *offset: object) -> None:
        dx, dy = pair(offset)
        place(self, self.x + self._kept_(dx), self.y + self._kept_(dy), self.w, self.h)

    def move(self, *offset: object) -> "_Box":
        dx, dy = pair(offset)
        return made(type(self), self.x + self._kept_(dx), self.y + self._kept_(dy), self.w, self.h)

    def inflate(self, *growth: object) -> "_Box":
        kind = self._kind_
        dw, dh = pair(growth)
        dw, dh = kind(dw), kind(dh)
        return made(type(self), self.x - kind(dw / 2), self.y - kind(dh / 2), self.w + dw, self.h + dh)

    def scale_by(self, x: float, y: float | None = None) -> "_Box":
        dw, dh = self.w * (abs(x) - 1), self.h * (abs(x if y is None else y) - 1)
        return made(type(self), *sides((self.x - dw / 2, self.y - dh / 2, self.w + dw, self.h + dh),
                                       self._kind_))

    def clamp(self, *other: object) -> "_Box":
        x, y, w, h = sides(other, self._kind_)
        return made(type(self), self._within_(self.x, self.w, x, w),
                    self._within_(self.y, self.h, y, h), self.w, self.h)

    def _within_(self, start: float, length: float, low: float, room: float) -> float:
        if length >= room:
            return low + self._kind_(room / 2) - self._kind_(length / 2)
        return max(low, min(start, low + room - length))

    def clip(self, *other: object) -> "_Box":
        x, y, w, h = sides(other, self._kind_)
        left, top = max(x, self.x), max(y, self.y)
        w, h = min(x + w, self.x + self.w) - left, min(y + h, self.y + self.h) - top
        if w <= 0 or h <= 0:
            return made(type(self), self.x, self.y, self._kind_(0), self._kind_(0))
        return made(type(self), left, top, w, h)

    def clipline(self, *line: object) -> tuple:
        """The ends of the part of a line that is inside, each moved to one edge at a time."""
        kind = self._kind_
        x1, y1, x2, y2 = sides(line, kind)
        box = self.copy()
        box.normalize()
        inset = 1 if kind is int else 0
        lows, highs = (box.x, box.y), (box.right - inset, box.bottom - inset)
        ends = [[x1, y1], [x2, y2]]
        for end, far in (ends, ends[::-1]):
            for axis in (1, 0, 1, 0):
                edge = max(lows[axis], min(end[axis], highs[axis]))
                if edge != end[axis]:
                    if (far[axis] - edge) * (end[axis] - edge) > 0:
                        return ()
                    start, stop = ends
                    rise = (stop[1 - axis] - start[1 - axis]) * (edge - start[axis])
                    end[1 - axis] = start[1 - axis] + kind(rise / (stop[axis] - start[axis]))
                    end[axis] = edge
        return (tuple(ends[0]), tuple(ends[1])) if box else ()

    def union(self, *other: object) -> "_Box":
        return self.unionall([other])

    def unionall(self, others: list) -> "_Box":
        left, top, right, bottom = self.x, self.y, self.right, self.bottom
        for other in others:
            x, y, w, h = sides(other, self._kind_)
            left, top, right, bottom = min(left, x), min(top, y), max(right, x + w), max(bottom, y + h)
        return made(type(self), left, top, right - left, bottom - top)

    def fit(self, *other: object) -> "_Box":
        kind = self._kind_
        x, y, w, h = sides(other, kind)
        ratio = max(self.w / w, self.h / h)
        width, height = kind(self.w / ratio), kind(self.h / ratio)
        return made(type(self), x + kind((w - width) / 2), y + kind((h - height) / 2), width, height)

    def inflate_ip(self, *growth: object) -> None:
        self._place_(self.inflate(growth))

    def scale_by_ip(self, x: float, y: float | None = None) -> None:
        self._place_(self.scale_by(x, y))

    def clamp_ip(self, *other: object) -> None:
        self._place_(self.clamp(other))

    def union_ip(self, *other: object) -> None:
        self._place_(self.unionall([other]))

    def unionall_ip(self, others: list) -> None:
        self._place_(self.unionall(others))

    def normalize(self) -> None:
        self._place_((min(self.x, self.right), min(self.y, self.bottom), abs(self.w), abs(self.h)))

    def contains(self, *other: object) -> bool:
        x, y, w, h = sides(other, self._kind_)
        right, bottom = self.right, self.bottom
        return self.x <= x < right and self.y <= y < bottom and x + w <= right and y + h <= bottom

    def __contains__(self, item: object) -> bool:
        return item in tuple(self) if isinstance(item, _NUMBER) else self.contains(item)

    def collidepoint(self, *point: object) -> bool:
        x, y = pair(point)
        left, top = self.x, self.y
        return left <= self._kind_(x) < left + self.w and top <= self._kind_(y) < top + self.h

    def colliderect(self, other: object, *rest: object) -> bool:
        kind = type(self)
        if rest or type(other) is not kind:
            other = made(kind, *sides((other, *rest) if rest else other, self._kind_))
        return overlap(self, other)

    def collidelist(self, others: list) -> int:
        for index, other in enumerate(others):
            if self.colliderect(other):
                return index
        return -1

    def collidelistall(self, others: list) -> list:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collidedict(self, others: dict, use_values: bool = False) -> tuple | None:
        return next(iter(self.collidedictall(others, use_values)), None)

    def collidedictall(self, others: dict, use_values: bool = False) -> list:
        return [item for item in others.items() if self.colliderect(item[1 if use_values else 0])]


class Rect(_Box):
    _kind_, _numbers_ = int, 1

    def __repr__(self) -> str:
        return f"<rect({self.x}, {self.y}, {self.w}, {self.h})>"


class FRect(_Box):
    _kind_, _numbers_ = float, 2

    def __repr__(self) -> str:
        return f"FRect({self.x}, {self.y}, {self.w}, {self.h})"


RectType = Rect
