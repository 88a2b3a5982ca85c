"""Runs a program under the real turtle for some frames, and saves its last picture.

A frame ends at an update outside a handler, or holds the timers that are next due. Passes of a loop end none,
so a program that has neither must reach its end.
"""
import argparse
import os
import runpy
import sys
import time
import turtle

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import pygame  # noqa: E402

# The picture is painted this many times as large and then shrunk, which softens its edges as Framewise does.
FINENESS = 4

parser = argparse.ArgumentParser()
parser.add_argument("program")
parser.add_argument("picture")
parser.add_argument("--frames", type=int, default=0)
parser.add_argument("--hold", action="append", default=[])
options = parser.parse_args()
os.chdir(os.path.dirname(os.path.abspath(options.program)))

screen = turtle.Screen()
screen.setup(800, 750)
canvas = screen.getcanvas()._canvas
real_update = screen.update
frame = milliseconds = 0
timers: list = []
is_in_handler = False


def finish() -> None:
    save_picture()
    sys.stdout.flush()
    os._exit(0)


def next_frame() -> None:
    global frame, is_in_handler
    if frame == options.frames:
        finish()
    frame += 1
    is_in_handler = True
    for hold in options.hold:
        key, span = hold.split(":")
        first, last = int(span.split("-")[0]), int(span.split("-")[-1])
        if frame in (first, last + 1):
            symbol = key if len(key) == 1 or key == "space" else key.capitalize()
            canvas.update()
            canvas.event_generate(f"<Key{'Press' if frame == first else 'Release'}-{symbol}>")
    is_in_handler = False


def update() -> None:
    real_update()
    caller = sys._getframe(1)
    is_turtles_own = caller.f_globals is vars(turtle) and caller.f_code.co_name != "update"
    if not is_in_handler and not is_turtles_own:
        next_frame()


def mainloop() -> None:
    global milliseconds, is_in_handler
    while timers or screen._keys:
        next_frame()
        milliseconds = min([due for due, _ in timers], default=milliseconds)
        ready = [handler for due, handler in timers if due == milliseconds]
        timers[:] = [timer for timer in timers if timer[0] != milliseconds]
        is_in_handler = True
        for handler in ready:
            handler()
    finish()


def save_picture() -> None:
    """Paints the canvas's items again, with the middle of its scrolling region in the middle."""
    real_update()
    size = pygame.Vector2(screen.window_width(), screen.window_height())
    picture = pygame.Surface(size * FINENESS)
    left, top, right, bottom = map(float, canvas["scrollregion"].split())
    origin = size / 2 - ((left + right) / 2, (top + bottom) / 2)

    def colour(name: str) -> list:
        return [part >> 8 for part in canvas.winfo_rgb(name)]

    def stroke(name: str, points: list, width: float) -> None:
        radius = width * FINENESS / 2
        for start, end in zip(points, points[1:]):
            if end != start:
                side = (end - start).normalize().rotate(90) * (radius - 0.5)
                corners = [start + side, end + side, end - side, start - side]
                pygame.draw.polygon(picture, colour(name), corners)
            pygame.draw.circle(picture, colour(name), start, radius)
            pygame.draw.circle(picture, colour(name), end, radius)

    def paste(part: pygame.Surface, box: tuple) -> None:
        enlarged = pygame.transform.scale(part, pygame.Vector2(box[2] - box[0], box[3] - box[1]) * FINENESS)
        picture.blit(enlarged, (origin + box[:2]) * FINENESS)

    pygame.font.init()
    picture.fill(colour(canvas["bg"]))
    for item in canvas.find_all():
        kind, numbers = canvas.type(item), canvas.coords(item)
        points = [(origin + point + (0.5, 0.5)) * FINENESS for point in zip(numbers[::2], numbers[1::2])]
        style = {name: str(value[-1]) for name, value in canvas.itemconfigure(item).items()}
        if kind == "polygon" and len(points) > 2:
            if style["fill"]:
                pygame.draw.polygon(picture, colour(style["fill"]), points)
            if style["outline"]:
                stroke(style["outline"], points + points[:1], float(style["width"]))
        elif kind == "line" and style["fill"]:
            stroke(style["fill"], points, float(style["width"]))
        elif kind == "text":
            words = pygame.font.Font(None, 60).render(style["text"], True, colour(style["fill"]))
            paste(words, canvas.bbox(item))
        elif kind == "image" and style["image"] and canvas.tk.call("image", "width", style["image"]) > 1:
            canvas.tk.call(style["image"], "write", options.picture, "-format", "png")
            paste(pygame.image.load(options.picture), canvas.bbox(item))
    pygame.image.save(pygame.transform.smoothscale(picture, size), options.picture)


screen.update = update
screen.mainloop = screen.exitonclick = mainloop
screen.ontimer = lambda fun, t=0: timers.append((milliseconds + t, fun))
screen._delay = time.sleep = lambda length: None
sys.path.insert(0, os.path.dirname(os.path.abspath(options.program)))
try:
    runpy.run_path(options.program, run_name="__main__")
except SystemExit:
    pass
finish()
