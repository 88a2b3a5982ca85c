"""Lays out text, with its outline and its shadow, on a surface of its own."""
from math import ceil, hypot
from typing import Callable
import pygame
from pgzero import game
from pgzero.loaders import fonts

DEFAULT_FONT_NAME = None
DEFAULT_FONT_SIZE = 24
DEFAULT_COLOR = "white"

# The keywords that place text, each with how far across and down the text its point is.
_POINTS = {"topleft": (0, 0), "midtop": (0.5, 0), "topright": (1, 0), "midleft": (0, 0.5),
           "center": (0.5, 0.5), "midright": (1, 0.5), "bottomleft": (0, 1), "midbottom": (0.5, 1),
           "bottomright": (1, 1)}
_EDGES = {"left": (0, 0), "centerx": (0, 0.5), "right": (0, 1), "top": (1, 0), "centery": (1, 0.5),
          "bottom": (1, 1)}
_ALIGNMENTS = {None: 0, "left": 0, "center": 0.5, "right": 1}
# How much `_kept` holds, in pixels, and the least that a result counts for. Text may change in each frame.
_MOST_KEPT, _LEAST_COST = 1_000_000, 4000

_fonts = {}
_results = {}
_cost = 0


def _kept(function: Callable, *args: object, **options: object) -> object:
    """Calls a function, unless it was lately called with the same arguments."""
    global _cost
    key = f"{function.__name__}{args}{options}"
    if key not in _results:
        if _cost > _MOST_KEPT:
            _results.clear()
            _cost = 0
        result = _results[key] = function(*args, **options)
        _cost += max(_LEAST_COST, result.get_width() * result.get_height() if function is getsurf else 0)
    return _results[key]


def getfont(fontname: str | None = None, fontsize: float | None = None, sysfontname: str | None = None,
            bold: bool | None = None, italic: bool | None = None,
            underline: bool | None = None) -> pygame.font.Font:
    name, size = fontname or DEFAULT_FONT_NAME, round(DEFAULT_FONT_SIZE if fontsize is None else fontsize)
    key = name, size, sysfontname, bold, italic, underline
    if key not in _fonts:
        font = (pygame.font.SysFont(sysfontname, size) if sysfontname
                else pygame.font.Font(name and fonts.load(name), size))
        font.bold, font.italic, font.underline = bool(bold), bool(italic), bool(underline)
        _fonts[key] = font
    return _fonts[key]


def _lines(text: str, font: pygame.font.Font, width: float | None) -> list[str]:
    if not isinstance(text, str):
        raise TypeError(f"text must be a str, not {type(text).__name__!r}")
    lines = []
    for paragraph in text.replace("\t", "    ").split("\n"):
        line, *words = paragraph.rstrip(" ").split(" ")
        for word in words:
            if width is not None and word and line.strip() and font.size(line + " " + word)[0] > width:
                lines.append(line.rstrip(" "))
                line = word
            else:
                line += " " + word
        lines.append(line)
    return lines


def _layout(lines: list[str], font: pygame.font.Font, lineheight: float | None) -> tuple[int, int, float]:
    """The width and height of the text, and the distance from one line to the next."""
    step = font.get_linesize() * (lineheight or 1)
    return max(font.size(line)[0] for line in lines), round(step * (len(lines) - 1)) + font.get_height(), step


def _shade(line: pygame.Surface, font: pygame.font.Font, top: object, bottom: object) -> None:
    """Colours a line of white text, from one colour at the top of its letters to another at their foot."""
    top, bottom = pygame.Color(top), pygame.Color(bottom)
    for y in range(line.get_height()):
        share = max(0, min(2 * y / font.get_ascent() - 1, 1))
        line.fill(top.lerp(bottom, share), (0, y, line.get_width(), 1), pygame.BLEND_RGB_MULT)


