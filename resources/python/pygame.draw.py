"""Shapes, on the pixels that pygame gives them. Each function returns the rectangle that it touched."""
import math
import _screen
from pygame.rect import Rect, made, pair, sides, whole_pair
from pygame.surface import Surface, check_surface

# pygame's circles are smaller than true ones by about this many pixels of radius.
_SHRINKAGE = 0.25
# A longer path is drawn as one shape, though its slanting parts are then a little thicker than pygame's.
_MOST_SEGMENTS = 16


def _check(surface: Surface, width: int) -> None:
    check_surface(surface)
    if not isinstance(width, int):
        raise TypeError(f"'{type(width).__name__}' object cannot be interpreted as an integer")


def _mark(surface: Surface, rect: object, x: int, y: int) -> None:
    """A click plots the numbers that the program has, so they keep their fractions."""
    if not isinstance(rect, Rect) and hasattr(rect, "__len__") and len(rect) == 4:
        x, y = rect[0], rect[1]
    surface._mark_(rect, x, y)


def _points(points: object, least: int) -> list:
    whole = [whole_pair(point, "points must be number pairs") for point in points]
    if len(whole) < least:
        count = "more than 2" if least == 3 else "2 or more"
        raise ValueError(f"points argument must contain {count} points")
    return whole


def _centres(points: list) -> list:
    return [(x + 0.5, y + 0.5) for x, y in points]


def _around(surface: Surface, points: list) -> Rect:
    left, top = right, bottom = points[0]
    for x, y in points:
        left, right = x if x < left else left, x if x > right else right
        top, bottom = y if y < top else top, y if y > bottom else bottom
    touched = surface._touched_(left, top, right + 1 - left, bottom + 1 - top)
    return touched if touched.w else Rect(points[0], (0, 0))


def _round(x: float, y: float, radius: float, start: float, stop: float, squash: float = 1) -> list:
    """Points on an arc, anticlockwise between two angles in radians."""
    steps = int(abs(stop - start) * math.sqrt(abs(radius) + 1)) + 2
    angles = [start + (stop - start) * step / steps for step in range(steps + 1)]
    return [(x + radius * math.cos(angle), y - radius * squash * math.sin(angle)) for angle in angles]


def _rounded(surface: Surface, color: object, box: tuple, width: int, radii: list) -> None:
    """A rectangle with a radius for each corner, anticlockwise from the top right."""
    points = []
    for inset in (0, width) if width else (0,):
        x, y, w, h = box[0] + inset, box[1] + inset, box[2] - 2 * inset, box[3] - 2 * inset
        ring = []
        for quarter, radius in enumerate(radii):
            radius = max(0, min(radius - inset, w / 2, h / 2))
            ring += _round(x + radius if quarter in (1, 2) else x + w - radius,
                           y + radius if quarter < 2 else y + h - radius,
                           radius, quarter * math.pi / 2, (quarter + 1) * math.pi / 2)
        points += ring + ring[:1]
    surface._paint_(_screen.polygon, color, points)


def rect(surface: Surface, color: object, rect: object, width: int = 0, border_radius: int = 0,
         border_top_left_radius: int = -1, border_top_right_radius: int = -1,
         border_bottom_left_radius: int = -1, border_bottom_right_radius: int = -1) -> Rect:
    _check(surface, width)
    x, y, w, h = sides(rect, int, "rect argument is invalid")
    if width < 0 or w <= 0 or h <= 0:
        return made(Rect, x, y, 0, 0)
    if 2 * width >= w or 2 * width >= h:
        width = 0
    _mark(surface, rect, x, y)
    radii = (border_top_right_radius, border_top_left_radius, border_bottom_left_radius,
             border_bottom_right_radius)
    if border_radius > 0 or radii[0] > 0 or radii[1] > 0 or radii[2] > 0 or radii[3] > 0:
        _rounded(surface, color, (x, y, w, h), width, [border_radius if own < 0 else own for own in radii])
    elif width:
        surface._paint_(_screen.rectangle, color, (x + width / 2, y + width / 2, w - width, h - width), width)
    else:
        surface._paint_(_screen.rectangle, color, (x, y, w, h))
    return surface._touched_(x, y, w, h)


def _oval(surface: Surface, color: object, x: int, y: int, w: int, h: int, width: int) -> Rect:
    if 2 * width >= w or 2 * width >= h:
        width = 0
    inset = width / 2 + (_SHRINKAGE if w > 2 and h > 2 else 0)
    surface._paint_(_screen.ellipse, color, (x + inset, y + inset, w - 2 * inset, h - 2 * inset), width)
    return surface._touched_(x, y, w, h)


def circle(surface: Surface, color: object, center: object, radius: float, width: int = 0,
           draw_top_right: bool = False, draw_top_left: bool = False, draw_bottom_left: bool = False,
           draw_bottom_right: bool = False) -> Rect:
    _check(surface, width)
    exact_x, exact_y = pair(center, "center argument must be a pair of numbers")
    if not isinstance(radius, (int, float)):
        raise TypeError("radius argument must be a number")
    x, y, radius = int(exact_x), int(exact_y), int(radius)
    if radius < 1 or width < 0:
        return made(Rect, x, y, 0, 0)
    if not (draw_top_right or draw_top_left or draw_bottom_left or draw_bottom_right):
        surface._mark_(center, exact_x, exact_y)
        touched = _oval(surface, color, x - radius, y - radius, 2 * radius, 2 * radius, width)
        return touched if touched.w else made(Rect, x, y, 0, 0)
    corners = []
    for quarter, is_drawn in enumerate((draw_top_right, draw_top_left, draw_bottom_left, draw_bottom_right)):
        if is_drawn:
            _band(surface, color, x, y, radius, radius, quarter * math.pi / 2, (quarter + 1) * math.pi / 2,
                  width or radius)
            left, top = x - radius * (quarter in (1, 2)), y - radius * (quarter < 2)
            corners += [(left, top), (left + radius - 1, top + radius - 1)]
    return _around(surface, corners)


