# Pygame Zero. Space makes the ball jump.
import pgzrun

WIDTH = 600
HEIGHT = 400
x, y = 60, 100
vx, vy = 120, 0
gravity = 900  # Try 200.


def update(dt):
    global x, y, vy
    vy = vy + gravity * dt
    x = (x + vx * dt) % WIDTH
    y = y + vy * dt
    if y > HEIGHT - 20 and vy > 0:
        y = HEIGHT - 20
        vy = -0.8 * vy


def on_key_down(key):
    global vy
    if key == keys.SPACE:
        vy = -600


def draw():
    screen.fill("midnightblue")
    screen.draw.text("Press Space", (20, 20))
    screen.draw.filled_circle((x, y), 20, "gold")


pgzrun.go()
