# Scales every step by its own length, instead of treating diagonals specially.
import math

x = 0
y = 0
vx = 0
vy = 0
speed = 4


def update():
    global x, y, vx, vy, length
    vx, vy = 0, 0
    if key("right"):
        vx = speed
    elif key("left"):
        vx = -speed
    if key("down"):
        vy = speed
    elif key("up"):
        vy = -speed
    length = math.sqrt(vx**2 + vy**2)
    if length > 0:
        vx = vx * speed / length
        vy = vy * speed / length
    x = x + vx
    y = y + vy
