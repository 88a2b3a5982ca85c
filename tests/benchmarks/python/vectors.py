# Twenty bodies that attract each other, with a class for vectors.
import math


class Vector:
    def __init__(self, x, y):
        self.x, self.y = x, y

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __sub__(self, other):
        return Vector(self.x - other.x, self.y - other.y)

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor)

    def length(self):
        return math.sqrt(self.x * self.x + self.y * self.y)


places = [Vector(math.cos(i) * i, math.sin(i) * i) for i in range(20)]
speeds = [Vector(0.0, 0.0) for _ in places]
dt = 0.01
for step in range(300):
    for i, here in enumerate(places):
        for there in places:
            if there is not here:
                apart = there - here
                speeds[i] += apart * (dt / (apart.length() + 0.1) ** 3)
    places = [place + speed * dt for place, speed in zip(places, speeds)]
print(places[0].x)
