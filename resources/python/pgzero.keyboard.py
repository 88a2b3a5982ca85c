"""Which keys are held."""
from pgzero.constants import keys


class Keyboard:
    _down_ = set()
    _codes_ = {"enter": keys.RETURN.value}

    def __getattr__(self, name: str) -> bool:
        if name not in self._codes_:
            bare = name.upper().removeprefix("K_")
            key = keys.__members__.get("K_" + bare if bare.isdigit() else bare)
            if key is None:
                raise AttributeError(f'The key "{name}" does not exist')
            self._codes_[name] = key.value
        return self._codes_[name] in self._down_

    def __getitem__(self, key: keys | str) -> bool:
        return getattr(self, key) if isinstance(key, str) else int(key) in self._down_


keyboard = Keyboard()
