# A textbook's oscillator, which fills arrays by index.
from numpy import linspace, zeros


def solve(count, dt):
    t = linspace(0, count * dt, count + 1)
    u, v = zeros(count + 1), zeros(count + 1)
    u[0] = 1
    for n in range(count):
        v[n + 1] = v[n] - dt * 4 * u[n]
        u[n + 1] = u[n] + dt * v[n + 1]
    return t, u


t, u = solve(400000, 0.001)
print(u[-1])
