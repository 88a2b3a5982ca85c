# A pendulum that records its motion in lists.
from math import sin

angle, spin, t, dt = 1.0, 0.0, 0.0, 0.001
times, angles = [t], [angle]
while t < 500:
    spin = spin - 9.81 * sin(angle) * dt
    angle = angle + spin * dt
    t = t + dt
    times.append(t)
    angles.append(angle)
print(angles[-1])
