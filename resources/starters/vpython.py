# A ball that bounces, in metres and seconds.
from vpython import *

floor = box(pos=vector(0, -0.1, 0), size=vector(12, 0.2, 4), color=color.green)
ball = sphere(pos=vector(-5, 4, 0), radius=0.3, color=color.orange, make_trail=True)
ball.v = vector(2, 0, 0)
g = vector(0, -9.8, 0)  # Try the Moon's, which is -1.6.
t = 0
dt = 0.01

while ball.pos.x < 5:
    rate(100)
    ball.v = ball.v + g * dt
    ball.pos = ball.pos + ball.v * dt
    if ball.pos.y < ball.radius and ball.v.y < 0:
        ball.v.y = -0.8 * ball.v.y
    t = t + dt
