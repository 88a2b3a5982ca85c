"""Names for annotations, which change nothing that a program does."""

from collections import _NamedTuple, _give_fields

TYPE_CHECKING = False


class _Hint:
    def __getitem__(self, parameters):
        return self

    __or__ = __ror__ = __getitem__


Any = Callable = ClassVar = DefaultDict = Deque = Dict = Final = FrozenSet = Generator = Iterable = _Hint()
Iterator = List = Literal = Mapping = NoReturn = Optional = Self = Sequence = Set = Tuple = Type = Any
TypeAlias = Union = Any


def TypeVar(name, *constraints, **options):
    return Any


def NewType(name, base):
    return lambda value: value


def cast(hint, value):
    return value


def final(definition):
    return definition


class Generic:
    @classmethod
    def __class_getitem__(cls, parameters):
        return cls


class Protocol(Generic):
    pass


class NamedTuple(_NamedTuple):
    def __init_subclass__(cls):
        if NamedTuple in cls.__bases__:
            own = cls.__dict__
            names = tuple(own.get("__annotations__", ()))
            _give_fields(cls, names, {name: own[name] for name in names if name in own})
