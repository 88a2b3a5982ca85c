"""`input` for a program that has a window. The answer is typed there while frames go by."""
import _screen

__all__ = ["input"]

# This shows the question with what has been typed, or nothing for "". The library replaces it when imported.
show = str


def input(prompt: object = "") -> str:
    typed = ""
    while True:
        show(f"{prompt}{typed}_")
        _screen.end_frame()
        for action, name, text in _screen.events():
            if action == "press" and name in ("return", "kpenter"):
                show("")
                print(f"{prompt}{typed}")
                return typed
            if action == "press":
                typed = typed[:-1] if name == "backspace" else typed + text
