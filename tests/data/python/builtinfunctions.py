def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


class Money:
    def __init__(self, cents):
        self.cents = cents

    def __abs__(self):
        return abs(self.cents)

    def __round__(self, digits=None):
        return "rounded", digits

    def __radd__(self, other):
        return other + self.cents

    def __lt__(self, other):
        return self.cents < other.cents

    def __index__(self):
        return self.cents


debt = Money(-2)
print(abs(-2), abs(-0.0), abs(-2**62), abs(debt), round(debt), round(debt, 1), int(debt), float(debt), [1, 2, 3][debt])
print(min(3, 1, 2), max([1, 2.5]), max(1, 1.0), min("b", "a"), max([], default=None), max("a", "bb", "cc", key=len))
print(max(debt, Money(4)).cents, min(0, float("nan")), min(float("nan"), 0), max({"a": 2, "b": 1}.items()))
print(sum([0.1] * 10), sum(range(5), 10), sum([[1], [2]], []), sum([2**61] * 5), sum([debt, debt]), sum([True, True]))
print(any([]), all([]), any(n > 2 for n in range(10**9)), all([1, "", 1]))
attempt(lambda: max([]))
attempt(lambda: min())
attempt(lambda: max(1))
attempt(lambda: max(1, "a"))
attempt(lambda: min(1, 2, default=0))
attempt(lambda: sum(["a"]))
attempt(lambda: sum(["a"], ""))
attempt(lambda: abs("a"))
attempt(lambda: divmod("a", 1))

print(list(enumerate("ab")), list(enumerate("ab", start=2**62 - 1)), list(zip("abc", range(2))), list(zip()))
print(list(zip(*[(1, 2), (3, 4)])), list(map(pow, [2, 3], [3, 2, 1])), list(filter(None, [0, 1, "", False, "a"])))
print(list(map(bool, [0, 1])), list(filter(lambda n: n % 2, range(6))))
print(list(reversed([1, 2])), list(reversed("añb")), list(reversed(range(1, 9, 3))), list(reversed((1, 2))))
lazy = map(print, "xy")
next(lazy)
print("between", list(lazy), list(lazy))
attempt(lambda: list(zip("ab", "a", strict=True)))
attempt(lambda: list(zip("a", "a", "ab", strict=True)))
attempt(lambda: reversed({1}))
attempt(lambda: enumerate(3))
attempt(lambda: map(abs))
print(isinstance(1, (complex, bytes)))

try:
    exit(3)
except SystemExit as stop:
    print(stop.args)
