"""Shallow and deep copies of containers and objects."""

_unchanging = (type(None), int, float, str, range, slice, frozenset, type, property, type(lambda: 0), type(abs))


def _duplicate(x, memo):
    """Copies x. With a memo of what has been copied so far, it copies what x holds too."""
    def part(value):
        return value if memo is None else deepcopy(value, memo)

    cls = type(x)
    if isinstance(x, tuple):
        items = [part(item) for item in x]
        if cls is tuple and all([new is old for new, old in zip(items, x)]):
            return x
        return tuple.__new__(cls, items)
    result = cls() if cls in (list, dict, set) else object.__new__(cls)
    if memo is not None:
        memo[id(x)] = (x, result)
    if cls not in (list, dict, set):
        for name, value in vars(x).items():
            object.__setattr__(result, name, part(value))
    if isinstance(x, list):
        result.extend([part(item) for item in x])
    elif isinstance(x, set):
        result.update([part(item) for item in x])
    elif isinstance(x, dict):
        for key, value in x.items():
            result[part(key)] = part(value)
    return result


def copy(x):
    if isinstance(x, _unchanging):
        return x
    if type(x) in (list, dict, set):
        return x.copy()
    return x.__copy__() if hasattr(x, "__copy__") else _duplicate(x, None)


def deepcopy(x, memo=None):
    if isinstance(x, _unchanging):
        return x
    if memo is None:
        memo = {}
    if id(x) not in memo:
        result = x.__deepcopy__(memo) if hasattr(x, "__deepcopy__") else _duplicate(x, memo)
        memo.setdefault(id(x), (x, result))
    return memo[id(x)][1]
