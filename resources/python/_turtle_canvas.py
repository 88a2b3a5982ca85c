"""The turtles' window and what they have drawn on it.

The window can only add a shape on top of the others. Drawings are therefore also kept here, in turtle units,
to be painted again above a fill or a new background picture, or in a window of another size.
"""
import _asking
import _screen
from _colours import NAMED

# Tk takes these colours from the web's list, where X11's has others or none.
_WEB_COLOURS = {"green": (0, 128, 0), "gray": (128, 128, 128), "grey": (128, 128, 128), "maroon": (128, 0, 0),
                "purple": (128, 0, 128), "rebeccapurple": (102, 51, 153)}
# A font's em in pixels for each point. It is under 4/3 because the built-in font is wider than Arial.
_PIXELS_PER_POINT = 1.2
_ALIGNMENTS = {"left": 0, "center": 0.5, "right": 1}

size = (0, 0)
x_scale = y_scale = 1.0
labels = []
_origin_x = _origin_y = 0
_centre = (0, 0)
_drawings = []
_fonts = {}
_layer = 0
_question = ""


class TurtleGraphicsError(Exception):
    pass


def rgba(colour: str) -> tuple | None:
    """The colour that Tk gives this name. The empty name is clear, which is None."""
    digits = colour[1:].lower()
    if colour[:1] == "#" and len(digits) in (3, 6, 9, 12) and not digits.strip("0123456789abcdef"):
        step = len(digits) // 3
        return (*[int((digits[i:i + step] * 2)[:2], 16) for i in (0, step, 2 * step)], 255)
    name = colour.lower().replace(" ", "")
    found = _WEB_COLOURS.get(name) or NAMED.get(name)
    if colour and not found:
        raise TurtleGraphicsError(f"bad color string: {colour}")
    return (*found, 255) if colour else None


def to_pixels(x: float, y: float) -> tuple:
    return _origin_x + x * x_scale, _origin_y - y * y_scale


def to_units(x: float, y: float) -> tuple:
    return (x + 0.5 - _origin_x) / x_scale, (_origin_y - y - 0.5) / y_scale


def next_layer() -> int:
    """A number above that of all that has been drawn."""
    global _layer
    _layer += 1
    return _layer


def keep_shapes(kept: bool) -> None:
    _screen.mode("alpha", None, True, kept)


def _ask(text: str) -> None:
    global _question
    _question = text


_asking.show = _ask


def paint_question() -> None:
    """Writes what the program is asking across the foot of the window."""
    if _question:
        font, (width, height) = _screen.font(None, 20), _screen.size(None)
        _screen.rectangle(None, (35, 42, 54, 255), 0, height - 44, width, 44)
        left = min(12, width - 12 - _screen.width(font, _question))
        _screen.text(None, (255, 255, 255, 255), font, _question.replace("\n", " "), left, height - 34)


def set_paper(colour: tuple | None) -> None:
    _screen.background(colour or (255, 255, 255, 255))


def set_backdrop(picture: object) -> None:
    _backdrop.picture = picture
    resize(*size)


def set_view(x_pixels: float, y_pixels: float, centre: tuple) -> None:
    """Sets the pixels in a unit along each axis, and the point that is in the middle of the window."""
    global x_scale, y_scale, _centre
    x_scale, y_scale, _centre = x_pixels, y_pixels, centre
    resize(*size)


def resize(width: int, height: int) -> None:
    global size, _origin_x, _origin_y
    size = (width, height)
    # The origin is in the middle of a pixel, so that thin lines at whole coordinates are sharp.
    _origin_x = width // 2 + 0.5 - round(_centre[0] * x_scale)
    _origin_y = height // 2 + 0.5 + round(_centre[1] * y_scale)
    _screen.open(width, height)
    keep_shapes(True)
    stamps = [stamp for drawing in _drawings for stamp in drawing.stamps.values()]
    for owner in [_backdrop] + [drawing.owner for drawing in _drawings] + [stamp[1] for stamp in stamps]:
        _screen.erase(owner)
    _backdrop.paint(_backdrop)
    paint(stamps + [item for drawing in _drawings for item in drawing.items])


def clear() -> None:
    for drawing in _drawings:
        drawing.clear()


def paint(items: list) -> None:
    """An item has its layer, its owner, the function that paints it, and that function's other arguments."""
    for _, owner, painter, arguments in sorted(items, key=lambda item: item[0]):
        painter(owner, *arguments)


def _paint_line(owner: object, ink: tuple, width: float, path: list) -> None:
    _screen.mark(owner, path[-2], path[-1])
    _screen.line(None, ink, [to_pixels(path[i], path[i + 1]) for i in range(0, len(path), 2)], width)


def _paint_dot(owner: object, ink: tuple, width: float, x: float, y: float) -> None:
    across, down = to_pixels(x, y)
    _screen.mark(owner, x, y)
    _screen.ellipse(None, ink, across - width / 2, down - width / 2, width, width)


def _paint_fill(owner: object, ink: tuple, path: list) -> None:
    _screen.mark(owner, *path[-1])
    _screen.polygon(None, ink, [to_pixels(x, y) for x, y in path])


def _paint_text(owner: object, ink: tuple, x: float, y: float, font: int, lines: list, shift: float) -> None:
    across, down = to_pixels(x, y)
    height = _screen.metrics(font)[0]
    for row, line in enumerate(lines, -len(lines)):
        _screen.mark(owner, x, y)
        _screen.text(None, ink, font, line, round(across - shift - 1), round(down + row * height))


