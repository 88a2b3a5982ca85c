# Takes a full step, then puts the ball on the target if that step passed it.
x = 0
v = 0
target = 23
speed = 5


def update():
    global x, v
    if x < target:
        v = speed
    elif x > target:
        v = -speed
    else:
        v = 0
    x = x + v
    if (x - target) * v > 0:
        x = target
        v = 0
