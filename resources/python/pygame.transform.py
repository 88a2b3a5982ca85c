"""Scaled, turned and mirrored copies of surfaces."""
import math
import _screen
from pygame.rect import pair, whole_pair
from pygame.surface import CLEAR, Surface, check_surface, surface_of


def _mapped(source: object, width: int, height: int, matrix: tuple, is_smooth: bool = False,
            padding: tuple = CLEAR) -> object:
    """A new picture, with the source's centre at its own."""
    picture = _screen.picture(width, height, padding)
    a, b, c, d = matrix
    w, h = _screen.size(source)
    _screen.mode("replace", None, is_smooth)
    x, y = (width - a * w - c * h) / 2, (height - b * w - d * h) / 2
    _screen.blit(picture, source, x, y, 255, None, matrix)
    _screen.mode()
    return picture


def _single(number: float) -> float:
    """pygame takes angles and scales as floats of 24 bits, which can change a size by a pixel."""
    fraction, exponent = math.frexp(number)
    return math.ldexp(round(fraction * 2**24), exponent - 24)


def _scaled(surface: Surface, size: object, into: Surface | None, is_smooth: bool) -> Surface:
    check_surface(surface)
    width, height = whole_pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise ValueError("Cannot scale to negative size")
    matrix = width / (surface._width_ or 1), 0, 0, height / (surface._height_ or 1)
    picture = _mapped(surface._pixels_(), width, height, matrix, is_smooth)
    if into is None:
        return surface_of(picture, surface._has_alpha_, surface)
    if into.get_size() != (width, height):
        raise ValueError("Destination surface not the given width or height.")
    into._put_(surface_of(picture, surface._has_alpha_), 0, 0, None, "replace")
    return into


def _times(surface: Surface, factor: object) -> tuple:
    x, y = (factor, factor) if isinstance(factor, (int, float)) else pair(factor)
    return surface.get_width() * x, surface.get_height() * y


def scale(surface: Surface, size: object, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, False)


def smoothscale(surface: Surface, size: object, dest_surface: Surface | None = None) -> Surface:
    return _scaled(surface, size, dest_surface, True)


def scale_by(surface: Surface, factor: object, dest_surface: Surface | None = None) -> Surface:
    return scale(surface, _times(surface, factor), dest_surface)


def smoothscale_by(surface: Surface, factor: object, dest_surface: Surface | None = None) -> Surface:
    return smoothscale(surface, _times(surface, factor), dest_surface)


def scale2x(surface: Surface, dest_surface: Surface | None = None) -> Surface:
    return scale_by(surface, 2, dest_surface)


def flip(surface: Surface, flip_x: bool, flip_y: bool) -> Surface:
    check_surface(surface)
    matrix = -1 if flip_x else 1, 0, 0, -1 if flip_y else 1
    return surface_of(_mapped(surface._pixels_(), *surface.get_size(), matrix), surface._has_alpha_, surface)


def rotate(surface: Surface, angle: float) -> Surface:
    check_surface(surface)
    w, h = surface.get_size()
    angle = _single(angle)
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    if angle % 90 == 0:
        cos, sin = round(cos), round(sin)
    padding = surface._key_ or (CLEAR if surface._has_alpha_ or not w * h else tuple(surface.get_at((0, 0))))
    picture = _mapped(surface._pixels_(), int(abs(cos * w) + abs(sin * h)), int(abs(sin * w) + abs(cos * h)),
                      (cos, -sin, sin, cos), False, padding)
    return surface_of(picture, surface._has_alpha_, surface)


def rotozoom(surface: Surface, angle: float, scale: float) -> Surface:
    check_surface(surface)
    w, h = surface.get_size()
    angle, scale = _single(angle), max(_single(scale), 0.001)
    cos, sin = scale * math.cos(math.radians(angle)), scale * math.sin(math.radians(angle))
    if abs(angle) > 0.001:
        width = 2 * max(1, math.ceil(abs(cos * (w // 2)) + abs(sin * (h // 2))))
        height = 2 * max(1, math.ceil(abs(sin * (w // 2)) + abs(cos * (h // 2))))
    else:
        width, height = max(1, int(w * scale)), max(1, int(h * scale))
    return surface_of(_mapped(surface._pixels_(), width, height, (cos, -sin, sin, cos), True), True)
