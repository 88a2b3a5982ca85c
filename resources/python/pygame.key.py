"""The keyboard, and pygame's numbers and names for the keys that `_screen` names."""
import _screen
from pygame import base
from pygame import locals as codes

_KEYPAD = {"kp.": "PERIOD", "kp/": "DIVIDE", "kp*": "MULTIPLY", "kp-": "MINUS", "kp+": "PLUS",
           "kp=": "EQUALS", "kpenter": "ENTER"}
_NAMES = {"KP_PERIOD": "[.]", "KP_DIVIDE": "[/]", "KP_MULTIPLY": "[*]", "KP_MINUS": "[-]", "KP_PLUS": "[+]",
          "KP_EQUALS": "equals", "KP_ENTER": "enter", "CAPSLOCK": "caps lock", "PAGEUP": "page up",
          "PAGEDOWN": "page down", "PRINTSCREEN": "print screen", "SCROLLLOCK": "scroll lock",
          "LSHIFT": "left shift", "RSHIFT": "right shift", "LCTRL": "left ctrl", "RCTRL": "right ctrl",
          "LALT": "left alt", "RALT": "right alt", "LGUI": "left meta", "RGUI": "right meta",
          "PAUSE": "break", "UNKNOWN": ""}
# The characters in the order of their scancodes, from 4. Any other key's number is its scancode plus a flag.
_BY_SCANCODE, _SCANCODE_FLAG = "abcdefghijklmnopqrstuvwxyz1234567890\r\x1b\b\t -=[]\\#;'`,./", 1 << 30

_repeat = 0, 0

get_focused = base.agree
start_text_input = stop_text_input = set_text_input_rect = set_mods = base.ignore


def code_of(name: str) -> int:
    if len(name) == 1:
        return ord(name)
    return getattr(codes, "K_KP_" + _KEYPAD[name] if name in _KEYPAD else "K_" + name.upper(), 0)


def scancode_of(code: int) -> int:
    if code >= _SCANCODE_FLAG:
        return code - _SCANCODE_FLAG
    return _BY_SCANCODE.index(chr(code)) + 4 if chr(code) in _BY_SCANCODE else 0


class ScancodeWrapper:
    """It is indexed by a key's number, but runs over the scancodes."""

    def __init__(self, names: list) -> None:
        self._held_ = [code for code in map(code_of, names) if code]

    def __getitem__(self, code: int) -> bool:
        if not isinstance(code, int):
            raise TypeError(f"'{type(code).__name__}' object cannot be interpreted as an integer")
        return code in self._held_

    def __len__(self) -> int:
        return 512

    def __iter__(self) -> object:
        scancodes = [scancode_of(code) for code in self._held_]
        return iter([scancode in scancodes for scancode in range(512)])


def get_pressed() -> ScancodeWrapper:
    return ScancodeWrapper(_screen.held())


def get_just_pressed() -> ScancodeWrapper:
    return ScancodeWrapper([name for what, name, _ in _screen.events() if what == "press"])


def get_just_released() -> ScancodeWrapper:
    return ScancodeWrapper([name for what, name, _ in _screen.events() if what == "release"])


def get_mods() -> int:
    return sum(getattr(codes, "KMOD_" + name.upper()) for name in _screen.held()
               if name[1:] in ("shift", "ctrl", "alt", "gui"))


def set_repeat(delay: int = 0, interval: int = 0) -> None:
    global _repeat
    _repeat = delay, delay and (interval or delay)


def get_repeat() -> tuple:
    return _repeat


def name(key: int) -> str:
    if 32 < key < 127:
        return chr(key)
    for constant in codes.__all__:
        if constant.startswith("K_") and getattr(codes, constant) == key:
            word = constant[2:]
            return _NAMES.get(word, f"[{word[2:]}]" if word.startswith("KP") else word.lower())
    return "unknown key"


def key_code(text: str) -> int:
    code = code_of(text.lower().replace("left ", "l").replace("right ", "r").replace(" ", ""))
    if not code:
        raise ValueError("unknown key name")
    return code
