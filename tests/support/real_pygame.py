"""Runs a program under the real pygame for some frames, and saves its last picture.

A flip ends a frame. Only the program's waits move its clock, so it must wait in every frame.
"""
import argparse
import collections
import os
import runpy
import sys

os.environ.update(PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
import pygame  # noqa: E402

parser = argparse.ArgumentParser()
parser.add_argument("program")
parser.add_argument("picture")
parser.add_argument("--frames", type=int, default=0)
parser.add_argument("--hold", action="append", default=[])
options = parser.parse_args()
os.chdir(os.path.dirname(os.path.abspath(options.program)))

frame = milliseconds = 0
held: dict = collections.defaultdict(bool)
# For each type of event: when it is next due, and its period.
timers: dict = {}


def finish() -> None:
    pygame.image.save(pygame.display.get_surface(), options.picture)
    sys.stdout.flush()
    os._exit(0)


def flip(*rectangles: object) -> None:
    global frame
    if frame == options.frames:
        finish()
    frame += 1
    for hold in options.hold:
        name, span = hold.split(":")
        first, last = int(span.split("-")[0]), int(span.split("-")[-1])
        if frame in (first, last + 1):
            key = pygame.key.key_code(name)
            held[key] = frame == first
            pygame.event.post(pygame.event.Event(pygame.KEYDOWN if held[key] else pygame.KEYUP, key=key))


def wait(span: int) -> int:
    global milliseconds
    for _ in range(span):
        milliseconds += 1
        for kind, (due, period) in timers.items():
            if due == milliseconds:
                pygame.event.post(pygame.event.Event(kind))
                timers[kind] = due + period, period
    return span


def set_timer(kind: int, period: int) -> None:
    timers[kind] = milliseconds + period, period


class Clock:
    def __init__(self) -> None:
        self.last = milliseconds

    def tick(self, framerate: float) -> int:
        wait(self.last + int(1000 / framerate) - milliseconds)
        passed, self.last = milliseconds - self.last, milliseconds
        return passed


pygame.display.flip = pygame.display.update = flip
pygame.key.get_pressed = lambda: held.copy()
pygame.time.get_ticks = lambda: milliseconds
pygame.time.wait = pygame.time.delay = wait
pygame.time.set_timer, pygame.time.Clock, pygame.quit = set_timer, Clock, lambda: None
try:
    runpy.run_path(options.program, run_name="__main__")
except SystemExit:
    pass
finish()
