"""Calls functions later, or again and again. Times are in seconds."""
from typing import Callable


class Clock:
    def __init__(self) -> None:
        self.t = 0
        self.fired = False
        # Each is (when it is due, callback, interval or None), and the soonest is first.
        self._waiting_ = []
        self._tickers_ = []

    def _add_(self, callback: Callable, delay: float, interval: float | None) -> None:
        if not callable(callback):
            raise TypeError(f"{type(callback).__name__!r} object is not callable")
        due, place = self.t + delay, len(self._waiting_)
        while place > 0 and self._waiting_[place - 1][0] > due:
            place -= 1
        self._waiting_.insert(place, (due, callback, interval))

    def schedule(self, callback: Callable, delay: float) -> None:
        self._add_(callback, delay, None)

    def schedule_unique(self, callback: Callable, delay: float) -> None:
        self.unschedule(callback)
        self.schedule(callback, delay)

    def schedule_interval(self, callback: Callable, delay: float) -> None:
        self._add_(callback, delay, delay)

    def each_tick(self, callback: Callable) -> None:
        self._tickers_.append(callback)

    def unschedule(self, callback: Callable) -> None:
        self._waiting_ = [entry for entry in self._waiting_ if entry[1] != callback]
        self._tickers_ = [ticker for ticker in self._tickers_ if ticker != callback]

    def clear(self) -> None:
        self._waiting_, self._tickers_ = [], []

    def tick(self, dt: float) -> None:
        self.t += dt
        self.fired = bool(self._tickers_)
        for ticker in self._tickers_[:]:
            ticker(dt)
        while self._waiting_ and self._waiting_[0][0] <= self.t:
            _, callback, interval = self._waiting_.pop(0)
            # This comes first, so that the callback can unschedule itself.
            if interval is not None:
                self.schedule_interval(callback, interval)
            self.fired = True
            callback()


clock = Clock()
schedule, schedule_unique, schedule_interval = clock.schedule, clock.schedule_unique, clock.schedule_interval
each_tick, unschedule, tick = clock.each_tick, clock.unschedule, clock.tick
