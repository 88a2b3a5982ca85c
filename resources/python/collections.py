"""Queues, counters, and other variations on dicts and tuples."""


class deque:
    __hash__ = None

    def __init__(self, iterable=(), maxlen=None):
        if maxlen is not None and maxlen < 0:
            raise ValueError("maxlen must be non-negative")
        self.maxlen = maxlen
        self._items = []
        self._changes = 0
        self.extend(iterable)

    def _changing(self):
        self._changes += 1
        return self._items

    def append(self, x):
        items = self._changing()
        items.append(x)
        if self.maxlen is not None and len(items) > self.maxlen:
            items.pop(0)

    def appendleft(self, x):
        items = self._changing()
        items.insert(0, x)
        if self.maxlen is not None and len(items) > self.maxlen:
            items.pop()

    def pop(self):
        if not self._items:
            raise IndexError("pop from an empty deque")
        return self._changing().pop()

    def popleft(self):
        if not self._items:
            raise IndexError("pop from an empty deque")
        return self._changing().pop(0)

    def extend(self, iterable):
        for x in list(iterable):
            self.append(x)

    def extendleft(self, iterable):
        for x in list(iterable):
            self.appendleft(x)

    def insert(self, index, x):
        if len(self._items) == self.maxlen:
            raise IndexError("deque already at its maximum size")
        self._changing().insert(index, x)

    def remove(self, x):
        del self[self.index(x)]

    def index(self, x, *bounds):
        if x not in self._items:
            raise ValueError(f"{x!r} is not in deque")
        return self._items.index(x, *bounds)

    def count(self, x):
        return self._items.count(x)

    def clear(self):
        self._changing().clear()

    def reverse(self):
        self._changing().reverse()

    def rotate(self, n=1):
        items = self._changing()
        if items:
            n %= len(items)
            items[:] = items[-n:] + items[:-n]

    def copy(self):
        return type(self)(self._items, self.maxlen)

    __copy__ = copy

    def _checked(self, index):
        if not hasattr(index, "__index__"):
            raise TypeError(f"sequence index must be integer, not '{type(index).__name__}'")
        if not -len(self._items) <= index < len(self._items):
            raise IndexError("deque index out of range")
        return index

    def __getitem__(self, index):
        return self._items[self._checked(index)]

    def __setitem__(self, index, x):
        self._items[self._checked(index)] = x

    def __delitem__(self, index):
        del self._changing()[self._checked(index)]

    def __len__(self):
        return len(self._items)

    def __contains__(self, x):
        return x in self._items

    def __iter__(self):
        changes = self._changes

        def is_there(index):
            if self._changes != changes:
                raise RuntimeError("deque mutated during iteration")
            return index < len(self._items)

        return map(self._items.__getitem__, filter(is_there, range(len(self._items) + 1)))

    def __eq__(self, other):
        return self._items == other._items if isinstance(other, deque) else NotImplemented

    def __lt__(self, other):
        return self._items < other._items if isinstance(other, deque) else NotImplemented

    def __le__(self, other):
        return self._items <= other._items if isinstance(other, deque) else NotImplemented

    def __add__(self, other):
        return type(self)(self._items + other._items, self.maxlen) if isinstance(other, deque) else NotImplemented

    def __iadd__(self, other):
        self.extend(other)
        return self

    def __mul__(self, times):
        return type(self)(self._items * times, self.maxlen)

    def __repr__(self):
        limit = "" if self.maxlen is None else f", maxlen={self.maxlen}"
        return f"{type(self).__name__}({self._items}{limit})"


class _Dict(dict):
    """A dict whose copies and unions are of its own class."""

    def copy(self):
        return type(self)(self)

    def __or__(self, other):
        if not isinstance(other, dict):
            return NotImplemented
        result = self.copy()
        result.update(other)
        return result


class defaultdict(_Dict):
    def __init__(self, default_factory=None, *args, **more):
        if default_factory is not None and not callable(default_factory):
            raise TypeError("first argument must be callable or None")
        self.default_factory = default_factory
        self.update(*args, **more)

    def __missing__(self, key):
        if self.default_factory is None:
            raise KeyError(key)
        self[key] = value = self.default_factory()
        return value

    def copy(self):
        return type(self)(self.default_factory, self)

    def __repr__(self):
        return f"{type(self).__name__}({self.default_factory!r}, {dict(self)})"


