"""The start of every random program. A name's first letter is its type."""
fuel = 30


def spent():
    global fuel
    fuel -= 1
    return fuel < 0


def say(value):
    print("say", value)
    return value


def bump():
    global i4
    i4 += 1
    return i4


def count(a, b=2, *rest, c=3, **more):
    return a + 2 * b + len(rest) + 3 * c + len(more)


def echo(first):
    try:
        while True:
            try:
                first = (yield first) or first + 1
            except KeyError:
                first = -1
    finally:
        print("closed")


class Fault(ValueError):
    pass


class Box:
    scale = 2

    def __init__(self, x):
        self.x = x

    def get(self, a=1):
        return self.x + a * self.scale

    @property
    def half(self):
        return self.x // 2

    @half.setter
    def half(self, value):
        self.x = value * 2

    def __add__(self, other):
        return Box(self.x + other.x) if isinstance(other, Box) else NotImplemented

    def __rmul__(self, other):
        return Box(other % 9 * self.x)

    def __neg__(self):
        return type(self)(-self.x)

    def __eq__(self, other):
        return isinstance(other, Box) and self.x == other.x

    def __lt__(self, other):
        return self.x < other.x

    def __bool__(self):
        return self.x % 3 > 0

    def __getitem__(self, key):
        return [self.x, 1, 2][key]

    def __enter__(self):
        return say(self.x)

    def __exit__(self, kind, error, trace):
        print("exit", kind)
        return self.x % 2

    def __repr__(self):
        return f"{type(self).__name__}({self.x})"


Kind = Box
i1, i2, i3, i4 = 1, -2, 3, 4
f1, f2 = 0.5, -2.25
s1, s2 = "abc", "Über α"
l1, l2 = [1, 2, 3], [5, -4, 0, 8]
t1, d1, u1 = (7, 8), {1: 2, "k": 3}, {1, 2}
o1, o2 = Box(5), Box(6)
g1 = g2 = count
