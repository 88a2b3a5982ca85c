"""Moves attributes smoothly. A tween turns the share of the time that has gone into the share of the way."""
from math import pi, sin
from typing import Callable
from pgzero import clock


def _wobble(n: float, period: float) -> float:
    """A wave whose height is 1 where n is 0, and halves with each tenth that n is away from there."""
    return 2 ** (-10 * abs(n)) * sin((n - period / 4) * (2 * pi) / period)


def _in_out_elastic(n: float) -> float:
    half = _wobble(2 * n - 1, 0.45) / 2
    return -half if n < 0.5 else 1.0 if n == 1 else half + 1


def _bounce(n: float) -> float:
    """A fall and three hops. Each is a parabola, given by its end, its middle and its height there."""
    for end, middle, height in ((1, 0, 0), (2, 1.5, 0.75), (2.5, 2.25, 0.9375), (3, 2.625, 0.984375)):
        if n < end / 2.75:
            n -= middle / 2.75
            return 7.5625 * n * n + height


TWEEN_FUNCTIONS = {
    "linear": lambda n: n,
    "accelerate": lambda n: n * n,
    "decelerate": lambda n: n * (2 - n),
    "accel_decel": lambda n: 2 * n * n if n < 0.5 else 1 - 2 * (1 - n) ** 2,
    "in_elastic": lambda n: -_wobble(n - 1, 0.3),
    "out_elastic": lambda n: 1.0 if n == 1 else _wobble(n, 0.3) + 1,
    "in_out_elastic": _in_out_elastic,
    "bounce_end": _bounce,
    "bounce_start": lambda n: 1 - _bounce(1 - n),
    "bounce_start_end": lambda n: (1 - _bounce(1 - 2 * n) if n < 0.5 else 1 + _bounce(2 * n - 1)) / 2,
}

# The animation that is moving each attribute, by the object's id and the attribute's name.
_movers = {}


def _between(start: object, end: object, share: float) -> object:
    if not isinstance(start, (tuple, list)):
        return start + (end - start) * share
    items = [first + (last - first) * share for first, last in zip(start, end)]
    return items if isinstance(start, list) else tuple(items)


class Animation:
    def __init__(self, object: object, tween: str = "linear", duration: float = 1,
                 on_finished: Callable | None = None, **targets: object) -> None:
        self._object_, self._tween_, self._starts_ = object, TWEEN_FUNCTIONS[tween], {}
        self.duration, self.on_finished, self.targets = duration, on_finished, targets
        self.t, self.running = 0, True
        for name in targets:
            if not hasattr(object, name):
                raise ValueError(f"object {object!r} has no attribute {name} to animate")
            self._starts_[name] = getattr(object, name)
            earlier = _movers.get((id(object), name))
            if earlier:
                del earlier.targets[name]
                if not earlier.targets:
                    earlier.stop()
            _movers[id(object), name] = self
        clock.each_tick(self.update)

    @property
    def object(self) -> object:
        return self._object_

    def update(self, dt: float) -> None:
        self.t += dt
        if self.t <= self.duration:
            share = self._tween_(self.t / self.duration)
            for name, end in self.targets.items():
                setattr(self._object_, name, _between(self._starts_[name], end, share))
        elif self.running:
            self.stop(complete=True)
            if self.on_finished is not None:
                self.on_finished()

    def stop(self, complete: bool = False) -> None:
        for name, end in self.targets.items():
            del _movers[id(self._object_), name]
            if complete:
                setattr(self._object_, name, end)
        self.targets, self.running = {}, False
        clock.unschedule(self.update)


animate = Animation
