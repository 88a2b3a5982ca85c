def falling(height):
    print("started")
    while height > 0:
        yield height
        height -= 4
    return "landed"


fall = falling(10)
print("made", iter(fall) is fall, next(fall), list(fall), list(fall), next(fall, "over"))


def twice():
    result = yield from falling(5)
    yield result
    yield from "ab"


print(list(twice()))
try:
    next(falling(0))
except StopIteration as stop:
    print(stop.value)


def mean():
    total = count = 0
    try:
        while True:
            try:
                total += yield total / count if count else None
                count += 1
            except ValueError:
                total = count = 0
    finally:
        print("closed")


running = mean()
print(next(running), running.send(4), running.send(5), running.throw(ValueError), running.send(1))
running.close()
print(list(running))


def faulty():
    yield 1
    raise StopIteration


try:
    list(faulty())
except RuntimeError as error:
    print(error)

# The first iterable is read at once, and the rest when it is needed.
items, factor = [1, 2], 1
lazy = (item * factor for item in items)
items, factor = [], 10
print(list(lazy), sum(a * b for a in range(4) for b in range(a) if b))


class Countdown:
    def __init__(self, start):
        self.left = start

    def __iter__(self):
        return self

    def __next__(self):
        if not self.left:
            raise StopIteration
        self.left -= 1
        return self.left


def walk(tree):
    for branch in tree:
        if isinstance(branch, list):
            yield from walk(branch)
        else:
            yield branch


first, *others = Countdown(4)
print(first, others, list(zip(Countdown(9), walk([1, [2, [3, None]], False]))))

# A generator outlives the frames of a time loop.
heights = falling(20)
for t in range(3):
    print(t, next(heights))


def broken():
    yield 1
    yield 1 / 0


print(list(broken()))
