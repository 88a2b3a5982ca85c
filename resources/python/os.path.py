"""Paths within the program's folder. The program is told that this is /program."""
sep = "/"
_TOP = "/program"
_current = _TOP
# The text of each file that the program has written, by its path from the program's folder.
_written = {}


def join(first: str, *rest: str) -> str:
    path = str(first)
    for part in map(str, rest):
        path = part if part.startswith(sep) or not path else path.removesuffix(sep) + sep + part
    return path


def split(path: str) -> tuple:
    head, slash, tail = str(path).rpartition(sep)
    return head.rstrip(sep) or head + slash, tail


def dirname(path: str) -> str:
    return split(path)[0]


def basename(path: str) -> str:
    return split(path)[1]


def splitext(path: str) -> tuple:
    _, dot, ending = basename(path).lstrip(".").rpartition(".")
    return (path.removesuffix(dot + ending), dot + ending) if dot else (path, "")


def normpath(path: str) -> str:
    parts = []
    for part in str(path).split(sep):
        if part == ".." and parts and parts[-1] != "..":
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return sep * isabs(path) + sep.join(parts) or "."


def abspath(path: str) -> str:
    return normpath(join(_current, path))


def _located(path: str) -> str:
    """The path from the program's folder, as `_screen` takes it."""
    path = abspath(str(path).replace("\\", sep))
    return normpath("." + path.removeprefix(_TOP) if (path + sep).startswith(_TOP + sep) else ".." + path)


def isabs(path: str) -> bool:
    return str(path).startswith(sep)


def isdir(path: str) -> bool:
    import _screen
    return len(_screen.files(_located(path))) > 0


def isfile(path: str) -> bool:
    import _screen
    return _located(path) in _written or _screen.exists(_located(path)) and not isdir(path)


def exists(path: str) -> bool:
    return isfile(path) or isdir(path)


realpath, expanduser = abspath, str
