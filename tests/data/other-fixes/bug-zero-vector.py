# Always divides, but never lets the length fall below 1.
import math
import numpy as np

x = 10
y = 32
vx = 0
vy = 0
speed = 3


def update():
    global x, y, vx, vy, dx, dy, length
    dx = held("right") - held("left")
    dy = held("down") - held("up")
    length = math.sqrt(dx**2 + dy**2)
    length = max(length, 1)
    vx = np.divide(speed * dx, length)
    vy = np.divide(speed * dy, length)
    x = x + vx
    y = y + vy


def held(name):
    if key(name):
        return 1
    return 0
