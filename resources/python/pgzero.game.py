"""The window."""
import _screen
import pygame

pygame.init()
_size = 800, 600
screen = pygame.display.set_mode(_size)


def _fit_window() -> bool:
    """Follows the program's WIDTH and HEIGHT, which it may change at any time. True if they have changed."""
    global _size, screen
    size = _screen.lookup("WIDTH") or 800, _screen.lookup("HEIGHT") or 600
    if size == _size:
        return False
    _size = size
    screen = pygame.display.set_mode(size)
    return True


def exit(status: object = None) -> None:
    raise SystemExit
