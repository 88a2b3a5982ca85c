"""Checks a call to the constructor of a dataclass or a named tuple, whose parameters are only known by name."""


def _require(function, kind, names, required, given):
    missing = [repr(name) for name in names if name in required and name not in given]
    if missing:
        listed = " and ".join(missing) if len(missing) < 3 else ", ".join(missing[:-1]) + ", and " + missing[-1]
        plural = "s" if len(missing) > 1 else ""
        raise TypeError(f"{function}() missing {len(missing)} required {kind} argument{plural}: {listed}")


def bind(function, positional, named, required, args, given):
    """Adds the arguments that were given by position to those that were given by name."""
    for name in given:
        if name not in positional and name not in named:
            raise TypeError(f"{function}() got an unexpected keyword argument {name!r}")
        if name in positional[:len(args)]:
            raise TypeError(f"{function}() got multiple values for argument {name!r}")
    if len(args) > len(positional):
        least = len([name for name in positional if name in required]) + 1
        most = len(positional) + 1
        takes = most if least == most else f"from {least} to {most}"
        plural = "s" if most > 1 else ""
        raise TypeError(f"{function}() takes {takes} positional argument{plural} but {len(args) + 1} were given")
    given.update(zip(positional, args))
    _require(function, "positional", positional, required, given)
    _require(function, "keyword-only", named, required, given)
