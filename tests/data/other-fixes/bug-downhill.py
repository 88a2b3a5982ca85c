# Remembers nothing, and pulls the feet down whenever the ground is within one step.
x = 0
y = 0
vx = 4
vy = 0
gravity = 0.5
airborne = 0


def update():
    global x, y, vy, airborne, reach
    vy = vy + gravity
    x = x + vx
    y = y + vy
    reach = abs(vx)
    if y + reach >= ground(x):
        y = ground(x)
        vy = 0
    else:
        airborne = airborne + 1


def ground(x):
    return x / 2


class Point:
    def __init__(self, x, y):
        self.x = x
        self.y = y


hill = [
    Point(x=-400, y=-200),
    Point(x=400, y=200),
]
