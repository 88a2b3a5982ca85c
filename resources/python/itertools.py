"""Iterators that count, repeat, join and combine."""

_nothing = object()


def count(start=0, step=1):
    while True:
        yield start
        start = start + step


def cycle(iterable):
    seen = []
    for item in iterable:
        seen.append(item)
        yield item
    while seen:
        yield from seen


def repeat(object, times=None):
    return map(lambda _: object, range(2 ** 61 if times is None else times))


class chain:
    def __new__(cls, *iterables):
        return cls.from_iterable(iterables)

    @staticmethod
    def from_iterable(iterables):
        for iterable in iterables:
            yield from iterable


def accumulate(iterable, func=None, *, initial=None):
    total = _nothing
    for item in iterable if initial is None else chain([initial], iterable):
        total = item if total is _nothing else total + item if func is None else func(total, item)
        yield total


def islice(iterable, *bounds):
    bounds = slice(*bounds)
    start = bounds.start or 0
    stop = 2 ** 61 if bounds.stop is None else bounds.stop
    step = 1 if bounds.step is None else bounds.step
    if start < 0 or stop < 0 or step < 1:
        raise ValueError("Indices for islice() must be None or an integer: 0 <= x <= sys.maxsize.")
    wanted = range(start, stop, step)
    numbered = zip(range(max(start, stop)), iterable)
    return map(lambda pair: pair[1], filter(lambda pair: pair[0] in wanted, numbered))


def takewhile(predicate, iterable):
    for item in iterable:
        if not predicate(item):
            return
        yield item


def dropwhile(predicate, iterable):
    items = iter(iterable)
    for item in items:
        if not predicate(item):
            yield item
            yield from items


def filterfalse(predicate, iterable):
    return filter(lambda item: not (predicate or bool)(item), iterable)


def compress(data, selectors):
    return (item for item, is_chosen in zip(data, selectors) if is_chosen)


def starmap(function, iterable):
    return map(lambda arguments: function(*arguments), iterable)


def pairwise(iterable):
    items = iter(iterable)
    last = next(items, None)
    for item in items:
        yield last, item
        last = item


def zip_longest(*iterables, fillvalue=None):
    sources = [iter(iterable) for iterable in iterables]
    while True:
        row = [next(source, _nothing) for source in sources]
        if all([item is _nothing for item in row]):
            return
        yield tuple([fillvalue if item is _nothing else item for item in row])


def groupby(iterable, key=None):
    items = iter(iterable)
    item = label = _nothing
    groups = 0

    def advance():
        nonlocal item, label
        item = next(items, _nothing)
        if item is not _nothing:
            label = item if key is None else key(item)
        return item is not _nothing

    def group(number, wanted):
        nonlocal item
        while number == groups and (item is not _nothing or advance()) and label == wanted:
            found, item = item, _nothing
            yield found

    while item is not _nothing or advance():
        wanted = label
        yield wanted, group(groups, wanted)
        groups += 1
        while label == wanted and advance():
            pass


def product(*iterables, repeat=1):
    pools = [list(iterable) for iterable in iterables] * repeat
    return _choices(len(pools), lambda chosen: range(len(pools[len(chosen)])), pools)


def _choices(size, options, pools):
    """Gives each tuple of items whose indexes can be chosen in turn, from the options that the earlier ones leave."""
    if size < 0:
        raise ValueError("r must be non-negative")
    if size == 0:
        yield ()
        return
    chosen = []
    items = []
    pending = [iter(options(chosen))]
    while pending:
        pool = pools[len(chosen)]
        for index in pending[-1]:
            if len(pending) == size:
                yield (*items, pool[index])
            else:
                chosen.append(index)
                items.append(pool[index])
                pending.append(iter(options(chosen)))
                break
        else:
            del pending[-1], chosen[-1:], items[-1:]


def permutations(iterable, r=None):
    pool = list(iterable)
    r = len(pool) if r is None else r
    indexes = range(len(pool) if r <= len(pool) else 0)
    return _choices(r, lambda chosen: [index for index in indexes if index not in chosen], [pool] * r)


def combinations(iterable, r):
    pool = list(iterable)
    return _choices(r, lambda chosen: range(chosen[-1] + 1 if chosen else 0, len(pool) - r + len(chosen) + 1),
                    [pool] * r)


def combinations_with_replacement(iterable, r):
    pool = list(iterable)
    return _choices(r, lambda chosen: range(chosen[-1] if chosen else 0, len(pool)), [pool] * r)
