"""Text. Bitstream Vera Sans stands in for every font that is not in the program's folder."""
from os.path import _located, exists
import _screen
from pygame.base import Partial, agree, ignore
from pygame.color import rgba
from pygame.surface import CLEAR, Surface, surface_of

_DEFAULT = "freesansbold.ttf"
# pygame draws its own font at this part of the size that is asked for.
_DEFAULT_SCALE = 0.6875
# Vera's size for text of the same width, and the font's height, ascent and line spacing, all in ems.
_LIKE_DEFAULT = 0.96, 1, 0.8, 1.1
_LIKE_ARIAL = 0.88, 1.15, 0.91, 1.15
_LIKE_COURIER = 1, 1.14, 0.87, 1.14

init = quit = ignore
get_init = agree


class Font(Partial):
    _lacks_ = "metrics"
    bold = italic = underline = _is_heavy_ = False

    def __init__(self, name: object = None, size: int = 20) -> None:
        if not isinstance(size, int):
            raise TypeError(f"'{type(size).__name__}' object cannot be interpreted as an integer")
        if name is None or name == _DEFAULT and not exists(name):
            self._imitate_(_LIKE_DEFAULT, int(size * _DEFAULT_SCALE) if name is None else size)
            self._is_heavy_ = True
        elif isinstance(name, _Installed):
            self._imitate_(name.shape, size)
            self._is_heavy_ = name.is_bold
        elif exists(name):
            self._font_ = _screen.font(_located(name), max(size, 1))
            self._height_, self._ascent_, _ = _screen.metrics(self._font_)
            self._spacing_ = self._height_
        else:
            raise FileNotFoundError(f"[Errno 2] No such file or directory: '{name}'")

    def _imitate_(self, shape: tuple, size: int) -> None:
        width, height, ascent, spacing = [max(size, 1) * part for part in shape]
        self._font_ = _screen.font(None, max(1, round(width)))
        self._height_, self._ascent_, self._spacing_ = round(height), int(ascent + 0.99), int(spacing + 0.99)

    def size(self, text: str) -> tuple:
        if not isinstance(text, str):
            raise TypeError("text must be a unicode or bytes")
        return _screen.width(self._font_, text), self._height_

    def render(self, text: str | None, antialias: bool, color: object, background: object = None) -> Surface:
        text = "" if text is None else text
        width, height = self.size(text)
        colour = *rgba(color)[:3], 255
        paper = CLEAR if background is None else (*rgba(background)[:3], 255)
        picture = _screen.picture(width, height, paper)
        top = self._ascent_ - _screen.metrics(self._font_)[1]
        # Bold text is struck again, a pixel to the left each time.
        for shift in range(1 + (height + 4) // 18 if self.bold or self._is_heavy_ else 1):
            _screen.text(picture, colour, self._font_, text, -shift, top)
        if self.underline:
            _screen.rectangle(picture, colour, 0, self._ascent_ + 1, width, 1 + height // 24)
        if self.italic:
            _screen.skip("pygame.font.Font.italic")
        return surface_of(picture, background is None)

    def get_height(self) -> int:
        return self._height_

    def get_linesize(self) -> int:
        return self._spacing_

    def get_ascent(self) -> int:
        return self._ascent_

    def get_descent(self) -> int:
        return self._ascent_ - self._height_

    def set_bold(self, value: bool) -> None:
        self.bold = bool(value)

    def set_italic(self, value: bool) -> None:
        self.italic = bool(value)

    def set_underline(self, value: bool) -> None:
        self.underline = bool(value)

    def get_bold(self) -> bool:
        return self.bold

    def get_italic(self) -> bool:
        return self.italic

    def get_underline(self) -> bool:
        return self.underline


class _Installed:
    """Stands for the path of a font that a usual computer has."""

    def __init__(self, name: object, is_bold: bool) -> None:
        self.name, self.is_bold = str(name).lower(), is_bold
        is_fixed = any(word in self.name for word in ("mono", "courier", "consol"))
        self.shape = _LIKE_COURIER if is_fixed else _LIKE_ARIAL

    def __repr__(self) -> str:
        return self.name + ".ttf"


def match_font(name: object, bold: bool = False, italic: bool = False) -> _Installed | None:
    # Programs often give these, or a file's name. No font has such a name, so pygame falls back on its own.
    is_unknown = not name or "." in str(name) or name in ("None", "comicsans", "freesansbold")
    return None if is_unknown else _Installed(name, bold)


def SysFont(name: object, size: int, bold: bool = False, italic: bool = False) -> Font:
    font = Font(match_font(name), size)
    font.bold, font.italic = bool(bold), bool(italic)
    return font


def get_default_font() -> str:
    return _DEFAULT


def get_fonts() -> list:
    return ["bitstreamverasans"]


FontType = Font
