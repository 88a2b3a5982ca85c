# Never resets vy: gravity only acts while the figure is above the floor.
y = 80
vy = 0
gravity = 0.5
floor = 80
pit = 310
wait = 120
timer = 0


def update():
    global y, vy, floor, timer
    timer = timer + 1
    if timer == wait + 1:
        floor = pit
        event("open")
    if y < floor:
        vy = vy + gravity
    y = y + vy
    if y > floor:
        y = floor
