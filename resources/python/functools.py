"""Functions that make functions."""

_nothing = object()


def reduce(function, iterable, initial=_nothing):
    total = initial
    for item in iterable:
        total = item if total is _nothing else function(total, item)
    if total is _nothing:
        raise TypeError("reduce() of empty iterable with no initial value")
    return total


class partial:
    def __init__(self, func, *args, **keywords):
        if not callable(func):
            raise TypeError("the first argument must be callable")
        self.func = func
        self.args = args
        self.keywords = keywords

    def __call__(self, *args, **keywords):
        return self.func(*self.args, *args, **{**self.keywords, **keywords})


def update_wrapper(wrapper, wrapped):
    for name in ("__name__", "__qualname__", "__doc__"):
        if hasattr(wrapped, name):
            setattr(wrapper, name, getattr(wrapped, name))
    wrapper.__wrapped__ = wrapped
    return wrapper


def wraps(wrapped):
    return lambda wrapper: update_wrapper(wrapper, wrapped)


def _cached(function, maxsize, typed):
    results = {}
    hits = misses = 0

    def wrapper(*args, **keywords):
        nonlocal hits, misses
        key = (_nothing, args, *keywords.items()) if keywords else args
        if typed:
            key = (key, *map(type, args), *map(type, keywords.values()))
        # As in CPython, a lone int is kept apart from the float that is equal to it.
        elif len(key) == 1 and type(key[0]) in (int, str):
            key = key[0]
        if key in results:
            hits += 1
            if maxsize is not None:
                results[key] = results.pop(key)
            return results[key]
        misses += 1
        results[key] = result = function(*args, **keywords)
        if maxsize is not None and len(results) > maxsize:
            del results[next(iter(results))]
        return result

    def cache_info():
        from collections import namedtuple
        return namedtuple("CacheInfo", "hits misses maxsize currsize")(hits, misses, maxsize, len(results))

    def cache_clear():
        nonlocal hits, misses
        hits = misses = 0
        results.clear()

    wrapper.cache_info = cache_info
    wrapper.cache_clear = cache_clear
    return update_wrapper(wrapper, function)


def lru_cache(maxsize=128, typed=False):
    if callable(maxsize):
        return _cached(maxsize, 128, typed)
    return lambda function: _cached(function, maxsize and max(maxsize, 0), typed)


def cache(user_function):
    return _cached(user_function, None, False)


def cmp_to_key(mycmp):
    class Key:
        def __init__(self, obj):
            self.obj = obj

        def __lt__(self, other):
            return mycmp(self.obj, other.obj) < 0

        def __gt__(self, other):
            return mycmp(self.obj, other.obj) > 0

    return Key


def total_ordering(cls):
    # For each comparison: whether it holds for a lesser value, and whether it holds for an equal one.
    meanings = {"__lt__": (True, False), "__le__": (True, True), "__gt__": (False, False), "__ge__": (False, True)}
    given = [name for name in meanings if getattr(cls, name, None) is not getattr(object, name, None)]
    if not given:
        raise ValueError("must define at least one ordering operation: < > <= >=")
    root_if_less, root_if_equal = meanings[given[0]]

    def derived(if_less, if_equal):
        def compare(self, other):
            holds = getattr(self, given[0])(other)
            if holds is NotImplemented:
                return holds
            if bool(holds) == root_if_equal and self == other:
                return if_equal
            return (bool(holds) == root_if_less) == if_less

        return compare

    for name, meaning in meanings.items():
        if name not in given:
            setattr(cls, name, derived(*meaning))
    return cls
