"""Finds pictures, sounds and fonts by name in their folders, and loads each once."""
from typing import Callable
import _screen
import pygame

root = "."


class ResourceLoader:
    def __init__(self, folder: str, kind: str, endings: str, read: Callable) -> None:
        self._folder_, self._kind_, self._endings_, self._read_ = folder, kind, endings, read
        self._loaded_ = {}

    def _find_(self, name: str) -> str:
        if not isinstance(name, str):
            raise TypeError(f"The name of the {self._kind_} must be str, not {type(name).__name__!r}")
        for ending in self._endings_.split():
            if _screen.exists(path := f"{self._folder_}/{name}.{ending}"):
                return path
        if "." in name and _screen.exists(path := f"{self._folder_}/{name}"):
            return path
        raise KeyError(f"No {self._kind_} found like '{name}'. Are you sure the {self._kind_} exists?")

    def load(self, name: str) -> object:
        if name not in self._loaded_:
            self._loaded_[name] = self._read_(self._find_(name))
        return self._loaded_[name]

    def unload(self, name: str) -> None:
        self._loaded_.pop(name, None)

    def unload_all(self) -> None:
        self._loaded_.clear()

    def __getattr__(self, name: str) -> object:
        try:
            return self.load(name)
        except KeyError as error:
            if not _screen.files(folder := f"{self._folder_}/{name}"):
                raise AttributeError(*error.args) from None
        setattr(self, name, ResourceLoader(folder, self._kind_, self._endings_, self._read_))
        return getattr(self, name)


images = ResourceLoader("images", "image", "png gif jpg jpeg bmp",
                        lambda path: pygame.image.load(path).convert_alpha())
sounds = ResourceLoader("sounds", "sound", "wav ogg oga", pygame.mixer.Sound)
# pygame reads a font anew for each size, and a track for each playing, so these give only the path.
fonts = ResourceLoader("fonts", "font", "ttf", str)
_tracks = ResourceLoader("music", "music", "mp3 ogg oga wav", str)
