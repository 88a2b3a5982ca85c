"""A seed gives the same numbers as it does in CPython."""
import random
import time

for seed in [0, 42, -42, 2**32, 10**30, 0.5, -3.7, 1e300, 7.0, "", "größe", True]:
    random.seed(seed)
    print(random.random(), random.getrandbits(5), random.getrandbits(40), random.getrandbits(100))

random.seed(1)
for _ in range(12):
    print(random.randint(1, 6), random.randint(-10**20, 10**20), random.randint(0, 2**40), random.randint(2.0, 2))
    print(random.randrange(10), random.randrange(5, 50, 7), random.randrange(9, -9, -4), random.choice("aéc"))
    print(random.uniform(-1, 2.5), random.gauss(), random.normalvariate(10, 2), random.expovariate(0.3))
    print(random.triangular(), random.triangular(1, 9, 2), random.lognormvariate(0, 1), random.betavariate(2, 0.5))
    print(random.gammavariate(1, 2), random.paretovariate(3), random.weibullvariate(1, 1.5))
    print(random.choices(range(9), k=3), random.choices("abc", [1, 0.5, 3], k=4), random.choices("ab", cum_weights=[1, 3]))
    print(random.sample(range(1000), 7), random.sample("abcdefg", 7), random.sample(["x", "y"], 3, counts=[2, 3]))
    cards = list(range(10))
    random.shuffle(cards)
    print(cards)

own = random.Random(5)
own.gauss(0, 1)
state = own.getstate()
print(own.gauss(0, 1), own.random(), random.random())
own.setstate(state)
print(own.gauss(0, 1), own.random(), random.Random().random() != random.Random().random())

for action in [lambda: random.randint(3, 1), lambda: random.randrange(0), lambda: random.randint(0.5, 2),
               lambda: random.randrange(1, 5, 0), lambda: random.choice([]), lambda: random.sample([1], 2),
               lambda: random.sample({1}, 1), lambda: random.choices([1], [1, 2]), lambda: random.choices([1], 2),
               lambda: random.shuffle((1, 2)), lambda: random.seed([])]:
    try:
        action()
    except (TypeError, ValueError, IndexError) as error:
        print(type(error).__name__, error)

start = time.perf_counter()
time.sleep(0.01)
print(time.perf_counter() - start >= 0.01, time.time() > 1.6e9, time.monotonic_ns() < time.monotonic_ns())
