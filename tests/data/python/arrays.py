import numpy as np
from numpy import linspace, zeros


def show(*attempts):
    for attempt in attempts:
        try:
            print(attempt())
        except (ValueError, IndexError, TypeError) as error:
            print(type(error).__name__)


t = linspace(0, 2, 5)
whole = np.arange(6)
grid = whole.reshape(2, 3)
show(lambda: t, lambda: repr(t), lambda: whole, lambda: grid, lambda: repr(grid * 0.5), lambda: zeros(3), lambda: np.ones((2, 2)),
     lambda: np.arange(0, 1, 0.1).tolist(), lambda: linspace(0.1, 7, 12).tolist(), lambda: linspace(0, 1, 4, endpoint=False),
     lambda: np.array([1e-9, 1, 1e9]), lambda: linspace(0, 1, 2000), lambda: np.array([True, False]), lambda: np.eye(2))
show(lambda: 2 * t**2 - t / 3 + 1, lambda: whole // 2, lambda: -whole % 4, lambda: whole / 2, lambda: 2.0**whole, lambda: grid + whole[:3],
     lambda: grid + whole, lambda: t > 1, lambda: t[(t > 0.2) & (t < 2)], lambda: [1, 2, 3, 4, 5] * t, lambda: abs(-t), lambda: bool(t))
show(lambda: t[-1], lambda: t[::-2], lambda: grid[1], lambda: grid[:, 1], lambda: grid[1, 2], lambda: grid.T, lambda: t[[0, 3]],
     lambda: t[5], lambda: t[1.0], lambda: (len(t), t.shape, grid.shape, grid.size, grid.ndim), lambda: [row.sum() for row in grid])

# A slice is a view, and an array of ints stays one.
part = t[1:3]
part[0] = 9
part *= 2
whole[0] = 2.7
same = t
t += 1
print(t, same is t, whole, grid)

wave = np.sin(linspace(0, 9, 301))
show(wave.sum, wave.mean, wave.std, wave.max, wave.argmin, lambda: np.cumsum(wave)[-1], lambda: np.trapz(wave, dx=0.03), lambda: sum(wave),
     lambda: max(wave), lambda: grid.sum(axis=0), lambda: np.diff(t), lambda: np.gradient(t, 0.5), lambda: np.median(wave))
show(lambda: np.sqrt(2), lambda: np.exp(t).tolist(), lambda: np.arctan2(1, t).tolist(), lambda: np.radians(30), lambda: np.sign(-t), lambda: np.round(wave[:4], 2),
     lambda: np.where(t > 3, t, 0), lambda: np.maximum(t, 3), lambda: np.clip(t, 2, 4), lambda: np.interp(2.5, [1, 2, 4], [0, 1, 9]),
     lambda: np.append(t, 1), lambda: np.concatenate([t, whole]), lambda: np.vstack([t, t]), lambda: np.sort(t), lambda: np.zeros_like(whole))
show(lambda: np.dot([1, 2], [3, 4]), lambda: grid @ grid.T, lambda: np.cross([1, 0, 2], [0, 1, 0]), lambda: np.linalg.norm([3.0, 4.0]),
     lambda: np.linalg.solve([[2, 1], [1, 3]], [3, 5]).round(9), lambda: np.polyfit([0, 1, 2, 3], [1, 3, 4, 8], 1).round(9))

np.random.seed(4)
show(np.random.rand, lambda: np.random.uniform(1, 5, 3).tolist(), lambda: np.random.normal(0, 2), lambda: np.random.randint(1, 7, 5))

place, speed, dt = zeros((401, 2)), np.array([3.0, 4.0]), 0.01
for i in range(400):
    speed = speed + (np.array([0, -9.81]) - 0.1 * np.linalg.norm(speed) * speed) * dt
    place[i + 1] = place[i] + speed * dt
print(place[-1].round(9), place[:, 1].argmax())
