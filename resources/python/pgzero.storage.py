"""A run is the same each time, so what it stores starts empty and lasts only as long as it does."""
from copy import deepcopy


class Storage(dict):
    path = "storage.json"
    _saved_ = {}

    def save(self) -> None:
        self._saved_ = deepcopy(dict(self))

    def load(self) -> None:
        self.clear()
        self.update(deepcopy(self._saved_))


storage = Storage()
