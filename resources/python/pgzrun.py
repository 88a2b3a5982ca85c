"""Framewise calls a Pygame Zero program's hooks itself, so there is nothing to start."""


def go() -> None:
    pass
