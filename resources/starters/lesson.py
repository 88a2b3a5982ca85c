# Metres and seconds. For two bodies, use x1, v1 and x2, v2.
x = 1
vx = 2
dt = 1 / 30


def update():
    global x, vx
    x = x + vx * dt
    # A bounce would be:
    # if x > 5 and vx > 0:
    #     vx = -vx
