x = 60
y = 200
vx = 4
vy = 0


def update():
    global x, y, vx, vy
    x = x + vx
    y = y + vy
    if x > 540 or x < 10:
        vx = -vx
