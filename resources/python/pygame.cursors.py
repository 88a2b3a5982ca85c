"""Shapes for the pointer, which keeps its own."""
from pygame import base

arrow = diamond = ball = broken_x = tri_left = tri_right = ()
thickarrow_strings = sizer_x_strings = sizer_y_strings = sizer_xy_strings = ()
Cursor = base.ignore


def compile(strings: tuple, black: str = "X", white: str = ".", xor: str = "o") -> tuple:
    return (), ()
