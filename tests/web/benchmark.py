"""The site's size, start, rate of play and memory in Chromium. Run by `scripts/web --benchmark`."""

import os
import pathlib
import re
import time

from browser import Browser, wait_for

SPRING = """\
from vpython import *
ball = sphere(pos=vec(0.1, -0.25, 0.05), radius=0.025, v=vec(0, 0, 0.2), make_trail=True)
spring = helix(axis=ball.pos, radius=0.015, coils=20)
height = gcurve()
t, dt = 0, 0.001
while True:
    rate(1000)
    ball.v += (-80 * (mag(ball.pos) - 0.2) * hat(ball.pos) + vec(0, -9.8, 0)) * dt
    ball.pos += ball.v * dt
    spring.axis = ball.pos
    t += dt
    height.plot(t, ball.pos.y)
"""

browser = Browser()


def resident_megabytes():
    """Of the page's process, which is this browser's largest renderer."""
    sizes = [0]
    for process in pathlib.Path("/proc").glob("[0-9]*"):
        try:
            command = (process / "cmdline").read_text()
            if "--type=renderer" in command and str(browser.folder) in command:
                sizes.append(int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]))
        except OSError:
            continue
    return max(sizes) / 1000


def play():
    """Plays for five seconds, and gives the frames and the pictures a second."""
    browser.press("Home")
    browser.value("""(window.painted = new Set(), window.presses = [],
        window.noteTime ??= (event) => presses.push(event.timeStamp), addEventListener("keydown", noteTime, true))""")
    browser.press("space")
    time.sleep(5)
    browser.press("space")
    frames = int(wait_for(lambda: re.search(r"Frame (\d+)\. ", browser.announced()))[1])
    seconds = browser.value("presses[1] - presses[0]") / 1000
    return frames / seconds, browser.value("painted.size") / seconds


try:
    size = sum(file.stat().st_size for file in pathlib.Path(os.environ["SITE"]).rglob("*") if file.is_file())
    print(f"The site: {size / 1e6:.2f} MB")
    began = time.monotonic()
    browser.open("?lesson=gravity")
    print(f"The first start: {time.monotonic() - began:.1f} s")
    browser.value("""(() => {
        const put = CanvasRenderingContext2D.prototype.putImageData;
        CanvasRenderingContext2D.prototype.putImageData = function (...all) {
          window.painted?.add(document.timeline.currentTime);
          put.apply(this, all);
        };})()""")
    for slowing in (1, 4):
        browser.command("Emulation.setCPUThrottlingRate", rate=slowing)
        frames, pictures = play()
        print(f"Gravity, slowed {slowing}×: {frames:.1f} frames and {pictures:.1f} pictures a second, of 30")
    browser.command("Emulation.setCPUThrottlingRate", rate=1)
    print(f"Peak memory after that: {resident_megabytes():.0f} MB")
    spring = browser.folder / "spring.py"
    spring.write_text(SPRING)
    browser.drop(spring)
    browser.hears("Frame 0. ")
    print("VPython with rate(1000): {:.0f} frames and {:.0f} pictures a second".format(*play()))
    browser.open("?lesson=swarm&frame=108000")
    browser.hears("Frame 108000. ", 300)
    print(f"Peak memory after an hour of swarm: {resident_megabytes():.0f} MB")
finally:
    browser.close()
