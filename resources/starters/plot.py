# A throw with air resistance.
import math
import matplotlib.pyplot as plt

g = 9.8
drag = 0.02  # What happens at 0?
speed = 25
angle = 50  # Which goes farthest?
dt = 0.02

t = 0
x, y = 0, 0
vx = speed * math.cos(math.radians(angle))
vy = speed * math.sin(math.radians(angle))
xs, ys = [x], [y]

while y >= 0:
    v = math.hypot(vx, vy)
    vx = vx - drag * v * vx * dt
    vy = vy - (g + drag * v * vy) * dt
    x = x + vx * dt
    y = y + vy * dt
    t = t + dt
    xs.append(x)
    ys.append(y)

print(f"It lands {x:.1f} m away.")
plt.plot(xs, ys)
plt.xlabel("x (m)")
plt.ylabel("y (m)")
plt.show()
