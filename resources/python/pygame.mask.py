"""Masks. Each row is a whole number, whose bit x is the pixel at x."""
import _screen
from pygame.base import Partial
from pygame.color import rgba
from pygame.locals import SRCALPHA
from pygame.rect import Rect, whole_pair
from pygame.surface import Surface, check_surface

# pygame looks for an overlap in upright strips of so many pixels, which decides the point that it finds.
_STRIP = 64
# The neighbours of a pixel, clockwise from the right.
_AROUND = (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)


def _lowest(row: int) -> int:
    return (row & -row).bit_length() - 1


def _runs(row: int) -> list:
    """The start and the length of each run of set bits."""
    runs = []
    while row:
        start = _lowest(row)
        length = _lowest((row >> start) + 1)
        runs.append((start, length))
        row = row >> start + length << start + length
    return runs


def _mask_of(width: int, rows: list) -> "Mask":
    mask = Mask((width, 0))
    mask._rows_ = rows
    return mask


def from_surface(surface: Surface, threshold: int = 127) -> "Mask":
    check_surface(surface)
    return _mask_of(surface._width_, _screen.rows(surface._shown_() or surface._pixels_(), threshold))


def from_threshold(surface: Surface, color: object, threshold: object = (0, 0, 0, 255)) -> "Mask":
    wanted, limits, pixels = rgba(color), rgba(threshold), surface._pixels_()
    mask = Mask(surface.get_size())
    for y in range(surface._height_):
        for x in range(surface._width_):
            pixel = _screen.pixel(pixels, x, y)
            if all(abs(pixel[part] - wanted[part]) < limits[part] for part in range(3)):
                mask._rows_[y] |= 1 << x
    return mask


