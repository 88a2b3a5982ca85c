"""What pygame's parts share: its error, the clock, and the rules by which frames end."""
import time
import _screen

# A frame's seconds, where the program does not set its own pace.
_USUAL = 1 / 60
# A loop that waits once and flips several times in each pass keeps its speed, since its other frames last
# only these seconds. More flips than these between two waits are not taken for one pass.
_BRIEF, _MOST_FLIPS = 1e-4, 50
# So many looks at the queue, or waits, without a flip show that the program is only waiting.
_PATIENCE = 8
# So many readings of the clock in one frame show that the program is waiting for it to move.
_MOST_READINGS = 5000

# The functions that are called as each frame starts.
watchers: list = []
_is_started = _has_quit = False
# The flips since the program last waited, and how many of those may be brief.
_flips, _brief_flips = _MOST_FLIPS, 0
_idle_calls = _readings = 0


class error(RuntimeError):
    pass


def init() -> tuple:
    global _is_started, _has_quit
    _is_started, _has_quit = True, False
    return 5, 0


def quit() -> None:
    global _is_started, _has_quit
    _is_started, _has_quit = False, True


def get_init() -> bool:
    return _is_started


def stop_if_quit() -> None:
    if _has_quit:
        raise SystemExit


def ignore(*args: object, **options: object) -> None:
    pass


def agree(*args: object, **options: object) -> bool:
    return True


def skipped(name: str) -> object:
    """A function that only gives notice that it was skipped."""
    return lambda *args, **options: _screen.skip("pygame." + name)


class Partial:
    """A class that lacks some of what pygame's has. Those names stop the program as unsupported."""

    _lacks_ = ""

    def __getattr__(self, name: str) -> object:
        if name in self._lacks_.split():
            _screen.refuse(f"pygame's {type(self).__name__}.{name}")
        raise AttributeError(f"'{type(self).__name__}' object has no attribute '{name}'")


def ticks() -> int:
    global _readings
    _readings += 1
    if _readings > _MOST_READINGS:
        time.sleep(_BRIEF)
    # A sum of whole milliseconds can fall just short of one.
    return int(_screen.seconds() * 1000 + 1e-4)


def wait_until(milliseconds: int) -> None:
    global _flips, _brief_flips
    time.sleep(max(0, milliseconds / 1000 - _screen.seconds()))
    if _flips:
        _flips, _brief_flips = 0, 2 * _flips if _flips < _MOST_FLIPS else 1


def end_frame(is_flip: bool = False) -> None:
    global _idle_calls, _flips
    stop_if_quit()
    if is_flip:
        _idle_calls, _flips = 0, _flips + 1
    _screen.end_frame(_BRIEF if is_flip and _flips <= _brief_flips else _USUAL)
    for watcher in watchers:
        watcher()


def _forget_readings() -> None:
    global _readings
    _readings = 0


def idle() -> None:
    """Gives frames to a loop that never flips."""
    global _idle_calls
    stop_if_quit()
    _idle_calls += 1
    if _idle_calls > _PATIENCE:
        end_frame()


watchers.append(_forget_readings)
