from abc import ABC, abstractmethod
from copy import copy, deepcopy
from dataclasses import asdict, astuple, dataclass, field, fields, replace
from typing import ClassVar, List, NamedTuple, Optional


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


@dataclass(frozen=True, order=True)
class Point:
    x: float
    y: float = 0.0


@dataclass
class Ball:
    made: ClassVar[int] = 0
    place: Point
    trail: List[Point] = field(default_factory=list)
    name: Optional[str] = field(default=None, compare=False)
    height: float = field(init=False, repr=False)

    def __post_init__(self):
        self.height = self.place.y
        Ball.made += 1


@dataclass
class HeavyBall(Ball):
    mass: float = 9


class Pair(NamedTuple):
    left: int
    right: int = 2

    def total(self):
        return self.left + self.right


class Shape(ABC):
    @abstractmethod
    def area(self):
        pass


class Square(Shape):
    def __init__(self, side):
        self.side = side

    def area(self):
        return self.side**2


ball = Ball(Point(1, 2))
ball.trail.append(Point(y=1, x=0))
print(ball, HeavyBall(Point(0), mass=2), ball.height, Ball.made, [item.name for item in fields(ball)])
print(asdict(ball), astuple(ball), replace(ball, name="b"), replace(ball, name="b") == ball, ball != ball.place)
print(sorted([Point(2), Point(1, 5)]), Point(1) >= Point(1), len({Point(1), Point(1, 0)}))
attempt(lambda: Point())
attempt(lambda: Point(1, 2, 3))
attempt(lambda: Point(1, z=3))
attempt(lambda: Point(1, x=3))
attempt(lambda: setattr(ball.place, "x", 0))
attempt(lambda: hash(ball))
attempt(lambda: ball < ball)
try:
    @dataclass
    class Shared:
        items: list = field(default=[])
except ValueError as error:
    print(error)

print(Pair(1), Pair(1, 5).total(), Square(3).area())
attempt(Shape)

shallow, deep = copy(ball), deepcopy([ball, ball, {"pair": Pair(1)}])
ball.trail.clear()
print(shallow, deep, deep[0] is deep[1])
loop = [1]
loop.append(loop)
other = deepcopy(loop)
print(other[1] is other, other is loop)
