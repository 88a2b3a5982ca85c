import numpy as np

z, w = complex(3, -4), 0.5 + 2j
print(z, w, 1j, -1j, complex(), z + 1, 2 - z, z * w, 2.5 * w, z / w, 1 / w, w / z, abs(z), z.conjugate(), -z)
print([w**n for n in (0, 1, 2, 7, -3, 100, 101, 0.5, 1j)], 2**w, z == 3 - 4j, 1j * 1j == -1, z != w, bool(0j))
print(isinstance(z, complex), isinstance(2.0, complex), type(w) is complex, {2j: "a"}[1j + 1j], f"{z}", z.real, w.imag)
turns = np.array([2 * (1 + 0.1j) ** n for n in range(4)])
print(turns.real, turns.imag)
for wrong in (lambda: z / 0, lambda: z < w, lambda: 0j**-1, lambda: z + "a"):
    try:
        wrong()
    except (ZeroDivisionError, TypeError) as error:
        print(type(error).__name__)