class Mask(Partial):
    _lacks_ = "angle convolve"

    def __init__(self, size: tuple, fill: bool = False) -> None:
        self._width_, height = whole_pair(size)
        if self._width_ < 0 or height < 0:
            raise ValueError("cannot create mask with negative size")
        self._rows_ = [self._full_() if fill else 0] * height

    def _full_(self) -> int:
        return (1 << self._width_) - 1

    def _has_(self, x: int, y: int) -> bool:
        return x >= 0 and 0 <= y < len(self._rows_) and self._rows_[y] >> x & 1 == 1

    def _checked_(self, pos: tuple) -> tuple:
        x, y = whole_pair(pos)
        if not (0 <= x < self._width_ and 0 <= y < len(self._rows_)):
            raise IndexError(f"{x}, {y} is out of bounds")
        return x, y

    def _laid_(self, other: "Mask", offset: tuple) -> list:
        """The y and the bits of each of another mask's rows that lies on this one."""
        dx, dy = whole_pair(offset, "offset must be two numbers")
        if not -other._width_ < dx < self._width_:
            return []
        rows = other._rows_
        return [(y, rows[y - dy] << dx if dx > 0 else rows[y - dy] >> -dx)
                for y in range(max(dy, 0), min(dy + len(rows), len(self._rows_)))]

    def get_size(self) -> tuple:
        return self._width_, len(self._rows_)

    def get_rect(self, **places: object) -> Rect:
        return Rect((0, 0), self.get_size())._with_(places)

    def get_at(self, pos: tuple) -> int:
        return int(self._has_(*self._checked_(pos)))

    def set_at(self, pos: tuple, value: int = 1) -> None:
        x, y = self._checked_(pos)
        self._rows_[y] = self._rows_[y] | 1 << x if value else self._rows_[y] & ~(1 << x)

    def copy(self) -> "Mask":
        return _mask_of(self._width_, self._rows_[:])

    def fill(self) -> None:
        self._rows_ = [self._full_()] * len(self._rows_)

    def clear(self) -> None:
        self._rows_ = [0] * len(self._rows_)

    def invert(self) -> None:
        self._rows_ = [row ^ self._full_() for row in self._rows_]

    def count(self) -> int:
        return sum(row.bit_count() for row in self._rows_)

    def overlap(self, other: "Mask", offset: tuple) -> tuple | None:
        shared = [(_lowest(row & self._rows_[y]), y) for y, row in self._laid_(other, offset)
                  if row & self._rows_[y]]
        origin = min(int(offset[0]), 0)
        return min(shared, key=lambda point: (point[0] - origin) // _STRIP) if shared else None

    def overlap_mask(self, other: "Mask", offset: tuple) -> "Mask":
        shared = Mask(self.get_size())
        for y, row in self._laid_(other, offset):
            shared._rows_[y] = row & self._rows_[y]
        return shared

    def overlap_area(self, other: "Mask", offset: tuple) -> int:
        return self.overlap_mask(other, offset).count()

    def draw(self, other: "Mask", offset: tuple) -> None:
        for y, row in self._laid_(other, offset):
            self._rows_[y] |= row & self._full_()

    def erase(self, other: "Mask", offset: tuple) -> None:
        for y, row in self._laid_(other, offset):
            self._rows_[y] &= ~row

    def scale(self, scale: tuple) -> "Mask":
        width, height = whole_pair(scale)
        old_width, old_height = self.get_size()
        columns = [((x + 1) * old_width - 1) // width for x in range(width)]
        rows = [self._rows_[((y + 1) * old_height - 1) // height] for y in range(height)]
        return _mask_of(width, [sum((row >> old & 1) << x for x, old in enumerate(columns)) for row in rows])

    def _all_runs_(self) -> list:
        return [(x, y, length) for y, row in enumerate(self._rows_) for x, length in _runs(row)]

    def centroid(self) -> tuple:
        runs, count = self._all_runs_(), self.count() or 1
        return (sum(length * (2 * x + length - 1) // 2 for x, _, length in runs) // count,
                sum(length * y for _, y, length in runs) // count)

    def _islands_(self) -> list:
        """The runs of each set of pixels that touch, at a side or a corner."""
        left = [_runs(row) for row in self._rows_]
        islands = []
        for first, runs in enumerate(left):
            while runs:
                start, length = runs.pop(0)
                island = [(start, first, length)]
                for x, y, length in island:
                    for near in range(max(y - 1, 0), min(y + 2, len(left))):
                        for run in [run for run in left[near] if x - run[1] <= run[0] <= x + length]:
                            left[near].remove(run)
                            island.append((run[0], near, run[1]))
                islands.append(island)
        return islands

    def get_bounding_rects(self) -> list:
        islands = [[Rect(x, y, length, 1) for x, y, length in island] for island in self._islands_()]
        return [runs[0].unionall(runs) for runs in islands]

    def connected_components(self, minimum: int = 0) -> list:
        masks = []
        for island in self._islands_():
            masks.append(Mask(self.get_size()))
            for x, y, length in island:
                masks[-1]._rows_[y] |= (1 << length) - 1 << x
        return [mask for mask in masks if mask.count() >= minimum]

    def connected_component(self, pos: tuple | None = None) -> "Mask":
        masks = [mask for mask in self.connected_components() if pos is None or mask.get_at(pos)]
        return max(masks, key=Mask.count, default=Mask(self.get_size()))

    def outline(self, every: int = 1) -> list:
        """Walks clockwise round the first island, and back to its start."""
        points = [(_lowest(row), y) for y, row in enumerate(self._rows_) if row][:1]
        heading = 0
        while points:
            x, y = points[-1]
            ways = [way % 8 for way in range(heading, heading + 8)
                    if self._has_(x + _AROUND[way % 8][0], y + _AROUND[way % 8][1])]
            if not ways:
                break
            ahead = x + _AROUND[ways[0]][0], y + _AROUND[ways[0]][1]
            if len(points) > 1 and [(x, y), ahead] == points[:2]:
                break
            points.append(ahead)
            heading = ways[0] + 6
        return points[::every]

    def to_surface(self, surface: Surface | None = None, setsurface: Surface | None = None,
                   unsetsurface: Surface | None = None, setcolor: object = "#ffffff",
                   unsetcolor: object = "#000000", dest: tuple = (0, 0)) -> Surface:
        surface = surface or Surface(self.get_size(), SRCALPHA)
        unset = self.copy()
        unset.invert()
        for mask, source, color in (self, setsurface, setcolor), (unset, unsetsurface, unsetcolor):
            for x, y, length in mask._all_runs_() if source or color is not None else ():
                if source:
                    surface._put_(source, dest[0] + x, dest[1] + y, (x, y, length, 1), "replace")
                else:
                    surface._paint_(_screen.rectangle, color, (dest[0] + x, dest[1] + y, length, 1))
        return surface

    def __repr__(self) -> str:
        return f"<Mask({self._width_}x{len(self._rows_)})>"


MaskType = Mask
