# One ball in global variables, with a frame for each pass.
x, y, vx, vy = 0.0, 10.0, 1.0, 0.0
g, drag, t, dt = 9.81, 0.01, 0.0, 0.001
while t < 400:
    speed = (vx**2 + vy**2) ** 0.5
    vx -= drag * speed * vx * dt
    vy -= (g + drag * speed * vy) * dt
    x += vx * dt
    y += vy * dt
    if y < 0:
        y, vy = -y, -vy
    t += dt
print(x, y)
