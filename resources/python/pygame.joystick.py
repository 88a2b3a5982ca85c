"""No joystick is ever present."""
from pygame import base

init = quit = base.ignore
get_init = base.agree


def get_count() -> int:
    return 0


class Joystick:
    def __init__(self, id: int) -> None:
        raise base.error("Invalid joystick device number")
