# Leaves x alone, and only bounces while the ball is moving into the wall.
x = 97
v = 8
wall = 100


def update():
    global x, v
    x = x + v
    if x > wall and v > 0:
        v = -0.5 * v
