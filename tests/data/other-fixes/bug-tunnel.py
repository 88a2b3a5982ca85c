# Splits each move into small steps and tests every one, instead of testing for a crossing.
import math

x = 50
v = 30
left = 95
right = 105


def update():
    global x, v
    steps = math.ceil(abs(v))
    for i in range(steps):
        x = x + v / steps
        if v > 0 and x >= left and x <= right:
            x = 2 * left - x
            v = -v
            event("bounce")
    if x < 0:
        x = -x
        v = -v
        event("wall")
