"""The queue of events, which each frame's input and the timers add to."""
import _screen
from pygame import base, key, mouse
from pygame import locals as kinds

# The oldest events are dropped from a queue that is never read.
_LONGEST_QUEUE = 1024
_NAMES = {getattr(kinds, name.upper()): name for name in """Quit KeyDown KeyUp TextInput MouseMotion
    MouseButtonDown MouseButtonUp MouseWheel JoyAxisMotion JoyBallMotion JoyHatMotion JoyButtonDown
    JoyButtonUp ActiveEvent VideoResize VideoExpose WindowShown NoEvent""".split()}
_BUTTONS = {"mouse1": 1, "mouse2": 3, "mouse3": 2, "wheelup": 4, "wheeldown": 5, "mouse4": 6, "mouse5": 7}

_queue: list = []
_blocked: set = set()
# For each type: the event, the ticks at which it is next due, its period, and how many are left.
_timers: dict = {}
_next_custom = kinds.USEREVENT + 1
_pointer = 0, 0
# The key that repeats, as its event and the ticks at which it is next due.
_repeating = None

set_grab = base.ignore


class Event:
    __hash__ = None

    def __init__(self, type: int, attributes: dict | None = None, /, **more: object) -> None:
        self.type = type
        for name, value in ({**attributes, **more} if attributes else more).items():
            setattr(self, name, value)

    @property
    def dict(self) -> dict:
        return {name: value for name, value in vars(self).items() if name != "type"}

    def __bool__(self) -> bool:
        return self.type != kinds.NOEVENT

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and vars(self) == vars(other)

    def __repr__(self) -> str:
        return f"<Event({self.type}-{event_name(self.type)} {self.dict})>"


EventType = Event


def event_name(type: int) -> str:
    return _NAMES.get(type, "UserEvent" if type >= kinds.USEREVENT else "Unknown")


def custom_type() -> int:
    global _next_custom
    _next_custom += 1
    return _next_custom - 1


def post(event: Event) -> bool:
    if not isinstance(event, Event):
        raise TypeError(f"argument 1 must be Event, not {type(event).__name__}")
    if event.type in _blocked:
        return False
    _queue.append(event)
    if len(_queue) > _LONGEST_QUEUE:
        del _queue[0]
    return True


def _post_motion(x: int, y: int) -> None:
    global _pointer
    post(Event(kinds.MOUSEMOTION, pos=(x, y), rel=(x - _pointer[0], y - _pointer[1]),
               buttons=tuple(map(int, mouse.get_pressed())), touch=False, window=None))
    _pointer = x, y


def _post_button(button: int, is_press: bool) -> None:
    types = [kinds.MOUSEBUTTONDOWN if is_press else kinds.MOUSEBUTTONUP]
    if button in (4, 5):
        if not is_press:
            return
        post(Event(kinds.MOUSEWHEEL, flipped=False, x=0, y=9 - 2 * button, touch=False, window=None))
        types.append(kinds.MOUSEBUTTONUP)
    for type in types:
        post(Event(type, pos=mouse.get_pos(), button=button, touch=False, window=None))


def _post_key(name: str, text: str, is_press: bool) -> None:
    global _repeating
    code = key.code_of(name)
    letter = text or (chr(code) if 0 < code < 128 else "")
    event = Event(kinds.KEYDOWN if is_press else kinds.KEYUP, unicode=letter, key=code,
                  mod=key.get_mods(), scancode=key.scancode_of(code), window=None)
    post(event)
    if is_press and text:
        post(Event(kinds.TEXTINPUT, text=text, window=None))
    if is_press:
        _repeating = event, base.ticks() + key.get_repeat()[0]
    elif _repeating and _repeating[0].key == code:
        _repeating = None


def _post_input() -> None:
    for what, first, second in _screen.events():
        if what == "move":
            _post_motion(int(first), int(second))
        elif first in _BUTTONS:
            _post_button(_BUTTONS[first], what == "press")
        elif not first.startswith("wheel"):
            _post_key(first, second, what == "press")


def set_timer(event: Event | int, millis: int, loops: int = 0) -> None:
    if not isinstance(millis, int):
        raise TypeError(f"'{type(millis).__name__}' object cannot be interpreted as an integer")
    event = event if isinstance(event, Event) else Event(event)
    _timers.pop(event.type, None)
    if millis > 0:
        _timers[event.type] = event, base.ticks() + millis, millis, loops or -1


def _post_due() -> None:
    global _repeating
    now = base.ticks()
    due = []
    for type, (event, when, period, left) in _timers.items():
        while when <= now and left != 0:
            due.append((when, event))
            when, left = when + period, left - 1
        _timers[type] = event, when, period, left
    for _, event in sorted(due, key=lambda item: item[0]) if due else ():
        post(event)
    if _repeating and key.get_repeat()[0] and _repeating[1] <= now:
        post(_repeating[0])
        _repeating = _repeating[0], now + key.get_repeat()[1]


def pump() -> None:
    base.idle()


def _types(given: object) -> list:
    return [given] if isinstance(given, int) else list(given)


def _matching(types: object, excluded: object = None) -> list:
    _post_due()
    if types is None and excluded is None:
        return _queue[:]
    listed = _types(excluded if types is None else types)
    return [event for event in _queue if (event.type in listed) == (types is not None)]


def _take(types: object, excluded: object = None) -> list:
    taken = _matching(types, excluded)
    taken_types = {event.type for event in taken}
    _queue[:] = [event for event in _queue if event.type not in taken_types]
    return taken


def get(eventtype: object = None, pump: bool = True, exclude: object = None) -> list:
    base.idle()
    return _take(eventtype, exclude)


def poll() -> Event:
    if not peek():
        base.idle()
    return _queue.pop(0) if _queue else Event(kinds.NOEVENT)


def wait(timeout: int = 0) -> Event:
    start = base.ticks()
    while not peek():
        if 0 < timeout <= base.ticks() - start:
            return Event(kinds.NOEVENT)
        base.end_frame()
    return _queue.pop(0)


def peek(eventtype: object = None, pump: bool = True) -> Event | bool:
    found = _matching(eventtype)
    return bool(found) if eventtype is not None else found[0] if found else Event(kinds.NOEVENT)


def clear(eventtype: object = None, pump: bool = True) -> None:
    _take(eventtype)


def set_blocked(types: object) -> None:
    _blocked.update(_NAMES if types is None else _types(types))
    _take(_blocked)


def set_allowed(types: object) -> None:
    _blocked.difference_update(list(_blocked) if types is None else _types(types))


def get_blocked(types: object) -> bool:
    return not _blocked.isdisjoint(_types(types))


def get_grab() -> bool:
    return False


base.watchers.append(_post_input)
