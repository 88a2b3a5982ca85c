# Does not round at all, so x itself keeps the fractions.
import math

x = 0
v = 1.5


def update():
    global x
    x = x + v
