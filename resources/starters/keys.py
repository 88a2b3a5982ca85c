# Push the ball with the arrow keys.
x, y = 280, 200
vx, vy = 3, 0
push = 0.5  # Try 2.
drag = 0.02  # What happens at 0?


def update():
    global x, y, vx, vy
    if key("left"):
        vx = vx - push
    if key("right"):
        vx = vx + push
    if key("up"):
        vy = vy - push
    if key("down"):
        vy = vy + push
    vx = vx - drag * vx
    vy = vy - drag * vy
    # Could it bounce off the edges?
    x = (x + vx) % 560
    y = (y + vy) % 400
