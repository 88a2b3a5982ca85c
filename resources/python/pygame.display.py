"""The window. A flip ends a frame."""
import _screen
from pygame import base, event
from pygame.base import agree, error, ignore
from pygame.locals import OPENGL, WINDOWSHOWN
from pygame.rect import whole_pair
from pygame.surface import Surface, surface_of

# The size of the screen that a program is told it has, in pixels.
_DESKTOP = 1280, 720

_window = None
_caption = "pygame window"

init, quit = base.init, base.quit
get_init = get_active = agree
set_icon = set_allow_screensaver = ignore
toggle_fullscreen, iconify = base.skipped("display.toggle_fullscreen"), base.skipped("display.iconify")


def set_mode(size: object = (0, 0), flags: int = 0, depth: int = 0, display: int = 0,
             vsync: int = 0) -> Surface:
    global _window
    width, height = whole_pair(size, "size must be two numbers")
    if width < 0 or height < 0:
        raise error("Cannot set negative sized display mode")
    if flags & OPENGL:
        _screen.refuse("pygame.OPENGL")
    base.init()
    _screen.open(width or _DESKTOP[0], height or _DESKTOP[1])
    if _window is None:
        _window = surface_of(None, False)
        # Programs count on a first event, as when they name it after their loop over the events.
        event.post(event.Event(WINDOWSHOWN, window=None))
    _window._hold_(None, False)
    return _window


def get_surface() -> Surface | None:
    return _window


def flip() -> None:
    if _window is None:
        raise error("Display mode not set")
    base.end_frame(True)


def update(*rectangles: object) -> None:
    flip()


def set_caption(title: str, icontitle: str | None = None) -> None:
    global _caption
    _caption = title


def get_caption() -> tuple:
    return _caption, _caption


def get_window_size() -> tuple:
    return _screen.size(None)


def get_desktop_sizes() -> list:
    return [_DESKTOP]


def list_modes(depth: int = 0, flags: int = 0, display: int = 0) -> list:
    return [_DESKTOP]


def mode_ok(size: tuple, flags: int = 0, depth: int = 0, display: int = 0) -> int:
    return 32


def get_num_displays() -> int:
    return 1


def get_driver() -> str:
    return "framewise"


class Info:
    bitsize, bytesize, hw, wm = 32, 4, 0, 1

    def __init__(self) -> None:
        self.current_w, self.current_h = _DESKTOP if _window is None else _window.get_size()
