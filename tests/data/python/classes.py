class Vector:
    """Two numbers."""
    made = 0

    def __init__(self, x=0, y=0):
        Vector.made += 1
        self.x, self.y = x, y

    def __repr__(self):
        return f"Vector({self.x}, {self.y})"

    def __add__(self, other):
        return Vector(self.x + other.x, self.y + other.y)

    def __radd__(self, other):
        return self if other == 0 else NotImplemented

    def __mul__(self, factor):
        return Vector(self.x * factor, self.y * factor)

    __rmul__ = __mul__

    def __isub__(self, other):
        self.x -= other.x
        return self

    def __abs__(self):
        return (self.x**2 + self.y**2) ** 0.5

    def __eq__(self, other):
        return isinstance(other, Vector) and tuple(self) == tuple(other)

    def __hash__(self):
        return hash(tuple(self))

    def __le__(self, other):
        return abs(self) <= abs(other)

    def __iter__(self):
        yield self.x
        yield self.y

    def __call__(self, t, scale=1):
        return self.x * t * scale

    @property
    def size(self):
        return abs(self)

    @classmethod
    def unit(cls):
        return cls(1, 0)

    @staticmethod
    def dimensions():
        return 2


a = same = Vector(3, 4)
a -= Vector.unit()
print(a, same is a, 2 * a, a * 0.5, sum([a, a]), a >= Vector(), a != Vector(2, 4), {a: 1}[Vector(2, 4)])
print(*a, 4 in a, a(2, scale=3), a.size, a.dimensions(), a.made, vars(a))
for attempt in (lambda: 1 + a, lambda: a < a, lambda: a.z, lambda: Vector.z, lambda: len(a), lambda: a[0],
                lambda: Vector(1, 2, 3), lambda: setattr(a, "size", 1)):
    try:
        attempt()
    except (TypeError, AttributeError) as error:
        print(type(error).__name__, error)


class Base:
    def __init__(self):
        self.__secret = 1
        self.trail = ["base"]

    def name(self):
        return type(self).__name__


class Left(Base):
    def __init__(self):
        super().__init__()
        self.trail.append("left")


class Right(Base):
    def __init__(self):
        super(Right, self).__init__()
        self.trail.append("right")

    def name(self):
        return "the " + Base.name(self)


class Both(Left, Right):
    def __str__(self):
        return self.name()


both = Both()
print(both, both.trail, both._Base__secret, Both, both.__class__ is Both, issubclass(Both, (int, Right)))

# A change to a class reaches its subclasses and their objects, and an object's own attribute comes first.
bound = both.name
Right.name = lambda self: "changed"
print(bound(), both.name())
both.name = lambda: "own"
print(both.name(), Both().name())
del both.name
print(both.name(), hasattr(both, "trail"), getattr(both, "other", None))


class Stack(list):
    def top(self):
        return self[-1]


class Grid:
    def __init__(self):
        self.cells = {}

    def __getitem__(self, key):
        return self.cells.get(key, 0)

    def __setitem__(self, key, value):
        self.cells[key] = value

    def __len__(self):
        return len(self.cells)

    def __getattr__(self, name):
        return name.upper()


stack = Stack([1, 2])
stack.append(3)
grid = Grid()
print(stack, stack.top(), len(stack), bool(grid))
grid[1, 2] += 5
print(grid.cells, bool(grid), grid.missing)
