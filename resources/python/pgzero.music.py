"""One track at a time, from the folder music."""
import pygame
from pgzero.constants import MUSIC_END
from pgzero.loaders import _tracks

_player = pygame.mixer.music
_player.set_endevent(MUSIC_END)
stop, pause, unpause, rewind = _player.stop, _player.pause, _player.unpause, _player.rewind
get_volume, set_volume = _player.get_volume, _player.set_volume
get_pos, set_pos = _player.get_pos, _player.set_pos


def play(name: str) -> None:
    _player.load(_tracks.load(name))
    _player.play(-1)


def play_once(name: str) -> None:
    _player.load(_tracks.load(name))
    _player.play()


def queue(name: str) -> None:
    _player.queue(_tracks.load(name))


def is_playing(name: str | None = None) -> bool:
    """Pygame Zero 1.2 demands a name, and does not use it."""
    return _player.get_busy()


def fadeout(seconds: float) -> None:
    _player.fadeout(int(seconds * 1000))
