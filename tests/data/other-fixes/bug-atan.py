# Uses no angle: it scales dx and dy down to one step.
import math

x = 0
y = 0
vx = 0
vy = 0
target_x = -30
target_y = -40
speed = 5


def update():
    global x, y, vx, vy, dx, dy, distance
    dx = target_x - x
    dy = target_y - y
    distance = math.sqrt(dx**2 + dy**2)
    if distance > speed:
        vx = speed * dx / distance
        vy = speed * dy / distance
    else:
        vx, vy = dx, dy
    x = x + vx
    y = y + vy
