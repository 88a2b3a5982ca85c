"""Shapes that blend with what lies beneath them. Those that pygame smooths have hard edges here."""
import math
import _screen
from pygame.rect import sides
from pygame.surface import Surface


def _draw(surface: Surface, shape: object, color: object, where: tuple | list, line: int = 0) -> None:
    surface._paint_(shape, color, where, line, "alpha")


def _centres(points: object) -> list:
    return [(int(x) + 0.5, int(y) + 0.5) for x, y in points]


def pixel(surface: Surface, x: int, y: int, color: object) -> None:
    box(surface, (x, y, 1, 1), color)


def line(surface: Surface, x1: int, y1: int, x2: int, y2: int, color: object) -> None:
    _draw(surface, _screen.line, color, _centres([(x1, y1), (x2, y2)]), 1)


def hline(surface: Surface, x1: int, x2: int, y: int, color: object) -> None:
    box(surface, (min(x1, x2), y, abs(x2 - x1) + 1, 1), color)


def vline(surface: Surface, x: int, y1: int, y2: int, color: object) -> None:
    box(surface, (x, min(y1, y2), 1, abs(y2 - y1) + 1), color)


def box(surface: Surface, rect: object, color: object) -> None:
    _draw(surface, _screen.rectangle, color, sides(rect))


def rectangle(surface: Surface, rect: object, color: object) -> None:
    x, y, w, h = sides(rect)
    _draw(surface, _screen.rectangle, color, (x + 0.5, y + 0.5, w - 1, h - 1), 1)


def ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: object) -> None:
    _draw(surface, _screen.ellipse, color, (x - rx + 0.5, y - ry + 0.5, 2 * rx, 2 * ry), 1)


def filled_ellipse(surface: Surface, x: int, y: int, rx: int, ry: int, color: object) -> None:
    _draw(surface, _screen.ellipse, color, (x - rx, y - ry, 2 * rx + 1, 2 * ry + 1))


def circle(surface: Surface, x: int, y: int, r: int, color: object) -> None:
    ellipse(surface, x, y, r, r, color)


def filled_circle(surface: Surface, x: int, y: int, r: int, color: object) -> None:
    filled_ellipse(surface, x, y, r, r, color)


def _arc(x: int, y: int, r: int, start: int, stop: int) -> list:
    """The angles are in degrees, clockwise."""
    angles = [math.radians(start + step) for step in range((stop - start) % 360 + 1)]
    return [(x + 0.5 + r * math.cos(angle), y + 0.5 + r * math.sin(angle)) for angle in angles]


def arc(surface: Surface, x: int, y: int, r: int, start_angle: int, stop_angle: int, color: object) -> None:
    _draw(surface, _screen.line, color, _arc(x, y, r, start_angle, stop_angle), 1)


def pie(surface: Surface, x: int, y: int, r: int, start_angle: int, stop_angle: int, color: object) -> None:
    polygon(surface, [(x, y)] + _arc(x, y, r, start_angle, stop_angle), color)


def polygon(surface: Surface, points: object, color: object) -> None:
    _draw(surface, _screen.polygon, color, _centres(points), 1)


def filled_polygon(surface: Surface, points: object, color: object) -> None:
    _draw(surface, _screen.polygon, color, _centres(points))


def trigon(surface: Surface, *args: object) -> None:
    polygon(surface, zip(args[0:6:2], args[1:6:2]), args[6])


def filled_trigon(surface: Surface, *args: object) -> None:
    filled_polygon(surface, zip(args[0:6:2], args[1:6:2]), args[6])


aacircle, aaellipse, aapolygon, aatrigon = circle, ellipse, polygon, trigon
