"""Runs a program under the real Pygame Zero, with frames of exactly 1/60 s, and saves its last picture."""
import argparse
import os
import sys
import types

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
import pygame
from pgzero import runner

BUTTONS = {"mouse1": 1, "mouse2": 3, "mouse3": 2}


def input_event(name: str, is_down: bool) -> pygame.event.Event:
    if name in BUTTONS:
        kind = pygame.MOUSEBUTTONDOWN if is_down else pygame.MOUSEBUTTONUP
        return pygame.event.Event(kind, pos=(0, 0), button=BUTTONS[name])
    text = {"space": " "}.get(name, name if len(name) == 1 else "")
    kind = pygame.KEYDOWN if is_down else pygame.KEYUP
    return pygame.event.Event(kind, key=pygame.key.key_code(name), mod=0, unicode=text)


class ScriptedClock:
    """Pygame Zero ticks its clock at the start of each frame, so this one also gives the frame's input."""

    def __init__(self, frames: int, holds: list[str]) -> None:
        self.frame, self.frames = 0, frames
        spans = [hold.split(":") for hold in sorted(holds)]
        self.holds = [(name, *map(int, span.split("-"))) for name, span in spans]

    def tick(self, rate: int) -> float:
        if self.frame == self.frames:
            sys.exit()
        self.frame += 1
        pygame.event.clear()
        for is_down in (False, True):
            for name, first, last in self.holds:
                if self.frame == (first if is_down else last + 1):
                    pygame.event.post(input_event(name, is_down))
        return 1000 / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("picture")
    parser.add_argument("--frames", type=int, required=True)
    parser.add_argument("--hold", action="append", default=[])
    options = parser.parse_args()
    pygame.time.Clock = lambda: ScriptedClock(options.frames, options.hold)

    module = sys.modules["__main__"] = types.ModuleType("__main__")
    module.__file__ = os.path.abspath(options.program)
    # This tells pgzrun.go() that the game is started from outside.
    sys._pgzrun = True
    runner.prepare_mod(module)
    with open(options.program, encoding="utf-8") as source:
        exec(compile(source.read(), options.program, "exec"), vars(module))
    try:
        runner.PGZeroGame(module).mainloop()
    except SystemExit:
        pygame.image.save(pygame.display.get_surface(), options.picture)


main()
