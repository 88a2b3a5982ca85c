import itertools as it
from functools import cache, cmp_to_key, lru_cache, partial, reduce, total_ordering, wraps
from operator import attrgetter, itemgetter, mul


def logged(function):
    @wraps(function)
    def wrapper(*args):
        print("calling", function.__name__)
        return function(*args)

    return wrapper


@logged
def double(x):
    return 2 * x


@cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


@lru_cache(maxsize=2)
def square(x):
    return x * x


@total_ordering
class Card:
    def __init__(self, rank):
        self.rank = rank

    def __eq__(self, other):
        return self.rank == other.rank

    def __lt__(self, other):
        return self.rank < other.rank


print(double(4), double.__name__, fibonacci(300), [square(x) for x in (1, 2, 1, 3, 2, 2.0)], square.cache_info())
print(reduce(mul, range(1, 26)), reduce(max, [], 0), partial(int, base=2)("101"), partial(pow, 2)(5))
print(sorted([1, 3, 2], key=cmp_to_key(lambda a, b: b - a)), itemgetter(1, 0)("ab"), attrgetter("rank")(Card(3)))
print([(Card(2) <= Card(n), Card(2) > Card(n), Card(2) >= Card(n)) for n in (1, 2, 3)])

for iterator in (
    it.islice(it.count(0.5, 2), 3), it.islice(it.cycle("abc"), 1, 9, 3), it.repeat(0, 2), it.chain("ab", [1]),
    it.chain.from_iterable(["ab", "c"]), it.accumulate([1, 2, 3]), it.accumulate([2, 3], mul, initial=5),
    it.takewhile(bool, [1, 0, 2]), it.dropwhile(bool, [1, 0, 2]), it.filterfalse(None, [1, 0]), it.pairwise("abc"),
    it.compress("abc", [1, 0, 1]), it.starmap(pow, [(2, 3)]), it.zip_longest("abc", [1], fillvalue="-"),
    it.product("ab", range(2)), it.product([0, 1], repeat=3), it.product(), it.product("a", []),
):
    print(list(iterator))
for size in range(5):
    for choose in (it.permutations, it.combinations, it.combinations_with_replacement):
        print(["".join(choice) for choice in choose("abc", size)])
print([(key, list(group)) for key, group in it.groupby("aaBbcaa", str.lower)], [key for key, _ in it.groupby("aabcc")])
print([list(group) for _, group in list(it.groupby("aab"))])
