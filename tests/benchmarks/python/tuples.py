# Lists of tuples, made anew in each step.
import math

points = [(math.cos(i), math.sin(i)) for i in range(100)]
speeds = [(0.0, 0.0)] * 100
dt = 0.01
for step in range(2000):
    speeds = [(vx - x * dt, vy - y * dt) for (x, y), (vx, vy) in zip(points, speeds)]
    for i in range(len(points)):
        x, y = points[i]
        vx, vy = speeds[i]
        points[i] = (x + vx * dt, y + vy * dt)
print(points[0])