def getsurf(text: str, fontname: str | None = None, fontsize: float | None = None,
            sysfontname: str | None = None, bold: bool | None = None, italic: bool | None = None,
            underline: bool | None = None, width: float | None = None, widthem: float | None = None,
            strip: bool | None = None, color: object = None, background: object = None,
            antialias: bool = True, ocolor: object = None, owidth: float | None = None, scolor: object = None,
            shadow: tuple | None = None, gcolor: object = None, alpha: float = 1.0,
            align: str | float | None = None, lineheight: float | None = None,
            cache: bool = True) -> pygame.Surface:
    font = getfont(fontname, fontsize, sysfontname, bold, italic, underline)
    size = DEFAULT_FONT_SIZE if fontsize is None else fontsize
    lines = _lines(text, font, widthem * size if widthem else width)
    color = DEFAULT_COLOR if color is None else color
    if len(lines) == 1 and alpha >= 1 and not (owidth or shadow or gcolor):
        return font.render(lines[0], antialias, color, background)
    across, down, step = _layout(lines, font, lineheight)
    # An outline is measured in 24ths of the font's size, and a shadow in 18ths.
    rim = ceil((owidth or 0) * size / 24)
    dx, dy = [ceil(part * size / 18) for part in shadow or (0, 0)]
    surface = pygame.Surface((across + 2 * rim + abs(dx), down + 2 * rim + abs(dy)), pygame.SRCALPHA)
    ring = [(x, y) for x in range(-rim, rim + 1) for y in range(-rim, rim + 1) if round(hypot(x, y)) == rim]
    is_hollow = pygame.Color(color).a == 0

    def stamp(colour: object, offsets: list[tuple], lower: object = None, blend: int = 0) -> None:
        for number, line in enumerate(lines):
            letters = font.render(line, antialias, "white" if lower else pygame.Color(colour)[:3])
            if lower:
                _shade(letters, font, colour, lower)
            left = rim - min(dx, 0) + round(_ALIGNMENTS.get(align, align) * (across - letters.get_width()))
            top = rim - min(dy, 0) + round(number * step)
            for x, y in offsets:
                surface.blit(letters, (left + x, top + y), None, blend)

    if background is not None:
        surface.fill(background)
    if shadow:
        stamp(scolor or "black", [(x + dx, y + dy) for x, y in ring])
    if rim:
        stamp(ocolor or "black", ring)
    stamp(color, [(0, 0)], gcolor, pygame.BLEND_RGBA_SUB if is_hollow else 0)
    if alpha < 1:
        surface.set_alpha(int(255 * max(round(alpha * 16), 0) / 16))
    return surface


def draw(text: str, pos: tuple | None = None, anchor: tuple | None = None, angle: float = 0,
         surf: object = (), **options: object) -> tuple[pygame.Surface, tuple[int, int]]:
    place, share = list(pos or (None, None)), list(anchor or (0, 0))
    for name in list(options):
        if name in _POINTS and (point := options.pop(name)) is not None:
            place, share = list(point), list(_POINTS[name])
        elif name in _EDGES and (edge := options.pop(name)) is not None:
            axis, part = _EDGES[name]
            place[axis], share[axis] = edge, part
    x, y = place[:2]
    if x is None or y is None:
        raise ValueError(f"Unable to determine {'horizontal' if x is None else 'vertical'} position")
    if options.get("align") is None:
        options["align"] = share[0]
    surface = _kept(getsurf, text, **options)
    width, height = surface.get_size()
    dx, dy = share[0] * width, share[1] * height
    if angle := round(angle / 3) * 3 % 360:
        surface = pygame.transform.rotate(surface, angle)
        middle = pygame.Vector2(dx - width / 2, dy - height / 2).rotate(-angle)
        dx, dy = middle.x + surface.get_width() / 2, middle.y + surface.get_height() / 2
    corner = round(x - dx), round(y - dy)
    if surf is not None:
        (game.screen if surf == () else surf).blit(surface, corner)
    return surface, corner


def _largest_size(text: str, width: int, height: int, lineheight: float | None, **style: object) -> int:
    fits, too_big = 1, 257
    while too_big - fits > 1:
        size = (fits + too_big) // 2
        font = getfont(fontsize=size, **style)
        across, down, _ = _layout(_lines(text, font, width), font, lineheight)
        fits, too_big = (size, too_big) if across <= width and down <= height else (fits, size)
    return fits


def drawbox(text: str, rect: object, anchor: tuple | None = None, **options: object) -> tuple:
    box, anchor = pygame.Rect(rect), anchor or (0.5, 0.5)
    style = {name: options.get(name) for name in ("lineheight", "fontname", "sysfontname", "bold", "italic")}
    return draw(text, (box.x + anchor[0] * box.w, box.y + anchor[1] * box.h), anchor, width=box.w,
                fontsize=_kept(_largest_size, text, box.w, box.h, **style), **options)
