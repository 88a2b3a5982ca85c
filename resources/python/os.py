"""A program can only read its own folder, so little of this module is here."""
import os.path as path

name = "posix"
sep = "/"
linesep = "\n"
curdir, pardir = ".", ".."
environ = {}


def getenv(key, default=None):
    return environ.get(key, default)


def getcwd() -> str:
    return path._current


def chdir(folder: str) -> None:
    path._current = path.abspath(folder)


def listdir(folder: str = ".") -> list:
    import _screen
    if not path.isdir(folder):
        raise FileNotFoundError(f"[Errno 2] No such file or directory: '{folder}'")
    return _screen.files(path._located(folder))


def walk(top: str) -> object:
    if path.isdir(top):
        names = listdir(top)
        folders = [name for name in names if path.isdir(path.join(top, name))]
        yield top, folders, [name for name in names if name not in folders]
        for folder in folders:
            yield from walk(path.join(top, folder))
