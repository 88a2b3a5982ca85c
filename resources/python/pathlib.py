"""Paths as objects, within the program's folder."""
import os


class Path:
    def __init__(self, *parts: object) -> None:
        text = os.path.join(".", *parts)
        self._text_ = "/" * os.path.isabs(text) + "/".join(
            part for part in text.split("/") if part not in ("", ".")) or "."

    def __str__(self) -> str:
        return self._text_

    def __repr__(self) -> str:
        return f"PosixPath({self._text_!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Path) and self._text_ == other._text_

    def __lt__(self, other: "Path") -> bool:
        return self._text_.split("/") < other._text_.split("/")

    def __hash__(self) -> int:
        return hash(self._text_)

    def __rtruediv__(self, other: str) -> "Path":
        return Path(other, self)

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        import _screen
        _screen.refuse("Path." + name)

    name = property(lambda self: "" if self._text_ == "." else os.path.basename(self))
    stem = property(lambda self: os.path.splitext(self.name)[0])
    suffix = property(lambda self: os.path.splitext(self.name)[1])
    parent = property(lambda self: Path(os.path.dirname(self)))
    parents = property(lambda self: () if self.parent == self else (self.parent, *self.parent.parents))

    @staticmethod
    def cwd() -> "Path":
        return Path(os.getcwd())

    def joinpath(self, *parts: object) -> "Path":
        return Path(self, *parts)

    def resolve(self, strict: bool = False) -> "Path":
        return Path(os.path.abspath(self))

    def with_name(self, name: str) -> "Path":
        return self.parent / name

    def with_suffix(self, suffix: str) -> "Path":
        return self.with_name(self.stem + suffix)

    def open(self, mode: str = "r", **options: object) -> object:
        return open(self, mode)

    def read_text(self, encoding: str | None = None) -> str:
        return open(self).read()

    def write_text(self, data: str, encoding: str | None = None) -> int:
        return open(self, "w").write(data)

    def iterdir(self) -> object:
        return (self / name for name in os.listdir(self))

    __truediv__, absolute, as_posix, __fspath__ = joinpath, resolve, __str__, __str__
    exists, is_file, is_dir = os.path.exists, os.path.isfile, os.path.isdir


PurePath = PosixPath = Path
