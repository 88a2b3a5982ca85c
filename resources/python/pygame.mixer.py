"""Sounds, the channels that play them, and music, which has a channel of its own."""
from os.path import _located
import _screen
from pygame import base, event
from pygame.base import Partial, error, ignore

_channels: list = []
_reserved = 0

init = pre_init = ignore


def _level(volume: float) -> float:
    """SDL keeps a volume in 128 steps."""
    return min(int(volume * 128), 128) / 128


class Sound(Partial):
    _lacks_ = "get_raw"
    _volume_ = 1.0

    def __init__(self, file: object = None, buffer: object = None, array: object = None) -> None:
        if file is None:
            _screen.refuse("pygame.mixer.Sound(buffer=…)")
        self._clip_ = file._clip_ if isinstance(file, Sound) else _screen.sound(_located(file))

    def _channels_(self) -> list:
        return [channel for channel in _channels if channel.get_sound() is self]

    def play(self, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> "Channel | None":
        channel = find_channel()
        if channel is not None:
            channel._volume_ = 1.0
            channel.play(self, loops, maxtime, fade_ms)
        return channel

    def stop(self) -> None:
        for channel in self._channels_():
            channel.stop()

    def fadeout(self, time: int) -> None:
        for channel in self._channels_():
            channel.fadeout(time)

    def set_volume(self, value: float) -> None:
        if value >= 0:
            self._volume_ = _level(value)
        for channel in self._channels_():
            channel._advance_()

    def get_volume(self) -> float:
        return self._volume_

    def get_num_channels(self) -> int:
        return len(self._channels_())

    def get_length(self) -> float:
        return _screen.length(self._clip_)


class Channel:
    _sound_ = _queued_ = None
    _volume_ = 1.0
    _end_event_ = 0
    # Where it was paused, in seconds into the sound.
    _paused_at_ = None

    def __new__(cls, id: int) -> "Channel":
        if not 0 <= id < len(_channels):
            raise IndexError("invalid channel index")
        return _channels[id]

    def play(self, sound: Sound, loops: int = 0, maxtime: int = 0, fade_ms: int = 0) -> None:
        self._silence_()
        self._sound_, self._loops_, self._started_ = sound, loops, base.ticks()
        # All these are in milliseconds.
        self._fade_in_, self._fade_out_ = fade_ms, 0
        self._deadline_ = self._started_ + maxtime if maxtime > 0 else None
        self._start_(0)

    def _start_(self, seconds: float) -> None:
        self._paused_at_ = None
        self._take_ = _screen.play(self._sound_._clip_, self._loudness_(), self._loops_ < 0, seconds)

    def _silence_(self) -> None:
        if self._sound_ is not None:
            _screen.stop(self._take_)
        self._sound_ = self._queued_ = None

    def _loudness_(self) -> float:
        now = base.ticks()
        rise = (now - self._started_) / self._fade_in_ if self._fade_in_ > 0 else 1
        fall = (self._deadline_ - now) / self._fade_out_ if self._fade_out_ > 0 else 1
        return self._volume_ * self._sound_._volume_ * max(0, min(rise, fall, 1))

    def _advance_(self) -> None:
        """Follows fades, repeats and the queue."""
        if self._sound_ is None or self._paused_at_ is not None:
            return
        is_late = self._deadline_ is not None and base.ticks() >= self._deadline_
        if not is_late and _screen.position(self._take_) is not None:
            _screen.set_volume(self._take_, self._loudness_())
        elif not is_late and self._loops_ > 0:
            self._loops_ -= 1
            self._start_(0)
        else:
            queued = self._queued_
            self.stop()
            if queued is not None:
                Channel.play(self, queued)

    def stop(self) -> None:
        if self._sound_ is not None and self._end_event_:
            event.post(event.Event(self._end_event_))
        self._silence_()

    def pause(self) -> None:
        if self.get_sound() is not None and self._paused_at_ is None:
            self._paused_at_ = _screen.position(self._take_) or 0
            _screen.stop(self._take_)

    def unpause(self) -> None:
        if self._sound_ is not None and self._paused_at_ is not None:
            self._start_(self._paused_at_)

    def fadeout(self, time: int) -> None:
        self._fade_out_, self._deadline_ = time, base.ticks() + time

    def queue(self, sound: Sound) -> None:
        if self.get_sound() is None:
            Channel.play(self, sound)
        else:
            self._queued_ = sound

    def set_volume(self, value: float, right: float | None = None) -> None:
        if value >= 0:
            self._volume_ = _level(value if right is None else max(value, right))
        self._advance_()

    def get_volume(self) -> float:
        return self._volume_

    def get_sound(self) -> Sound | None:
        self._advance_()
        return self._sound_

    def get_busy(self) -> bool:
        return self.get_sound() is not None

    def get_queue(self) -> Sound | None:
        return self._queued_

    def set_endevent(self, type: int = 0) -> None:
        self._end_event_ = type

    def get_endevent(self) -> int:
        return self._end_event_


class _Music(Channel):
    _loaded_ = None

    def load(self, filename: object, namehint: str = "") -> None:
        self.unload()
        try:
            self._loaded_ = Sound(filename)
        except FileNotFoundError as problem:
            raise error(str(problem))

    def unload(self) -> None:
        self._silence_()
        self._loaded_ = None

    def play(self, loops: int = 0, start: float = 0, fade_ms: int = 0) -> None:
        if self._loaded_ is None:
            raise error("music not loaded")
        Channel.play(self, self._loaded_, loops, 0, fade_ms)
        if start:
            self.set_pos(start)

    def queue(self, filename: object, namehint: str = "", loops: int = 0) -> None:
        self._queued_ = Sound(filename)

    def set_pos(self, pos: float) -> None:
        if self._sound_ is not None:
            _screen.stop(self._take_)
            self._start_(pos)

    def rewind(self) -> None:
        self.set_pos(0)

    def get_pos(self) -> int:
        return -1 if self.get_sound() is None else base.ticks() - self._started_

    def get_busy(self) -> bool:
        base.idle()
        return self.get_sound() is not None and self._paused_at_ is None


def advance() -> None:
    """Must be called in each frame."""
    music._advance_()
    for channel in _channels:
        channel._advance_()


def set_num_channels(count: int) -> None:
    while len(_channels) > count:
        _channels.pop().stop()
    while len(_channels) < count:
        _channels.append(object.__new__(Channel))


def get_num_channels() -> int:
    return len(_channels)


def set_reserved(count: int) -> int:
    global _reserved
    _reserved = min(count, len(_channels))
    return _reserved


def find_channel(force: bool = False) -> Channel | None:
    for channel in _channels[_reserved:]:
        if not channel.get_busy():
            return channel
    return min(_channels, key=lambda channel: channel._started_) if force else None


def _on_every_channel(method: object) -> object:
    def function(*args: int) -> None:
        for channel in _channels:
            method(channel, *args)
    return function


def get_busy() -> bool:
    base.idle()
    return any(channel.get_busy() for channel in _channels)


def get_init() -> tuple:
    return 44100, -16, 2


def quit() -> None:
    stop()
    music.stop()


stop, fadeout = _on_every_channel(Channel.stop), _on_every_channel(Channel.fadeout)
pause, unpause = _on_every_channel(Channel.pause), _on_every_channel(Channel.unpause)
music = object.__new__(_Music)
set_num_channels(8)
base.watchers.append(advance)
