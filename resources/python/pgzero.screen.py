"""`screen` and `screen.draw`, which round their points and leave the drawing to pygame. A shape is marked
with its point before the rounding, since that is the number that the program's variables hold."""
import _screen
import pygame
from pgzero import ptext
from pgzero.loaders import images
from pgzero.rect import ZRect


def _rounded(pos: tuple) -> tuple[int, int]:
    x, y = pos
    return round(x), round(y)


class SurfacePainter:
    def __init__(self, screen: "Screen") -> None:
        self._screen_ = screen

    def line(self, start: tuple, end: tuple, color: object, width: int = 1) -> None:
        surface, (x, y) = self._screen_.surface, end
        surface._mark_(end, x, y)
        pygame.draw._segment(surface, color, _rounded(start), _rounded(end), width)

    def circle(self, pos: tuple, radius: float, color: object, width: int = 1) -> None:
        surface, (x, y), radius = self._screen_.surface, pos, int(radius)
        if radius > 0:
            surface._mark_(pos, x, y)
            left, top = round(x) - radius, round(y) - radius
            pygame.draw._oval(surface, color, left, top, 2 * radius, 2 * radius, width)

    def filled_circle(self, pos: tuple, radius: float, color: object) -> None:
        self.circle(pos, radius, color, 0)

    def polygon(self, points: list, color: object, width: int = 1) -> None:
        pygame.draw.polygon(self._screen_.surface, color, [_rounded(point) for point in points], width)

    def filled_polygon(self, points: list, color: object) -> None:
        self.polygon(points, color, 0)

    def rect(self, rect: pygame.Rect, color: object, width: int = 1) -> None:
        if not isinstance(rect, (pygame.Rect, ZRect)):
            raise TypeError(f"screen.draw.{'rect' if width else 'filled_rect'}() requires a rect to draw")
        pygame.draw.rect(self._screen_.surface, color, rect, width)

    def filled_rect(self, rect: pygame.Rect, color: object) -> None:
        self.rect(rect, color, 0)

    def text(self, *args: object, **options: object) -> None:
        ptext.draw(*args, surf=self._screen_.surface, **options)

    def textbox(self, *args: object, **options: object) -> None:
        ptext.drawbox(*args, surf=self._screen_.surface, **options)


class Screen:
    def __init__(self, surface: pygame.Surface) -> None:
        self.surface, self.draw = surface, SurfacePainter(self)

    @property
    def width(self) -> int:
        return self.surface.get_width()

    @property
    def height(self) -> int:
        return self.surface.get_height()

    def bounds(self) -> ZRect:
        return ZRect(0, 0, self.width, self.height)

    def clear(self) -> None:
        self.fill((0, 0, 0))

    def fill(self, color: object, gcolor: object = None) -> None:
        self.surface.fill(color)
        if gcolor is not None:
            # Two pixels are stretched until their centres are on the top and bottom edges.
            strip, (width, height) = pygame.Surface((1, 2)), self.surface.get_size()
            strip.set_at((0, 0), color)
            strip.set_at((0, 1), gcolor)
            _screen.mode("alpha", self.surface._clip_, True)
            _screen.blit(self.surface._picture_, strip._picture_, 0, -height / 2, 255, None,
                         (width, 0, 0, height))
            _screen.mode()

    def blit(self, image: str | pygame.Surface, pos: tuple) -> None:
        self.surface.blit(images.load(image) if isinstance(image, str) else image, pos)
