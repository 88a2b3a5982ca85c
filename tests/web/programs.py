"""Python programs in a browser, judged by CPython."""

import subprocess
import sys

from browser import BrowserTest

THROW = """\
import random
from math import cos, hypot, radians, sin
import matplotlib.pyplot as plt

random.seed(3)
x, y, t, dt = 0, 0, 0, 0.001
vx, vy = 20 * cos(radians(40)), 20 * sin(radians(40))
xs, ys = [x], [y]
while y >= 0:
    drag = 0.01 * hypot(vx, vy)
    vx -= drag * vx * dt
    vy -= (9.81 + drag * vy) * dt
    x, y, t = x + vx * dt, y + vy * dt, t + dt
    xs.append(x)
    ys.append(y)
plt.plot(xs, ys)
result = f"{x} {len(xs)} {random.random()} {7**40}"
"""


class PythonTest(BrowserTest):
    def test_a_loop_gives_the_numbers_of_cpython(self):
        judged = "".join(line for line in THROW.splitlines(True) if "plt" not in line) + "print(result)"
        wanted = subprocess.check_output([sys.executable, "-c", judged], text=True).strip()
        path = self.browser.folder / "throw.py"
        # An error is read out, and what is printed is not.
        path.write_text(THROW + "raise RuntimeError(result)\n")
        self.browser.open()
        self.browser.drop(path)
        self.browser.hears(wanted)

    def test_a_lesson_runs_in_python_and_survives_mistakes(self):
        self.browser.open("?lesson=gravity&code=python")
        for line, message in (("while True: pass", "never finishes"), ("f = lambda: f(); f()", "keeps calling itself"),
                              ("g = lambda i: sorted([1], key=g); g(1)", "keeps calling itself")):
            self.browser.press("ctrl+e ctrl+Home Return Up")
            self.browser.type(line + " ")
            self.browser.press("Escape")
            self.browser.hears(message)
            self.browser.press("ctrl+e ctrl+Home shift+End BackSpace Escape")

    def test_each_library_plays_and_takes_keys(self):
        stop = "raise RuntimeError('pressed')"
        programs = {
            "vpython": f"from vpython import *\nsphere()\nwhile 'left' not in keysdown(): rate(30)\n{stop}",
            "pgzero": f"def draw(): screen.draw.text('Go', (9, 9))\ndef on_key_down(): {stop}",
            "pygame": "import pygame\nscreen = pygame.display.set_mode((200, 100))\n"
                      f"while not pygame.event.get(pygame.KEYDOWN): pygame.display.flip()\n{stop}",
            "turtle": f"import turtle\ndef go(): {stop}\nturtle.onkeypress(go, 'Left')\nturtle.listen()\nturtle.done()",
        }
        for library, program in programs.items():
            with self.subTest(library):
                path = self.browser.folder / f"{library}_game.py"
                path.write_text(program.replace("pressed", f"pressed in {library}") + "\n")
                self.browser.open()
                self.browser.drop(path)
                self.browser.hears("Frame 0. Press Play")
                self.browser.press("ctrl+shift+r Left")
                self.browser.hears(f"pressed in {library}")
