"""The base of a class that acts as a sequence, given its `__len__` and `__getitem__`."""
from collections import deque


class Sequence:
    _covers_ = (list, tuple, str, range, deque)

    def __iter__(self) -> object:
        return (self[i] for i in range(len(self)))

    def __reversed__(self) -> object:
        return (self[i] for i in reversed(range(len(self))))

    def __contains__(self, value: object) -> bool:
        return value in list(self)

    def index(self, value: object, *bounds: int) -> int:
        return list(self).index(value, *bounds)

    def count(self, value: object) -> int:
        return list(self).count(value)