def _font_of(description: object) -> int:
    """Only the size is used. As in Tk, a negative one is in pixels."""
    words = description.split() if isinstance(description, str) else description
    sizes = [word for word in words[1:] if str(word).lstrip("-").isdigit()] if isinstance(
        words, (list, tuple)) else []
    points = int(sizes[0]) if sizes and int(sizes[0]) else 12
    if points not in _fonts:
        pixels = points if points > 0 else -points * 0.75
        _fonts[points] = _screen.font(None, round(pixels * _PIXELS_PER_POINT))
    return _fonts[points]


class Figure:
    """A turtle's shape at one place: a picture, or polygons with their fills, outlines and line widths.

    The polygons' corners are in pixels from that place.
    """

    def __init__(self, picture: object, polygons: list) -> None:
        self.picture, self.polygons = picture, polygons
        self.x = self.y = 0
        self.across = self.down = self.placed = None

    def paint(self, owner: object) -> None:
        across, down = to_pixels(self.x, self.y)
        if self.picture is not None:
            width, height = _screen.size(self.picture)
            _screen.mark(owner, self.x, self.y)
            _screen.blit(None, self.picture, across // 1 - width // 2, down // 1 - height // 2)
        # Most turtles in a game stand still, so their corners on the window are kept.
        if across != self.across or down != self.down:
            self.across, self.down = across, down
            self.placed = [([(across + x, down + y) for x, y in corners], fill, outline, max(width, 1))
                           for corners, fill, outline, width in self.polygons]
        for points, fill, outline, width in self.placed:
            if fill:
                _screen.mark(owner, self.x, self.y)
                _screen.polygon(None, fill, points)
            if outline:
                _screen.mark(owner, self.x, self.y)
                _screen.polygon(None, outline, points, width)

    def holds(self, x: float, y: float) -> bool:
        x, y = (x - self.x) * x_scale, (self.y - y) * y_scale
        if self.picture is not None:
            width, height = _screen.size(self.picture)
            return abs(x) <= width / 2 and abs(y) <= height / 2
        for corners, *_ in self.polygons:
            crossings = [1 for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1])
                         if (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)]
            if len(crossings) % 2:
                return True
        return False

    def repaint_labels(self, layer: int) -> None:
        """Brings the text that was written on this figure since that layer back in front of it."""
        if labels and labels[-1][0] > layer:
            paint([label for label in labels
                   if label[0] > layer and self.holds(label[3][1], label[3][2] + 5 / y_scale)])


class Drawing:
    """All that one turtle has drawn. A stamp is the owner of its own shapes, so that it can go alone."""

    def __init__(self, owner: object, joins_lines: bool) -> None:
        self.owner, self.joins_lines = owner, joins_lines
        self.items, self.stamps = [], {}
        self.open_line = None
        _drawings.append(self)

    def add(self, painter: object, *arguments: object) -> None:
        self.open_line = None
        if arguments[0]:
            self.items.append((next_layer(), self.owner, painter, arguments))
            painter(self.owner, *arguments)

    def line(self, ink: tuple | None, width: float, from_x: float, from_y: float, x: float, y: float) -> None:
        """A line that goes on from the last is added to its item, which takes a tenth of the memory."""
        last = self.open_line
        if x == from_x and y == from_y:
            self.add(_paint_dot, ink, max(width, 1), x, y)
        elif last and last[0] is ink and last[1] == width and last[2][-2] == from_x and last[2][-1] == from_y:
            last[2].extend((x, y))
            _screen.mark(self.owner, x, y)
            _screen.line(None, ink, (to_pixels(from_x, from_y), to_pixels(x, y)), max(width, 1))
        else:
            self.add(_paint_line, ink, max(width, 1), [from_x, from_y, x, y])
            if ink and self.joins_lines:
                self.open_line = (ink, width, self.items[-1][3][2])

    def text(self, ink: tuple | None, x: float, y: float, text: str, align: str, font: object) -> float:
        """Gives the x at which the text ends."""
        font, lines = _font_of(font), text.expandtabs().split("\n")
        width = max([_screen.width(font, line) for line in lines])
        shift = width * _ALIGNMENTS[align]
        self.add(_paint_text, ink, x, y, font, lines, shift)
        if ink:
            labels.append(self.items[-1])
        return x + (width - shift) / x_scale

    def begin_fill(self) -> int:
        self.open_line = None
        return next_layer()

    def fill(self, ink: tuple | None, path: list, layer: int) -> None:
        """The fill lies beneath what has been drawn since it was begun."""
        first = len(self.items)
        while first and self.items[first - 1][0] > layer:
            first -= 1
        if ink:
            self.open_line = None
            self.items.append((layer, self.owner, _paint_fill, (ink, path)))
            paint(self.items[first:] + [stamp for stamp in self.stamps.values() if stamp[0] > layer])

    def stamp(self, figure: Figure) -> int:
        number = next_layer()
        self.open_line = None
        self.stamps[number] = (number, figure, Figure.paint, (figure,))
        figure.paint(figure)
        return number

    def clear_stamp(self, number: int) -> None:
        if number in self.stamps:
            _screen.erase(self.stamps.pop(number)[1])

    def clear(self, kept: int = 0, layer: int = 0) -> None:
        """Takes away all but the first few items, and the stamps above a layer."""
        for number in [number for number in self.stamps if number > layer]:
            self.clear_stamp(number)
        if len(self.items) > kept:
            gone = {item[0] for item in self.items[kept:] if item[2] is _paint_text}
            if gone:
                labels[:] = [label for label in labels if label[0] not in gone]
            del self.items[kept:]
            self.open_line = None
            _screen.erase(self.owner)
            paint(self.items)


_backdrop = Figure(None, [])