class OrderedDict(_Dict):
    def move_to_end(self, key, last=True):
        value = self.pop(key)
        others = {}
        if not last:
            others.update(self)
            self.clear()
        self[key] = value
        self.update(others)

    def popitem(self, last=True):
        if not self:
            raise KeyError("dictionary is empty")
        if last:
            return dict.popitem(self)
        key = next(iter(self))
        return key, self.pop(key)

    def __eq__(self, other):
        if isinstance(other, OrderedDict) and list(self) != list(other):
            return False
        return dict.__eq__(self, other)

    def __repr__(self):
        return f"{type(self).__name__}({list(self.items()) or ''})"


class Counter(_Dict):
    def __init__(self, iterable=(), **more):
        self.update(iterable, **more)

    def __missing__(self, key):
        return 0

    def __delitem__(self, key):
        self.pop(key, None)

    def _count(self, sign, iterable):
        if isinstance(iterable, dict):
            for key, count in iterable.items():
                self[key] = self.get(key, 0) + sign * count
        elif iterable is not None:
            for key in iterable:
                self[key] = self.get(key, 0) + sign

    def update(self, iterable=(), **more):
        self._count(1, iterable)
        self._count(1, more)

    def subtract(self, iterable=(), **more):
        self._count(-1, iterable)
        self._count(-1, more)

    def total(self):
        return sum(self.values())

    def most_common(self, n=None):
        return sorted(self.items(), key=lambda item: item[1], reverse=True)[:n and max(n, 0)]

    def elements(self):
        return iter([key for key, count in self.items() for _ in range(count)])

    def _combined(self, other, combine):
        if not isinstance(other, Counter):
            return NotImplemented
        counts = [(key, combine(self[key], other[key])) for key in {**self, **other}]
        return Counter({key: count for key, count in counts if count > 0})

    def _become(self, other):
        self.clear()
        self.update(other)
        return self

    def __add__(self, other):
        return self._combined(other, lambda a, b: a + b)

    def __sub__(self, other):
        return self._combined(other, lambda a, b: a - b)

    def __or__(self, other):
        return self._combined(other, max)

    def __and__(self, other):
        return self._combined(other, min)

    def __iadd__(self, other):
        return self._become(self + Counter(other))

    def __isub__(self, other):
        return self._become(self - Counter(other))

    def __ior__(self, other):
        return self._become(self | Counter(other))

    def __iand__(self, other):
        return self._become(self & Counter(other))

    def __pos__(self):
        return self + Counter()

    def __neg__(self):
        return Counter() - self

    def __le__(self, other):
        return all([self[key] <= other[key] for key in {**self, **other}])

    def __lt__(self, other):
        return self <= other and self != other

    def __eq__(self, other):
        return self <= other <= self if isinstance(other, Counter) else dict.__eq__(self, other)

    def __repr__(self):
        return f"{type(self).__name__}({dict(self.most_common()) or ''})"


class _NamedTuple(tuple):
    def __new__(cls, *args, **given):
        names = cls._fields
        if given or len(args) != len(names):
            from _arguments import bind
            defaults = cls._field_defaults
            bind(cls.__name__ + ".__new__", names, (), [name for name in names if name not in defaults], args, given)
            args = [given[name] if name in given else defaults[name] for name in names]
        return tuple.__new__(cls, args)

    @classmethod
    def _make(cls, iterable):
        result = tuple.__new__(cls, iterable)
        if len(result) != len(cls._fields):
            raise TypeError(f"Expected {len(cls._fields)} arguments, got {len(result)}")
        return result

    def _asdict(self):
        return dict(zip(self._fields, self))

    def _replace(self, **changes):
        result = self._make(map(changes.pop, self._fields, self))
        if changes:
            raise ValueError(f"Got unexpected field names: {list(changes)}")
        return result

    def __repr__(self):
        parts = [f"{name}={value!r}" for name, value in zip(self._fields, self)]
        return f"{type(self).__name__}({', '.join(parts)})"


def _item_property(index):
    return property(lambda self: self[index])


def _give_fields(cls, names, defaults):
    cls._fields = names
    cls._field_defaults = defaults
    for index, name in enumerate(names):
        if not name.isidentifier():
            raise ValueError(f"Type names and field names must be valid identifiers: {name!r}")
        if name[0] == "_":
            raise ValueError(f"Field names cannot start with an underscore: {name!r}")
        if name in names[:index]:
            raise ValueError(f"Encountered duplicate field name: {name!r}")
        setattr(cls, name, _item_property(index))
    return cls


def namedtuple(typename, field_names, *, defaults=None):
    names = tuple(field_names.replace(",", " ").split() if isinstance(field_names, str) else field_names)
    defaults = tuple(defaults or ())
    if len(defaults) > len(names):
        raise TypeError("Got more default values than field names")
    defaulted = names[len(names) - len(defaults):]
    return _give_fields(type(typename, (_NamedTuple,), {}), names, dict(zip(defaulted, defaults)))
