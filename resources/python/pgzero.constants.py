"""The names of keys and buttons."""
from enum import IntEnum
import pygame.locals

MUSIC_END = 99  # A type of event that pygame does not use.


def _named(prefix: str) -> dict[str, int]:
    """pygame's constants without their prefix, which only the digits keep."""
    found = [(name, name[len(prefix):]) for name in pygame.locals.__all__ if name.startswith(prefix)]
    return {name if short.isdigit() else short.upper(): getattr(pygame, name) for name, short in found}


mouse = IntEnum("mouse", "LEFT MIDDLE RIGHT WHEEL_UP WHEEL_DOWN")
keys = IntEnum("keys", _named("K_"))
keymods = IntEnum("keymods", _named("KMOD_"))
