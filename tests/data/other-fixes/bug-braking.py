# Brakes as before, but clamps v at 0 on each side.
x = 0
v = 5
brake = 0.75


def update():
    global x, v
    if v > 0:
        v = max(v - brake, 0)
    elif v < 0:
        v = min(v + brake, 0)
    x = x + v
