"""Classes that cannot be used until a subclass has given them certain methods."""

_abstract = set()


def abstractmethod(function):
    _abstract.add(function)
    return function


def _is_abstract(member):
    if isinstance(member, property):
        member = member.fget
    elif isinstance(member, (classmethod, staticmethod)):
        member = member.__func__
    return isinstance(member, type(abstractmethod)) and member in _abstract


class ABC:
    __abstractmethods__ = ()

    def __init_subclass__(cls):
        members = {}
        for base in reversed(cls.__mro__):
            members.update(base.__dict__)
        cls.__abstractmethods__ = sorted([name for name, member in members.items() if _is_abstract(member)])

    def __new__(cls, *args, **more):
        missing = cls.__abstractmethods__
        if missing:
            methods = "methods" if len(missing) > 1 else "method"
            raise TypeError(f"Can't instantiate abstract class {cls.__name__} with abstract {methods} "
                            + ", ".join(missing))
        return object.__new__(cls)
