"""print, str and repr of each kind of value."""
import math
import sys


class Plain:
    pass


class Named:
    def __repr__(self):
        return "Named()"

    def move(self):
        pass


class Spoken(Named):
    def __str__(self):
        print("(asked)", end=" ")
        return "spoken " + super().__repr__()

    def __format__(self, spec):
        return "<" + spec + ">"


class Stack(list):
    def __repr__(self):
        return "Stack" + super().__repr__()


class Bag(set):
    pass


class Wrong:
    def __str__(self):
        return 1


class Log:
    def write(self, text):
        print("wrote", repr(text))


print(None, True, -7, 10**30, NotImplemented, range(3), range(1, 9, 2), slice(1, None))
print(0.1, -0.0, 1e15, 1e16, 1e-4, 1e-5, 1 / 3, 123456789.125, 5e-324, 1.5e300, math.inf, -math.inf, math.nan)
print([], (), {}, set(), (1,), [1, (2.0, "a")], {"a": {1: None}}, {4}, frozenset([4]), Bag(), Bag([1]), Stack([1]))
print(["it's", 'a "b"', "'\"", "\\", "\t\n\r\0\x7f", "é→𝑥", "\xa0\u200b"], ascii("é→𝑥"))
print(int, Plain, ValueError, type(None), len, Named().move, repr(Plain()).startswith("<__main__.Plain object"))
print(1, Spoken(), [Spoken()], f"{Spoken():abc} {Spoken()!r} {Named()}", format(Spoken()))
print(ValueError("a"), [ValueError("a", 1)], KeyError("k"))

ring = [1]
ring.append(ring)
table = {"ring": ring}
table["self"] = (table,)
print(ring, table, [ring, ring])

print()
print(1, 2, sep="", end="")
print(3, 4, sep="\n", end="!\n\n", flush=True)
print("a", "b", sep=None, end=None, file=sys.stdout)
print("a", 1, file=Log())
print(sys.stdout.write("no end, "), sys.stdout.flush())
print(bin(5), bin(-5), oct(64), hex(255), hex(-2**70), hex(True))
print(sys.maxsize, sys.float_info.epsilon, sys.float_info.max, sys.version_info >= (3, 6), sys.version_info.major)
print("before", Wrong())
