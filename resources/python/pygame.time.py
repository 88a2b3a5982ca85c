"""The program's clock, in whole milliseconds. Only waiting, and the end of a frame, move it on."""
import _screen
from pygame import base, event

get_ticks, set_timer = base.ticks, event.set_timer


def wait(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("wait requires one integer argument")
    if milliseconds > 0:
        base.wait_until(get_ticks() + milliseconds)
    base.idle()
    return max(milliseconds, 0)


def delay(milliseconds: int) -> int:
    if not isinstance(milliseconds, int):
        raise TypeError("delay requires one integer argument")
    return wait(milliseconds)


class Clock:
    _time_ = _raw_time_ = 0
    _fps_ = 0.0

    def __init__(self) -> None:
        self._last_ = get_ticks()
        # The rate is worked out from each ten ticks: these are when they began, and how many have come.
        self._counted_from_, self._count_ = None, 0

    def tick(self, framerate: float = 0) -> int:
        # A first flip, which came before any tick, has moved the clock on by itself.
        if self._counted_from_ is None and _screen.frame() > 0:
            self._last_ = get_ticks()
        self._raw_time_ = get_ticks() - self._last_
        if framerate > 0:
            base.wait_until(self._last_ + max(1, int(1000 / framerate)))
            base.idle()
        now = get_ticks()
        self._time_, self._last_ = now - self._last_, now
        self._count_ += 1
        if self._counted_from_ is None or self._count_ == 10:
            if self._counted_from_ not in (None, now):
                self._fps_ = 10000 / (now - self._counted_from_)
            self._counted_from_, self._count_ = now, 0
        return self._time_

    tick_busy_loop = tick

    def get_time(self) -> int:
        return self._time_

    def get_rawtime(self) -> int:
        return self._raw_time_

    def get_fps(self) -> float:
        return self._fps_

    def __repr__(self) -> str:
        return f"<Clock(fps={self._fps_:.2f})>"
