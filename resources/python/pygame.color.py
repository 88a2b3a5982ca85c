"""Colours. `rgba` reads all that pygame takes for one."""
import pygame

_INVALID = "invalid color argument"

_used_names: dict = {}


def _from_text(text: str) -> tuple:
    if text.startswith(("#", "0x")):
        digits = text.removeprefix("#").removeprefix("0x")
        if len(digits) in (6, 8) and not digits.lower().strip("0123456789abcdef"):
            return _from_number(int((digits + "ff")[:8], 16))
    else:
        from _colours import NAMED
        named = NAMED.get(text.replace(" ", "").lower())
        if named:
            _used_names[text] = named
            return named
    raise ValueError("invalid color name")


def _from_number(number: int) -> tuple:
    return number >> 24 & 255, number >> 16 & 255, number >> 8 & 255, number & 255


def _channel(value: object) -> int:
    if isinstance(value, int) and 0 <= value <= 255:
        return value
    if isinstance(value, float) and -1 < value < 256:
        return int(value)
    raise ValueError(_INVALID)


def rgba(value: object) -> tuple:
    """Red, green, blue and alpha, each from 0 to 255. A number is a pixel, with its alpha first."""
    if not isinstance(value, tuple):
        if isinstance(value, Color):
            return value.r, value.g, value.b, value.a
        if isinstance(value, str):
            return _used_names.get(value) or _from_text(value)
        if isinstance(value, int):
            return _from_number(value << 8 | value >> 24 & 255)
        if not hasattr(value, "__len__"):
            raise ValueError(_INVALID)
    count = len(value)
    if count == 1:
        return rgba(value[0])
    if count != 3 and count != 4:
        raise ValueError(_INVALID)
    alpha = 255 if count == 3 else _channel(value[3])
    return _channel(value[0]), _channel(value[1]), _channel(value[2]), alpha


def _by_channel(operation: object) -> object:
    def method(self: "Color", other: "Color") -> "Color":
        if not isinstance(other, Color):
            return NotImplemented
        return Color([max(0, min(operation(a, b), 255)) for a, b in zip(rgba(self), rgba(other))])
    return method


class Color:
    __hash__ = None
    _length_ = 4

    def __init__(self, *args: object) -> None:
        self.update(*args)

    def update(self, *args: object) -> None:
        for part in args if len(args) > 1 else ():
            if not isinstance(part, int):
                raise ValueError(_INVALID)
        is_number = len(args) == 1 and isinstance(args[0], int)
        for name, part in zip("rgba", _from_number(args[0]) if is_number else rgba(args)):
            object.__setattr__(self, name, part)

    def __setattr__(self, name: str, value: object) -> None:
        if name in ("r", "g", "b", "a"):
            if not isinstance(value, int):
                raise TypeError("invalid color argument")
            if not 0 <= value <= 255:
                raise ValueError("color exceeds allowed range")
        object.__setattr__(self, name, value)

    def __len__(self) -> int:
        return self._length_

    def __iter__(self) -> object:
        return iter(self[:])

    def __getitem__(self, index: int | slice) -> int | tuple:
        return rgba(self)[:self._length_][index]

    def __setitem__(self, index: int, value: int) -> None:
        setattr(self, "rgba"[index], value)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (Color, tuple)):
            return NotImplemented
        try:
            return rgba(self) == rgba(other)
        except ValueError:
            return False

    def __repr__(self) -> str:
        return repr(rgba(self))

    def __int__(self) -> int:
        return self.r << 24 | self.g << 16 | self.b << 8 | self.a

    def __invert__(self) -> "Color":
        return Color([255 - part for part in rgba(self)])

    __add__ = _by_channel(lambda a, b: a + b)
    __sub__ = _by_channel(lambda a, b: a - b)
    __mul__ = _by_channel(lambda a, b: a * b)
    __floordiv__ = _by_channel(lambda a, b: b and a // b)
    __mod__ = _by_channel(lambda a, b: b and a % b)

    def set_length(self, length: int) -> None:
        self._length_ = length

    def normalize(self) -> tuple:
        return tuple(part / 255 for part in rgba(self))

    def lerp(self, color: object, amount: float) -> "Color":
        if not 0 <= amount <= 1:
            raise ValueError("Argument 2 must be in range [0, 1]")
        return Color([a * (1 - amount) + b * amount + 0.5 for a, b in zip(rgba(self), Color(color))])

    def correct_gamma(self, gamma: float) -> "Color":
        return Color([min(part ** gamma, 1) * 255 + 0.5 for part in self.normalize()])

    def _hue_(self) -> tuple:
        """The hue in degrees, and the least and the greatest channel, from 0 to 1."""
        r, g, b, _ = self.normalize()
        low, high = min(r, g, b), max(r, g, b)
        if low == high:
            return 0.0, low, high
        lead, start = (g - b, 0) if high == r else (b - r, 120) if high == g else (r - g, 240)
        return (60 * (lead / (high - low)) + start) % 360, low, high

    @property
    def hsva(self) -> tuple:
        hue, low, high = self._hue_()
        return hue, 100 * (high - low) / (high or 1), 100 * high, self.a / 255 * 100

    @hsva.setter
    def hsva(self, parts: tuple) -> None:
        hue, saturation, value, alpha = _fractions(parts, "HSVA")
        sixth = int(hue / 60)
        past = hue / 60 - sixth
        low, falling, rising = [value * (1 - saturation * part) for part in (1, past, 1 - past)]
        levels = [value, falling, low, low, rising, value]
        self.update([levels[(sixth - lag) % 6] * 255 for lag in (0, 2, 4)] + [alpha * 255])

    @property
    def hsla(self) -> tuple:
        hue, low, high = self._hue_()
        span = high + low if high + low <= 1 else 2 - high - low
        return hue, (high - low) / (span or 1) * 100, 50 * (high + low), self.a / 255 * 100

    @hsla.setter
    def hsla(self, parts: tuple) -> None:
        hue, saturation, light, alpha = _fractions(parts, "HSLA")
        high = light * (1 + saturation) if light < 0.5 else light + saturation - light * saturation
        low = 2 * light - high
        turns = [(hue / 360 + lead) % 1 for lead in (1 / 3, 0, -1 / 3)]
        levels = [low + (high - low) * 6 * turn if turn < 1 / 6 else high if turn < 1 / 2 else
                  low + (high - low) * 6 * max(0, 2 / 3 - turn) for turn in turns]
        self.update([level * 255 for level in levels] + [alpha * 255])


def _fractions(parts: tuple, model: str) -> tuple:
    """A hue in degrees, and three percentages as fractions. A missing alpha is 0."""
    hue, *rest = (*parts, 0)[:4]
    if len(rest) < 3 or not 0 <= hue <= 360 or min(rest) < 0 or max(rest) > 100:
        raise ValueError(f"invalid {model} value")
    return hue, rest[0] / 100, rest[1] / 100, rest[2] / 100


class _Names:
    """Stands for the dict of names, which is loaded only when it is used."""

    def __getattr__(self, name: str) -> object:
        return getattr(pygame.colordict.THECOLORS, name)

    def __getitem__(self, name: str) -> tuple:
        return pygame.colordict.THECOLORS[name]

    def __iter__(self) -> object:
        return iter(self.keys())

    def __len__(self) -> int:
        return len(self.keys())


THECOLORS = _Names()
