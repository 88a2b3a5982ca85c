# Twenty bodies that attract each other. Framewise has VPython's vectors, and CPython gets a class for them.
import math

try:
    from vpython import mag, vector
except ImportError:
    class vector:
        def __init__(self, x, y, z):
            self.x, self.y, self.z = x, y, z

        def __add__(self, other):
            return vector(self.x + other.x, self.y + other.y, self.z + other.z)

        def __sub__(self, other):
            return vector(self.x - other.x, self.y - other.y, self.z - other.z)

        def __mul__(self, factor):
            return vector(self.x * factor, self.y * factor, self.z * factor)

    def mag(v):
        return math.sqrt(v.x * v.x + v.y * v.y + v.z * v.z)


places = [vector(math.cos(i) * i, math.sin(i) * i, i / 10) for i in range(20)]
speeds = [vector(0.0, 0.0, 0.0) for _ in places]
dt = 0.01
for step in range(1500):
    for i, here in enumerate(places):
        for there in places:
            if there is not here:
                apart = there - here
                speeds[i] += apart * (dt / (mag(apart) + 0.1) ** 3)
    places = [place + speed * dt for place, speed in zip(places, speeds)]
print(places[0].x)
