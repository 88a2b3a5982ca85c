"""Plays a sound file, as turtle games do with the package of this name."""
import time
import _screen


def playsound(sound: str, block: bool = True) -> None:
    clip = _screen.sound(str(sound))
    _screen.play(clip)
    if block:
        time.sleep(_screen.length(clip))
