"""Shapes for the pointer, which keeps its own."""
from pygame import base

arrow = diamond = ball = broken_x = tri_left = tri_right = ()
Cursor = base.ignore
