"""Classes that get their constructor, their text and their comparisons from their annotations."""

MISSING = object()


class FrozenInstanceError(AttributeError):
    pass


class Field:
    def __init__(self, *, default=MISSING, default_factory=MISSING, init=True, repr=True, compare=True,
                 metadata=None, kw_only=MISSING):
        if default is not MISSING and default_factory is not MISSING:
            raise ValueError("cannot specify both default and default_factory")
        self.default = default
        self.default_factory = default_factory
        self.init = init
        self.repr = repr
        self.compare = compare
        self.metadata = metadata or {}
        self.kw_only = kw_only

    def _is_required(self):
        return self.init and self.default is MISSING and self.default_factory is MISSING


field = Field


def _gather_fields(cls, kw_only):
    found = {}
    for base in reversed(cls.__mro__[1:]):
        found.update(getattr(base, "__dataclass_fields__", {}))
    own = cls.__dict__
    for name, annotation in own.get("__annotations__", {}).items():
        if annotation.strip("'\"").split("[")[0].endswith("ClassVar"):
            continue
        item = getattr(cls, name, MISSING)
        if not isinstance(item, Field):
            item = Field(default=item)
        elif item.default is MISSING:
            delattr(cls, name)
        else:
            setattr(cls, name, item.default)
        if getattr(type(item.default), "__hash__", True) is None or isinstance(item.default, (list, dict, set)):
            raise ValueError(f"mutable default {type(item.default)} for field {name} is not allowed: "
                             "use default_factory")
        item.name = name
        if item.kw_only is MISSING:
            item.kw_only = kw_only
        found[name] = item
    for name, value in own.items():
        if isinstance(value, Field) and name not in found:
            raise TypeError(f"{name!r} is a field but has no type annotation")
    return found


def _constructor(cls, items, store):
    from _arguments import bind

    positional = [item for item in items if item.init and not item.kw_only]
    for earlier, item in zip(positional, positional[1:]):
        if item._is_required() and not earlier._is_required():
            raise TypeError(f"non-default argument {item.name!r} follows default argument")
    names = [item.name for item in positional]
    named = [item.name for item in items if item.init and item.kw_only]
    required = [item.name for item in items if item._is_required()]
    is_plain = len(names) == len(items)
    has_post_init = hasattr(cls, "__post_init__")

    def __init__(self, *args, **given):
        if is_plain and len(args) == len(names) and not given:
            for index in range(len(args)):
                store(self, names[index], args[index])
        else:
            bind(cls.__name__ + ".__init__", names, named, required, args, given)
            for item in items:
                if item.name in given:
                    store(self, item.name, given[item.name])
                elif item.default_factory is not MISSING:
                    store(self, item.name, item.default_factory())
                elif item.init:
                    store(self, item.name, item.default)
        if has_post_init:
            self.__post_init__()

    return __init__


_being_shown = []


def _show(self):
    if any([other is self for other in _being_shown]):
        return "..."
    _being_shown.append(self)
    try:
        parts = [f"{item.name}={getattr(self, item.name)!r}" for item in fields(self) if item.repr]
    finally:
        _being_shown.pop()
    return f"{type(self).__qualname__}({', '.join(parts)})"


def _freeze(cls):
    def __setattr__(self, name, value):
        if type(self) is cls or name in cls.__dataclass_fields__:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        object.__setattr__(self, name, value)

    def __delattr__(self, name):
        raise FrozenInstanceError(f"cannot delete field {name!r}")

    cls.__setattr__ = __setattr__
    cls.__delattr__ = __delattr__


def dataclass(cls=None, *, init=True, repr=True, eq=True, order=False, unsafe_hash=False, frozen=False,
              kw_only=False, slots=False):
    def complete(cls):
        own = cls.__dict__
        cls.__dataclass_fields__ = _gather_fields(cls, kw_only)
        compared = [item.name for item in fields(cls) if item.compare]

        def key(self):
            return tuple([getattr(self, name) for name in compared])

        def comparison(holds):
            return lambda self, other: holds(key(self), key(other)) if type(other) is type(self) else NotImplemented

        if init and "__init__" not in own:
            cls.__init__ = _constructor(cls, fields(cls), object.__setattr__ if frozen else setattr)
        if repr and "__repr__" not in own:
            cls.__repr__ = _show
        if eq and "__eq__" not in own:
            cls.__eq__ = comparison(lambda a, b: a == b)
        if order:
            if not eq:
                raise ValueError("eq must be true if order is true")
            cls.__lt__ = comparison(lambda a, b: a < b)
            cls.__le__ = comparison(lambda a, b: a <= b)
            cls.__gt__ = comparison(lambda a, b: a > b)
            cls.__ge__ = comparison(lambda a, b: a >= b)
        if (eq or unsafe_hash) and own.get("__hash__") is None:
            cls.__hash__ = (lambda self: hash(key(self))) if frozen or unsafe_hash else None
        if frozen:
            _freeze(cls)
        return cls

    return complete if cls is None else complete(cls)


def is_dataclass(obj):
    return hasattr(obj, "__dataclass_fields__")


def fields(class_or_instance):
    if not is_dataclass(class_or_instance):
        raise TypeError("must be called with a dataclass type or instance")
    return tuple(class_or_instance.__dataclass_fields__.values())


def _converted(value, gather):
    if is_dataclass(value) and not isinstance(value, type):
        return gather([(item.name, _converted(getattr(value, item.name), gather)) for item in fields(value)])
    if isinstance(value, (list, tuple)):
        return getattr(value, "_make", type(value))([_converted(item, gather) for item in value])
    if isinstance(value, dict):
        return type(value)([(_converted(key, gather), _converted(item, gather)) for key, item in value.items()])
    from copy import deepcopy
    return deepcopy(value)


def _require_instance(obj, caller):
    if not is_dataclass(obj) or isinstance(obj, type):
        raise TypeError(f"{caller}() should be called on dataclass instances")
    return obj


def asdict(obj, *, dict_factory=dict):
    return _converted(_require_instance(obj, "asdict"), dict_factory)


def astuple(obj, *, tuple_factory=tuple):
    return _converted(_require_instance(obj, "astuple"), lambda pairs: tuple_factory([pair[1] for pair in pairs]))


def replace(obj, **changes):
    for item in fields(_require_instance(obj, "replace")):
        if item.init:
            changes.setdefault(item.name, getattr(obj, item.name))
        elif item.name in changes:
            raise ValueError(f"field {item.name} is declared with init=False, it cannot be specified with replace()")
    return type(obj)(**changes)
