"""Complex numbers. Each sum is done in CPython's order, so that the last digits agree."""
import builtins
import math

import _screen


def _taking_numbers(method: object) -> object:
    return lambda self, other: (method(self, complex(other)) if isinstance(other, (int, float, complex))
                                else NotImplemented)


def _text(part: float, sign: str = "") -> str:
    return format(part, sign).removesuffix(".0")


class complex:
    def __init__(self, real: object = 0.0, imag: float = 0.0) -> None:
        if isinstance(real, str) or isinstance(imag, complex):
            _screen.refuse("complex() of a text or of two complex numbers")
        if isinstance(real, complex):
            real, imag = real.real, real.imag + imag if imag else real.imag
        self.real, self.imag = float(real), float(imag)

    def _divided_(self, other: "complex") -> "complex":
        if not other:
            raise ZeroDivisionError("complex division by zero")
        if abs(other.real) >= abs(other.imag):
            ratio = other.imag / other.real
            scale = other.real + other.imag * ratio
            return complex((self.real + self.imag * ratio) / scale, (self.imag - self.real * ratio) / scale)
        ratio = other.real / other.imag
        scale = other.real * ratio + other.imag
        return complex((self.real * ratio + self.imag) / scale, (self.imag * ratio - self.real) / scale)

    def _raised_(self, power: "complex") -> "complex":
        if not self and (power.imag or power.real < 0):
            raise ZeroDivisionError("0.0 to a negative or complex power")
        if not power.imag and power.real.is_integer() and abs(power.real) <= 100:
            result, square = complex(1), self
            for bit in bin(int(abs(power.real)))[:1:-1]:
                result, square = result * square if bit == "1" else result, square * square
            return result if power.real > 0 else 1 / result
        if not self:
            return complex()
        angle = math.atan2(self.imag, self.real)
        length, phase = abs(self) ** power.real, angle * power.real
        if power.imag:
            length, phase = length / math.exp(angle * power.imag), phase + power.imag * math.log(abs(self))
        return complex(length * math.cos(phase), length * math.sin(phase))

    __add__ = __radd__ = _taking_numbers(lambda a, b: complex(a.real + b.real, a.imag + b.imag))
    __sub__ = _taking_numbers(lambda a, b: complex(a.real - b.real, a.imag - b.imag))
    __rsub__ = _taking_numbers(lambda a, b: b - a)
    __mul__ = __rmul__ = _taking_numbers(
        lambda a, b: complex(a.real * b.real - a.imag * b.imag, a.real * b.imag + a.imag * b.real))
    __truediv__ = _taking_numbers(_divided_)
    __rtruediv__ = _taking_numbers(lambda a, b: b / a)
    __pow__ = _taking_numbers(_raised_)
    __rpow__ = _taking_numbers(lambda a, b: b ** a)
    __eq__ = _taking_numbers(lambda a, b: a.real == b.real and a.imag == b.imag)

    def __neg__(self) -> "complex":
        return complex(-self.real, -self.imag)

    def __abs__(self) -> float:
        return math.hypot(self.real, self.imag)

    def __bool__(self) -> bool:
        return self.real != 0 or self.imag != 0

    def __hash__(self) -> int:
        # A dict could not find such a key by the float that equals it.
        return hash((self.real, self.imag)) if self.imag else _screen.refuse("a complex key that is real")

    def __repr__(self) -> str:
        if repr(self.real) == "0.0":
            return _text(self.imag) + "j"
        return f"({_text(self.real)}{_text(self.imag, '+')}j)"

    def __format__(self, specification: str) -> str:
        return _screen.refuse("a format for a complex number") if specification else repr(self)

    def conjugate(self) -> "complex":
        return complex(self.real, -self.imag)


class array:
    """An array of complex numbers only gives its real and imaginary parts."""

    def __init__(self, items: list) -> None:
        import numpy
        self.real = numpy.array([float(item.real) for item in items])
        self.imag = numpy.array([float(item.imag) for item in items])

    def __getattr__(self, *anything: object) -> None:
        _screen.refuse("numpy arrays of 'complex'")

    __repr__ = __eq__ = __bool__ = __getitem__ = __len__ = __iter__ = __getattr__


builtins.complex = complex
