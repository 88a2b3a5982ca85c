# --frames 1
# vectors.txt is what VPython 7.6.5 prints.
import copy

from vpython import *

a, b, zero = vector(1, 2, 3), vec(0.1, -1e-7, 123456789), vector(0, 0, 0)
c = vector(-0.3, 0.7, 0.2)
print(a, [b], -zero, +a, vector(a), f"{a}")
for result in (a + c, a - c, 2 * c, c * True, c / 3, c * 10**24, a.hat, norm(c), c.norm(), hat(zero),
               cross(a, c), a.cross(b), proj(a, c), a.proj(zero), rotate(a, angle=1), a.rotate(0.3, c)):
    print(result.value)
print(mag(c), c.mag, mag2(c), c.mag2, dot(a, c), a.dot(b), comp(a, c), diff_angle(a, c), a.diff_angle(zero))
print(a == vector(1, 2, 3), a != c, a == 1, a.equals(a), bool(zero), isinstance(a, vector), type(a).__name__)

same, twin = a, copy.copy(a)
same += c
a.x = 5
print(a, same, twin, copy.deepcopy([a]))
a.mag = 2
twin.hat = c
same.mag2 = 9
c.rotate_in_place(angle=pi / 3, axis=b)
print(a, twin, same, c)

for mistake in (lambda: a * a, lambda: a + 1, lambda: 1 / a, lambda: a / 0, lambda: a**2, lambda: a[0],
                lambda: a + (1, 2, 3), lambda: vector(1, 2), lambda: vector([1, 2, 3]), lambda: mag(3),
                lambda: abs(a), lambda: a < a, lambda: {a}, lambda: a.w, lambda: setattr(a, "w", 1),
                lambda: vector("1", 2, 3), lambda: sphere(pos=(1, 2, 3))):
    try:
        print(mistake())
    except Exception as error:
        print(type(error).__name__)

for shade in (color.orange, color.purple, color.cyan, color.gray(0.5), vector(0.9, 0.1, 0.4)):
    hsv = color.rgb_to_hsv(shade)
    print(shade, hsv, color.hsv_to_rgb(hsv), color.rgb_to_grayscale(shade))
print(sign(-2), combin(5, 2), [float(x) for x in arange(0, 0.5, 0.1)], radians(90), 0 <= random() < 1)
