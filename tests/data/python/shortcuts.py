"""Compiled code takes Lua's own way where that is safe. These are the cases where it is not."""
import math


def show(*attempts):
    for attempt in attempts:
        try:
            print(repr(attempt()))
        except Exception as error:
            print(type(error).__name__, error)


edge, odd, zero = 2**62 - 1, 2**53 + 1, 0.0
for n in (edge, -edge - 1, odd, 3, -7, 0, True, -4.0, 1e300, math.inf, 2**70, "ab"):
    show(lambda: n + 1, lambda: n - 1, lambda: -n, lambda: 3 * n, lambda: n * 3, lambda: n * 4000000000 if n != "ab" else 0, lambda: n / 3,
         lambda: n / 2, lambda: 1 / n, lambda: n / zero, lambda: n // 3, lambda: n % 2, lambda: "yes" if n == 1 else "no",
         lambda: "yes" if n != 3 else "no", lambda: "yes" if n > 2 else "no", lambda: n - n * 1.0 if n else None)
show(lambda: edge * edge, lambda: {0, 1}[0], lambda: [False][0], lambda: {1: "a"}[True], lambda: {True: "a"}[1.0],
     lambda: {2**70: 1}[2.0**70], lambda: [1, 2][4 / 4], lambda: (1, 2)[-3], lambda: {(1, 2): 3}[1, 2.0])


class Length:
    def __init__(self, size=0):
        self.size = size

    def __add__(self, other):
        return Length(self.size + other.size) if isinstance(other, Length) else NotImplemented

    def __repr__(self):
        return f"{type(self).__name__}({self.size})"


class Other:
    def __radd__(self, left):
        return "reflected"


one = Length(1)
show(lambda: one + one, lambda: one + one, lambda: one + Other(), lambda: one + 2.0**62, lambda: Length(size=2), Length)


class Longer(Length):
    def __radd__(self, left):
        return "the subclass goes first"


show(lambda: one + Longer(2))
Length.__add__ = lambda self, other: "changed"
Length.__init__ = lambda self, size: setattr(self, "size", -size)
show(lambda: one + one, lambda: Length(5), lambda: Longer(6))
Length.size = property(lambda self: 9)
show(lambda: Length(5))

items = same = [1]
items += [2]
items = items + [3]
rows = [[0]] * 2
rows[0] += "a"
a, b = 1, 2
a, b = b, a + b
rows[a - 1], a = a, 0
print(items, same, rows, a, b)

table = {i: i for i in range(40)}
for i in range(0, 40, 2):
    del table[i]
    table[i, i] = table.pop(i + 1)
table[0] = "last"
del table[4, 4]
print(table, table.popitem())

# A long list of numbers is kept in another form.
long = [i / 2 if i % 2 else i for i in range(30000)]
long[5], long[-1] = 2**40, None
print(long[:7], long[-2:], sum(long[:-1]), len(long), tuple(long)[29998])

# A loop goes through the arguments of zip and enumerate itself.
left, right = iter("abc"), iter([1, 2])
print([(a, b) for a, b in zip(left, right)], list(left), list((i, c) for i, c in enumerate("xy")))
growing = [5]
for i, (value,) in enumerate(zip(growing)):
    if i < 2:
        growing.append(value + i)
for (a, b), c, d in zip([(1, 2), (3, 4)], range(9), {"p": 0, "q": 0, "r": 0}):
    print(i, growing, a, b, c, d)

pairs = [(n, [n]) for n in range(3)]
print(len({id(pair) for pair in pairs}), max(*pairs), divmod(7, *[2]), print(*"ab"))
