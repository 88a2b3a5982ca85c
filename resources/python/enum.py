"""Classes whose attributes are a fixed set of named values."""


class auto:
    pass


def _is_member(name, value):
    if name[0] == "_" and (name[-1] == "_" or "__" in name):
        return False
    return not isinstance(value, (type(_is_member), property, classmethod, staticmethod))


def _find(cls, value, names=None, *, start=1):
    if names is not None:
        if isinstance(names, str):
            names = names.replace(",", " ").split()
        if not isinstance(names, dict):
            names = [(name, number) if isinstance(name, str) else name for number, name in enumerate(names, start)]
        return type(value, (cls,), dict(names))
    for member in cls._members_:
        if member is value or member._value_ == value:
            return member
    member = cls._missing_(value)
    if member is None:
        raise ValueError(f"{value!r} is not a valid {cls.__name__}")
    return member


def _leave_alone(self, *args, **more):
    pass


class Enum:
    _members_ = ()
    __new__ = _find

    def __init_subclass__(cls):
        values = [(name, value) for name, value in cls.__dict__.items() if _is_member(name, value)]
        if cls._members_:
            raise TypeError(f"<enum {cls.__name__!r}> cannot extend <enum {cls.__bases__[0].__name__!r}>")
        cls._members_ = []
        cls.__members__ = {}
        earlier = []
        for name, value in values:
            if isinstance(value, auto):
                value = cls._generate_next_value_(name, 1, len(earlier), earlier[:])
            earlier.append(value)
            cls.__members__[name] = cls._add_member_(name, value)
            setattr(cls, name, cls.__members__[name])
        # From now on, calling the class only finds a member.
        if values:
            cls.__new__ = _find
            cls.__init__ = _leave_alone

    @classmethod
    def _add_member_(cls, name, value):
        arguments = value if isinstance(value, tuple) else (value,)
        member = object.__new__(cls) if cls.__new__ is _find else cls.__new__(cls, *arguments)
        if not hasattr(member, "_value_"):
            member._value_ = value
        member._name_ = name
        member._shown_ = f"{cls.__name__}.{name}"
        member.__init__(*arguments)
        for other in cls._members_:
            if other._value_ == member._value_:
                return other
        cls._members_.append(member)
        return member

    __init__ = _leave_alone

    @staticmethod
    def _generate_next_value_(name, start, count, last_values):
        return last_values[-1] + 1 if last_values else start

    @classmethod
    def _missing_(cls, value):
        return None

    @classmethod
    def __class_getitem__(cls, name):
        return cls.__members__[name]

    @classmethod
    def __class_iter__(cls):
        return iter(cls._members_)

    @classmethod
    def __class_len__(cls):
        return len(cls._members_)

    @classmethod
    def __class_contains__(cls, member):
        if not isinstance(member, Enum):
            raise TypeError(f"unsupported operand type(s) for 'in': '{type(member).__name__}' and 'EnumType'")
        return isinstance(member, cls)

    @property
    def name(self):
        return self._name_

    @property
    def value(self):
        return self._value_

    def __repr__(self):
        return f"<{self._shown_}: {self._value_!r}>"

    def __str__(self):
        return self._shown_

    def __format__(self, specification):
        return format(str(self), specification)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self


class IntEnum(Enum):
    __stands_for__ = int

    def __str__(self):
        return str(self._value_)

    def __format__(self, specification):
        return format(self._value_, specification)


def _act_as_int():
    def forward(action):
        return lambda self, *others: action(self._value_, *others)

    def reflected(action):
        return lambda self, other: action(other, self._value_)

    import operator
    for name in "add sub mul truediv floordiv mod pow and_ or_ xor lshift rshift".split():
        setattr(IntEnum, f"__{name.strip('_')}__", forward(getattr(operator, name)))
        setattr(IntEnum, f"__r{name.strip('_')}__", reflected(getattr(operator, name)))
    for name in "eq ne lt le gt ge neg pos invert".split():
        setattr(IntEnum, f"__{name}__", forward(getattr(operator, name)))
    for action in (int, float, bool, hash, abs, round):
        setattr(IntEnum, f"__{action.__name__}__", forward(action))
    IntEnum.__index__ = IntEnum.__int__


_act_as_int()


def unique(cls):
    aliases = [f"{name} -> {member.name}" for name, member in cls.__members__.items() if name != member.name]
    if aliases:
        raise ValueError(f"duplicate values found in <enum {cls.__name__!r}>: {', '.join(aliases)}")
    return cls
