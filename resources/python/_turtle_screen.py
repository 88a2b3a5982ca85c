"""The one screen of a turtle program, and the shapes that it knows."""
import time
import _asking
import _screen
import _turtle_canvas as canvas
import _turtle_events as events
from _turtle_canvas import TurtleGraphicsError

# A window's size can be given as a part of this one, in pixels.
_MONITOR = (1600, 1000)
# World coordinates leave this many pixels of the window's width and height unused.
_MARGINS = 20

_QUARTER = ((10, 0), (9.51, 3.09), (8.09, 5.88), (5.88, 8.09), (3.09, 9.51))
_HALF = _QUARTER + tuple([(-y, x) for x, y in _QUARTER])
_FLANK = ((-2, 14), (-1, 10), (-4, 7), (-7, 9), (-9, 8), (-6, 5), (-7, 1), (-5, -3), (-8, -6), (-6, -8),
          (-4, -5))
_POLYGONS = {"arrow": ((-10, 0), (10, 0), (0, 10)),
             "circle": _HALF + tuple([(-1.0 * x, -y) for x, y in _HALF]),
             "classic": ((0, 0), (-5, -9), (0, -7), (5, -9)),
             "square": ((10, -10), (10, 10), (-10, 10), (-10, -10)),
             "triangle": ((10, -5.77), (0, 11.55), (-10, -5.77)),
             "turtle": ((0, 16), *_FLANK, (0, -7), *[(-x, y) for x, y in reversed(_FLANK)])}


class Shape:
    def __init__(self, type_: str, data: object = None) -> None:
        if type_ not in ("polygon", "image", "compound"):
            raise TurtleGraphicsError(f"There is no shape type {type_}")
        if type_ == "image" and isinstance(data, str):
            data = _screen.load(data)
        self._type_ = type_
        self._data_ = [] if type_ == "compound" else tuple(data) if isinstance(data, list) else data

    def addcomponent(self, poly: tuple, fill: str, outline: str | None = None) -> None:
        if self._type_ != "compound":
            raise TurtleGraphicsError(f"Cannot add component to {self._type_} Shape")
        self._data_.append((poly, fill, fill if outline is None else outline))


class _TkWindow:
    """Tk's canvas and window, of which only the decoration can be left out."""

    def __getattr__(self, name: str) -> object:
        if name in ("_rootwindow", "master"):
            return self
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in "resizable title iconbitmap attributes protocol postscript lift focus_force".split():
            _screen.refuse(f"tkinter's {name}")
        _screen.skip(name)
        return lambda *args, **options: None

    def winfo_toplevel(self) -> "_TkWindow":
        return self


