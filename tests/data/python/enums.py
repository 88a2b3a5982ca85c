from enum import Enum, IntEnum, auto, unique


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Colour(Enum):
    RED = 1
    GREEN = auto()
    CRIMSON = 1
    BLUE = auto()

    def next(self):
        return Colour(self.value % 3 + 1)


class Planet(Enum):
    EARTH = (5.97e24, 6.37e6)
    MARS = (6.42e23, 3.39e6)

    def __init__(self, mass, radius):
        self.mass = mass
        self.radius = radius

    @property
    def gravity(self):
        return 6.67e-11 * self.mass / self.radius**2


class Level(IntEnum):
    LOW = 1
    HIGH = 2


red = Colour.RED
print(red, repr(red), f"{red:>12}", red.name, red.value, red.next(), Colour["BLUE"], Colour(2), Colour(red))
print(list(Colour), len(Colour), red in Colour, Colour.CRIMSON is red, red == 1, {red: 1}[Colour.RED], list(Colour.__members__))
print(Planet.MARS.gravity, Planet((5.97e24, 6.37e6)).mass, isinstance(red, Colour), list(Enum("Suit", "CLUB HEART")))
print(Level.LOW, repr(Level.LOW), Level.LOW + 1, 5 - Level.HIGH, Level.LOW < Level.HIGH, Level.HIGH == 2, -Level.LOW)
print("abc"[Level.LOW], [0, 1, 2][Level.HIGH], {2: "two"}[Level.HIGH], list(range(Level.HIGH)), f"{Level.LOW:03d}")
print(isinstance(Level.LOW, int), Level.HIGH * 1.5, list(reversed(Level)))
attempt(lambda: Colour(9))
attempt(lambda: Colour["PINK"])
attempt(lambda: red < Colour.BLUE)
attempt(lambda: unique(Colour))
