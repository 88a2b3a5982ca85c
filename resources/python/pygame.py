"""pygame, over the native module `_screen`. Its parts are the modules named pygame.NAME."""
import pygame as _pygame
from pygame import base as _base
from pygame import locals as _locals

# A part that is not listed here is loaded when it is first used.
for _name in "color display draw event font image joystick key locals mask math mixer mouse pixelarray " \
             "rect sprite surface time transform".split():
    setattr(_pygame, _name, getattr(_pygame, _name))
for _name in _locals.__all__:
    setattr(_pygame, _name, getattr(_locals, _name))

error, init, quit, get_init = _base.error, _base.init, _base.quit, _base.get_init
Surface = SurfaceType = _pygame.surface.Surface
Vector2, Vector3 = _pygame.math.Vector2, _pygame.math.Vector3
FRect, Mask, PixelArray = _pygame.rect.FRect, _pygame.mask.Mask, _pygame.pixelarray.PixelArray
constants = _locals
ver = __version__ = "2.1.2"
vernum = 2, 1, 2


def get_sdl_version() -> tuple:
    return 2, 26, 5


def get_error() -> str:
    return ""
