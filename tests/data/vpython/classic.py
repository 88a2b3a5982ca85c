# --frames 10
# classic.txt has the closed form y = 10 - n(n + 1) / 4. The loop has no rate, so each pass is a frame.
from visual import *
from visual.graph import *

ball = sphere(pos=(0, 10), color=(1, 0, 0))
ball.v = vector(1, 0)
trail = curve(color=color.red)
bars = gvbars(delta=0.2, label="Height")
t, dt = 0, 0.25
sleep(1)
while t < 1:
    ball.v += (0, -8 * dt, 0)
    ball.pos += ball.v * dt
    t += dt
    trail.append(pos=ball.pos)
    bars.plot(pos=(t, ball.y))
print(ball.pos, ball.pos[1], abs(vector((3, 4))), trail.npoints, bars.data, bars.label)
bars.data = [(1, 2)]
corners = [vertex(pos=vector(x, y)) for x, y in ((0, 0), (1, 0), (0, 1))]
face = triangle(vs=corners)
corners[1].pos.x = 3
print(bars.data, face.v1.pos)
while True:
    pass