def ellipse(surface: Surface, color: object, rect: object, width: int = 0) -> Rect:
    _check(surface, width)
    x, y, w, h = sides(rect, int, "rect argument is invalid")
    if width < 0 or w == 0 or h == 0:
        return made(Rect, x, y, 0, 0)
    _mark(surface, rect, x, y)
    return _oval(surface, color, min(x, x + w), min(y, y + h), abs(w), abs(h), width)


def _band(surface: Surface, color: object, x: float, y: float, across: float, up: float, start: float,
          stop: float, width: int) -> list:
    """Fills a part of a ring inward from an ellipse with these two radii, and gives its outline."""
    inner = max(across - width, 1e-9)
    points = _round(x, y, across, start, stop, up / across) + \
        _round(x, y, inner, stop, start, max(up - width, 0) / inner)
    surface._paint_(_screen.polygon, color, points)
    return points


def arc(surface: Surface, color: object, rect: object, start_angle: float, stop_angle: float,
        width: int = 1) -> Rect:
    _check(surface, width)
    x, y, w, h = sides(rect, int, "rect argument is invalid")
    if stop_angle < start_angle:
        stop_angle += math.tau
    if width < 1 or w < 2 or h < 2 or stop_angle <= start_angle:
        return made(Rect, x, y, 0, 0)
    _mark(surface, rect, x, y)
    points = _band(surface, color, x + w // 2 + 0.5, y + h // 2 + 0.5, w // 2 + 0.4, h // 2 + 0.4,
                   start_angle, min(stop_angle, start_angle + math.tau), width)
    return _around(surface, _points(points, 2))


def _segment(surface: Surface, color: object, start: tuple, end: tuple, width: int) -> list:
    """Draws a line whose ends are upright or level, as pygame's are, and gives its outermost pixels."""
    (x1, y1), (x2, y2) = start, end
    is_steep = abs(x2 - x1) <= abs(y2 - y1)
    # The line runs along u, and its width is along v.
    u1, v1, u2, v2 = (y1, x1, y2, x2) if is_steep else (x1, y1, x2, y2)
    # Where it passes midway between two pixels, it takes the one nearer to its start.
    tie = 1e-3 if v1 > v2 else -1e-3
    if u1 > u2:
        u1, v1, u2, v2 = u2, v2, u1, v1
    before, after = (width - 1) // 2, width // 2 + 1
    overhang = (v2 - v1) / (u2 - u1 or 1) / 2
    first, last = v1 - overhang + tie, v2 + overhang + tie
    outline = [(u1, first - before), (u2 + 1, last - before), (u2 + 1, last + after), (u1, first + after)]
    surface._paint_(_screen.polygon, color, [(v, u) for u, v in outline] if is_steep else outline)
    corners = [(u1, min(v1, v2) - before), (u2, max(v1, v2) + after - 1)]
    return [(v, u) for u, v in corners] if is_steep else corners


def line(surface: Surface, color: object, start_pos: object, end_pos: object, width: int = 1) -> Rect:
    _check(surface, width)
    start = whole_pair(start_pos, "invalid start_pos argument")
    x, y = pair(end_pos, "invalid end_pos argument")
    if width < 1:
        return Rect(start, (0, 0))
    surface._mark_(end_pos, x, y)
    return _around(surface, [start] + _segment(surface, color, start, (int(x), int(y)), width))


def lines(surface: Surface, color: object, closed: bool, points: object, width: int = 1) -> Rect:
    _check(surface, width)
    path = _points(points, 2)
    if width < 1:
        return Rect(path[0], (0, 0))
    if closed:
        path.append(path[0])
    if width == 1 or len(path) > _MOST_SEGMENTS:
        surface._paint_(_screen.line, color, _centres(path), width)
        return _around(surface, path)
    corners = path[:1]
    for start, end in zip(path, path[1:]):
        corners += _segment(surface, color, start, end, width)
    return _around(surface, corners)


def polygon(surface: Surface, color: object, points: object, width: int = 0) -> Rect:
    _check(surface, width)
    if width:
        return lines(surface, color, True, points, width)
    corners = _points(points, 3)
    centres = _centres(corners)
    surface._paint_(_screen.polygon, color, centres)
    # pygame also fills the pixels that the edges pass through.
    surface._paint_(_screen.polygon, color, centres, 1)
    return _around(surface, corners)


def aaline(surface: Surface, color: object, start_pos: object, end_pos: object, blend: int = 1) -> Rect:
    return line(surface, color, start_pos, end_pos)


def aalines(surface: Surface, color: object, closed: bool, points: object, blend: int = 1) -> Rect:
    return lines(surface, color, closed, points)
