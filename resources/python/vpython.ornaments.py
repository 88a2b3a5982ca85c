"""Widgets, lights and textures, which keep their attributes and show nothing, and what is refused."""
import _screen

__all__ = """button checkbox radio slider menu winput wtext distant_light local_light attach_light textures
             bumpmaps set_browser extrusion frame faces group shapes paths""".split()


class Ornament:
    text, disabled, visible = "", False, True

    def __init__(self, *arguments, **options):
        _screen.skip(type(self).__name__)
        for name, value in options.items():
            setattr(self, name, value)

    def delete(self) -> None:
        pass


class button(Ornament):
    pass


class checkbox(Ornament):
    checked = False


class radio(checkbox):
    pass


class slider(Ornament):
    min, max = 0, 1

    def __init__(self, **options):
        super().__init__(**{"value": options.get("min", 0), **options})


class menu(Ornament):
    choices, index = (), 0

    @property
    def selected(self):
        return self.choices[self.index or 0]

    @selected.setter
    def selected(self, choice):
        self.index = self.choices.index(choice) if choice in self.choices else 0


class winput(Ornament):
    number = None


class wtext(Ornament):
    pass


class distant_light(Ornament):
    pass


class local_light(Ornament):
    pass


class attach_light(Ornament):
    pass


class _Names:
    def __getattr__(self, name: str) -> str:
        return name


class _Lacking:
    """`import *` must give the name, so that its use is refused and not called a mistake."""

    def __init__(self, name: str):
        self._name_ = name

    def __call__(self, *arguments, **options):
        _screen.refuse(self._name_)

    def __getattr__(self, name: str):
        _screen.refuse(f"{self._name_}.{name}")


def set_browser(type: str = "default") -> None:
    pass


textures = bumpmaps = _Names()
extrusion, frame, faces, group, shapes, paths = map(_Lacking, __all__[-6:])
