"""What pygame's parts share: its error, the clock, and the rules by which frames end."""
import time
import _screen

# A frame's seconds, where the program does not set its own pace.
_USUAL = 1 / 60
# For a while after the program has waited, a frame that does not wait is brief. A loop that flips twice
# in each pass thus keeps its speed. Both are in seconds.
_BRIEF, _PACED_FOR = 1e-4, 0.01
# So many looks at an empty queue, or delays, without a flip show that the program is only waiting.
_PATIENCE = 8

# The functions that are called as each frame starts.
watchers: list = []
_is_started = _has_quit = False
_paced_until = 0.0
_idle_calls = 0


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
    # A sum of whole milliseconds can fall just short of one.
    return int(_screen.seconds() * 1000 + 1e-4)


def wait_until(milliseconds: int) -> None:
    global _paced_until
    time.sleep(max(0, milliseconds / 1000 - _screen.seconds()))
    _paced_until = _screen.seconds() + _PACED_FOR


def end_frame(is_flip: bool = False) -> None:
    global _idle_calls
    stop_if_quit()
    if is_flip:
        _idle_calls = 0
    _screen.end_frame(_BRIEF if is_flip and _screen.seconds() < _paced_until else _USUAL)
    for watcher in watchers:
        watcher()


def idle() -> None:
    """Gives frames to a loop that never flips."""
    global _idle_calls
    stop_if_quit()
    _idle_calls += 1
    if _idle_calls > _PATIENCE:
        end_frame()