class TurtleScreen:
    def __init__(self) -> None:
        self._canvas_size_ = (400, 300)
        self._mode_, self._bgpic_ = "standard", "nopic"
        self._shapes_ = {name: Shape("polygon", corners) for name, corners in _POLYGONS.items()}
        self._shapes_["blank"] = Shape("image")
        self.setup()
        self.clear()

    def __deepcopy__(self, memo: dict) -> "TurtleScreen":
        return self

    def _name_of_(self, colour: object) -> str:
        """Tk's name for a colour that is given as a text or as three numbers, perhaps as the one argument."""
        if len(colour) == 1:
            colour = colour[0]
        if isinstance(colour, str):
            return colour
        try:
            red, green, blue = colour
        except (TypeError, ValueError):
            raise TurtleGraphicsError(f"bad color arguments: {colour}") from None
        if self._colormode_ == 1.0:
            red, green, blue = round(255.0 * red), round(255.0 * green), round(255.0 * blue)
        if not (0 <= red <= 255 and 0 <= green <= 255 and 0 <= blue <= 255):
            raise TurtleGraphicsError(f"bad color sequence: {colour}")
        return "#%02x%02x%02x" % (red, green, blue)

    def _value_of_(self, name: str) -> str | tuple:
        if not name.startswith("#"):
            return name
        return tuple([part * self._colormode_ / 255 for part in canvas.rgba(name)[:3]])

    def clear(self) -> None:
        self._colormode_, self._tracer_, self._delay_, self._default_turtle_ = 1.0, 1, 10, None
        canvas.clear()
        events.handlers.clear()
        events.turtles.clear()
        self.bgcolor("white")
        self.bgpic("nopic")

    def reset(self) -> None:
        for turtle in events.turtles:
            turtle._follow_mode_()
            turtle.reset()

    def mode(self, mode: str | None = None) -> str | None:
        if mode is None:
            return self._mode_
        if mode.lower() not in ("standard", "logo", "world"):
            raise TurtleGraphicsError(f"No turtle-graphics-mode {mode.lower()}")
        self._mode_ = mode.lower()
        self.reset()
        if self._mode_ != "world":
            canvas.set_view(1.0, 1.0, (0, 0))

    def setworldcoordinates(self, llx: float, lly: float, urx: float, ury: float) -> None:
        if self._mode_ != "world":
            self.mode("world")
        self.screensize(canvas.size[0] - _MARGINS, canvas.size[1] - _MARGINS)
        canvas.set_view(self.canvwidth / float(urx - llx), self.canvheight / float(ury - lly),
                        ((llx + urx) / 2, (lly + ury) / 2))

    def setup(self, width: float = 0.5, height: float = 0.75, startx: object = None,
              starty: object = None) -> None:
        canvas.resize(*[max(1, int(whole * side if isinstance(side, float) and 0 <= side <= 1 else side))
                        for side, whole in zip((width, height), _MONITOR)])

    def screensize(self, canvwidth: int | None = None, canvheight: int | None = None,
                   bg: str | None = None) -> tuple | None:
        if canvwidth is None and canvheight is None and bg is None:
            return self._canvas_size_
        self._canvas_size_ = (canvwidth or self.canvwidth, canvheight or self.canvheight)
        if bg:
            self.bgcolor(bg)

    def window_width(self) -> int:
        return canvas.size[0]

    def window_height(self) -> int:
        return canvas.size[1]

    def title(self, titlestring: str) -> None:
        """The stage has no title bar."""

    def bgcolor(self, *args: object) -> str | tuple | None:
        if not args:
            return self._value_of_(self._bgcolor_)
        name = self._name_of_(args)
        canvas.set_paper(canvas.rgba(name))
        self._bgcolor_ = name

    def bgpic(self, picname: str | None = None) -> str | None:
        if picname is None:
            return self._bgpic_
        if picname != self._bgpic_:
            canvas.set_backdrop(None if picname in ("nopic", "") else _screen.load(picname))
        self._bgpic_ = picname

    def colormode(self, cmode: float | None = None) -> float | None:
        if cmode is None:
            return self._colormode_
        if cmode in (1, 255):
            self._colormode_ = 1.0 if cmode == 1 else 255

    def register_shape(self, name: str, shape: object = None) -> None:
        if shape is None and not name.lower().endswith(".gif"):
            raise TurtleGraphicsError("Bad arguments for register_shape.\nUse  help(register_shape)")
        if not isinstance(shape, Shape):
            shape = Shape("image", name) if shape is None else Shape("polygon", shape)
        self._shapes_[name] = shape

    def getshapes(self) -> list:
        return sorted(self._shapes_)

    def turtles(self) -> list:
        return events.turtles

    def tracer(self, n: int | None = None, delay: int | None = None) -> int | None:
        if n is None:
            return self._tracer_
        self._tracer_ = int(n)
        self.delay(delay)

    def delay(self, delay: int | None = None) -> int | None:
        if delay is None:
            return self._delay_
        self._delay_ = int(delay)

    def update(self) -> None:
        events.update()

    def listen(self, xdummy: object = None, ydummy: object = None) -> None:
        events.is_listening = True

    def onkeypress(self, fun: object, key: str | None = None) -> None:
        events.bind_key("press", key, fun)

    def onkey(self, fun: object, key: str) -> None:
        events.bind_key("release", key, fun)

    def onclick(self, fun: object, btn: int = 1, add: object = None) -> None:
        events.bind(None, "click", int(btn), fun, add)

    def ontimer(self, fun: object, t: int = 0) -> None:
        """With no function, Tk waits."""
        if fun is None:
            time.sleep(t / 1000)
        else:
            events.add_timer(fun, t / 1000)

    def mainloop(self) -> None:
        events.mainloop()

    def exitonclick(self) -> None:
        self.onclick(lambda x, y: self.bye())
        events.mainloop(ends_on_click=True)

    def bye(self) -> None:
        events.is_closed = True

    def textinput(self, title: str, prompt: str) -> str:
        return _asking.input(f"{prompt} ")

    def numinput(self, title: str, prompt: str, default: float = None, minval: float = None,
                 maxval: float = None) -> float:
        # The range and the default are shown by signs, which suit any language.
        if minval is not None or maxval is not None:
            prompt += f" ({'' if minval is None else minval}…{'' if maxval is None else maxval})"
        while True:
            try:
                number = float(self.textinput(title, prompt + ("" if default is None else f" [{default}]"))
                               or default)
            except (TypeError, ValueError):
                continue
            if (minval is None or number >= minval) and (maxval is None or number <= maxval):
                return number

    def getcanvas(self) -> _TkWindow:
        return self.cv

    cv = _root = _TkWindow()
    canvwidth = property(lambda self: self._canvas_size_[0])
    canvheight = property(lambda self: self._canvas_size_[1])
    xscale = property(lambda self: canvas.x_scale)
    yscale = property(lambda self: canvas.y_scale)
    addshape, clearscreen, resetscreen = register_shape, clear, reset
    onkeyrelease, onscreenclick = onkey, onclick
