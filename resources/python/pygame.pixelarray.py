"""A surface's pixels, by x and then y, one at a time."""
import _screen
from pygame.base import Partial, ignore
from pygame.mask import from_threshold
from pygame.surface import Surface


class PixelArray(Partial):
    _lacks_ = "compare extract transpose itemsize ndim strides"
    # The array of one column has its x.
    _column_ = None

    def __init__(self, surface: Surface) -> None:
        self.surface, self.shape = surface, surface.get_size()

    def _point_(self, index: object) -> tuple:
        point = index if self._column_ is None else (self._column_, index)
        if not (isinstance(point, tuple) and isinstance(point[0], int) and isinstance(point[1], int)):
            _screen.refuse("PixelArray[a:b]")
        for place, length in zip(point, self.shape):
            if not -length <= place < length:
                raise IndexError("invalid index")
        return point[0] % self.shape[0], point[1] % self.shape[1]

    def __getitem__(self, index: object) -> "int | PixelArray":
        if self._column_ is None and isinstance(index, int):
            column = PixelArray(self.surface)
            column._column_ = self._point_((index, 0))[0]
            return column
        return self.surface.get_at_mapped(self._point_(index))

    def __setitem__(self, index: object, color: object) -> None:
        self.surface.set_at(self._point_(index), color)

    def __len__(self) -> int:
        return self.shape[self._column_ is not None]

    def replace(self, color: object, repcolor: object) -> None:
        from_threshold(self.surface, color, (1, 1, 1)).to_surface(self.surface, None, None, repcolor, None)

    def make_surface(self) -> Surface:
        return self.surface.copy()

    def __enter__(self) -> "PixelArray":
        return self

    close = __exit__ = ignore
