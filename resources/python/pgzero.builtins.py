"""The names that a Pygame Zero program has without importing them."""
import builtins
import sys
import _screen
import pgzero.builtins
from pgzero import clock, game, music, tone
from pgzero.actor import Actor
from pgzero.animation import animate
from pgzero.constants import keymods, keys, mouse
from pgzero.game import exit
from pgzero.keyboard import keyboard
from pgzero.loaders import images, sounds
from pgzero.rect import Rect, ZRect
from pgzero.screen import Screen
from pgzero.storage import storage

__all__ = ["Actor", "Rect", "ZRect", "animate", "clock", "exit", "images", "keyboard", "keymods", "keys",
           "mouse", "music", "screen", "sounds", "storage", "tone"]

screen = Screen(game.screen)
# The program's other modules have them too.
for _name in __all__:
    setattr(builtins, _name, getattr(pgzero.builtins, _name))


class _MainModule:
    """The module pgzhelper reads the program's variables through `sys.modules["__main__"]`."""

    def __getitem__(self, name: str) -> "_MainModule":
        return self if name == "__main__" else _screen.refuse("sys.modules")

    def __getattr__(self, name: str) -> object:
        return screen if name == "screen" else _screen.lookup(name) or _screen.refuse("sys.modules")

    def __setattr__(self, name: str, value: object) -> None:
        _screen.refuse("sys.modules")


sys.modules = _MainModule()
