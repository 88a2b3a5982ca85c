"""A module for ownmodules.py to import."""
import math

print("loading", __name__)
made = 0
_private = "hidden"


class Circle:
    def __init__(self, radius):
        global made
        made += 1
        self.radius = radius

    def area(self):
        return math.pi * self.radius**2


def count():
    return made


def inverse(x):
    return 1 / x


if __name__ == "__main__":
    print("never")
