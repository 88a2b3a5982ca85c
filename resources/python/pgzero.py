"""Pygame Zero. Framewise calls these functions, and they call the program's hooks."""
import _screen
import pygame
from pgzero import clock, game
from pgzero.constants import MUSIC_END, keys, mouse
from pgzero.keyboard import keyboard

__version__ = "1.2.1"

_FRAME = 1 / 60  # In seconds.
# For each type of event, its hook and the parameters that the hook may ask for.
_EVENTS = {
    pygame.MOUSEBUTTONDOWN: ("on_mouse_down", ("pos", "button")),
    pygame.MOUSEBUTTONUP: ("on_mouse_up", ("pos", "button")),
    pygame.MOUSEMOTION: ("on_mouse_move", ("pos", "rel", "buttons")),
    pygame.KEYDOWN: ("on_key_down", ("key", "mod", "unicode")),
    pygame.KEYUP: ("on_key_up", ("key", "mod")),
    MUSIC_END: ("on_music_end", ()),
}

# The functions that the program has, by name, each with the names of its parameters.
_hooks = {}
_needs_drawing = True


class InvalidParameter(Exception):
    pass


def _load_() -> None:
    for name, offered in (("update", None), ("draw", None), *_EVENTS.values()):
        hook = _screen.lookup(name)
        if not callable(hook):
            continue
        wanted = _screen.parameters(hook)
        if name == "draw" and wanted:
            raise TypeError("draw() must not take any arguments.")
        for parameter in wanted:
            if offered is not None and parameter not in offered:
                raise InvalidParameter(f"{name}() hook accepts no parameter {parameter}")
        _hooks[name] = hook, wanted
    game._fit_window()


def _argument(event: pygame.event.Event, name: str) -> object:
    value = getattr(event, name)
    if name == "buttons":
        return {button for button, is_down in zip(mouse, value) if is_down}
    return keys(value) if name == "key" else mouse(value) if name == "button" else value


def _events_() -> None:
    global _needs_drawing
    for watcher in pygame.base.watchers:
        watcher()
    for event in pygame.event._take(None):
        if event.type == pygame.QUIT:
            game.exit()
        elif event.type == pygame.KEYDOWN:
            keyboard._down_.add(int(event.key))
        elif event.type == pygame.KEYUP:
            keyboard._down_.discard(int(event.key))
        if event.type not in _EVENTS or _EVENTS[event.type][0] not in _hooks:
            continue
        hook, wanted = _hooks[_EVENTS[event.type][0]]
        try:
            arguments = {name: _argument(event, name) for name in wanted}
        except ValueError:
            continue  # Pygame Zero has no name for this key or button.
        _needs_drawing = True
        hook(**arguments)


def _update_() -> None:
    global _needs_drawing
    clock.tick(_FRAME)
    _needs_drawing = _needs_drawing or clock.clock.fired or "update" in _hooks
    if "update" in _hooks:
        update, wanted = _hooks["update"]
        if wanted:
            update(_FRAME)
        else:
            update()


def _draw_() -> None:
    global _needs_drawing
    if (game._fit_window() or _needs_drawing) and "draw" in _hooks:
        _hooks["draw"][0]()
    _needs_drawing = False
