# Uses no remainder: it tests each edge, and adds or takes away the width.
import math

x = 10
v = -4
width = 100


def update():
    global x
    x = x + v
    if x < 0:
        x = x + width
    elif x >= width:
        x = x - width
