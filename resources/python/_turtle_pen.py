"""A turtle's pen and its looks."""
from math import atan2, cos, degrees, hypot, radians, sin, tau
import _turtle_canvas as canvas
from _turtle_canvas import TurtleGraphicsError

_BLACK = (0, 0, 0, 255)
_SPEEDS = {"fastest": 0, "fast": 10, "normal": 6, "slow": 3, "slowest": 1}
_SETTINGS = {"shown": True, "pendown": True, "pencolor": "black", "fillcolor": "black", "pensize": 1,
             "speed": 3, "resizemode": "noresize", "stretchfactor": (1.0, 1.0), "shearfactor": 0.0,
             "outline": 1, "tilt": 0.0}


class Pen:
    """The settings are in the dict _pen_, along with the colours and the matrix that follow from them."""

    def _reset_pen_(self, resizemode: str) -> None:
        self._pen_ = dict(_SETTINGS, resizemode=resizemode, ink=_BLACK, filler=_BLACK,
                          matrix=(1.0, 0.0, 0.0, 1.0))
        self._look_ = None

    def _set_(self, **changes: object) -> None:
        pen = self._pen_
        for name, colour in (("pencolor", "ink"), ("fillcolor", "filler")):
            if name in changes and changes[name] != pen[name]:
                changes[colour] = canvas.rgba(changes[name])
        self._begin_()
        pen.update(changes)
        if "stretchfactor" in changes or "tilt" in changes or "shearfactor" in changes:
            (wide, long), shear = pen["stretchfactor"], pen["shearfactor"]
            c, s = cos(pen["tilt"]), sin(pen["tilt"])
            pen["matrix"] = (wide * c, long * (shear * c + s), -wide * s, long * (c - shear * s))
        self._look_ = None

    def _transformed_(self, corners: tuple, resizemode: str) -> tuple:
        if resizemode == "noresize":
            return corners
        scale = max(1, self._pen_["pensize"] / 5.0)
        a, b, c, d = self._pen_["matrix"] if resizemode == "user" else (scale, 0, 0, scale)
        return tuple([(a * x + b * y, c * x + d * y) for x, y in corners])

    def _figure_(self) -> canvas.Figure:
        """The figure is kept in _look_ until the turtle turns or its pen changes."""
        figure = self._look_
        if figure is None:
            is_picture = self._shape_._type_ == "image"
            figure = self._look_ = (canvas.Figure(self._shape_._data_, []) if is_picture
                                    else canvas.Figure(None, self._turned_polygons_()))
        figure.x = self.pos_x
        figure.y = self.pos_y
        return figure

    def _turned_polygons_(self) -> list:
        """A shape's own y axis points where the turtle faces."""
        pen, shape = self._pen_, self._shape_
        if shape._type_ == "polygon":
            resizemode, parts = pen["resizemode"], [(shape._data_, pen["filler"], pen["ink"])]
        else:
            resizemode = "user"
            parts = [(corners, canvas.rgba(fill), canvas.rgba(line)) for corners, fill, line in shape._data_]
        width = pen["outline"] if resizemode == "user" else pen["pensize"] if resizemode == "auto" else 1
        c, s = self._facing_[0] * canvas.x_scale, self._facing_[1] * canvas.y_scale
        c, s = c / hypot(c, s), s / hypot(c, s)
        return [([(s * x + c * y, c * x - s * y) for x, y in self._transformed_(corners, resizemode)],
                 fill, line, width) for corners, fill, line in parts]

    def pen(self, pen: dict | None = None, **pendict: object) -> dict | None:
        changes = dict(pen or {}, **pendict)
        if not changes:
            return {name: self._pen_[name] for name in _SETTINGS}
        for name in ("pencolor", "fillcolor"):
            if name in changes:
                changes[name] = self._screen_._name_of_((changes[name],))
        if isinstance(changes.get("stretchfactor"), (int, float)):
            changes["stretchfactor"] = (changes["stretchfactor"],) * 2
        self._set_(**changes)

    def penup(self) -> None:
        self._lower_(False)

    def pendown(self) -> None:
        self._lower_(True)

    def _lower_(self, is_down: bool) -> None:
        if self._pen_["pendown"] != is_down:
            self._begin_()
            self._pen_["pendown"] = is_down

    def isdown(self) -> bool:
        return self._pen_["pendown"]

    def showturtle(self) -> None:
        self._set_(shown=True)

    def hideturtle(self) -> None:
        self._set_(shown=False)

    def isvisible(self) -> bool:
        return self._pen_["shown"]

    def pensize(self, width: float | None = None) -> float | None:
        if width is None:
            return self._pen_["pensize"]
        self._set_(pensize=width)

    def speed(self, speed: float | str | None = None) -> int | None:
        if speed is None:
            return self._pen_["speed"]
        self._set_(speed=_SPEEDS[speed] if speed in _SPEEDS else round(speed) if 0.5 < speed < 10.5 else 0)

    def color(self, *args: object) -> tuple | None:
        if not args:
            return Pen.pencolor(self), Pen.fillcolor(self)
        line, fill = args if len(args) == 2 else (args[0],) * 2 if len(args) == 1 else (args, args)
        self._set_(pencolor=self._screen_._name_of_(line), fillcolor=self._screen_._name_of_(fill))

    def _colour_(self, setting: str, args: tuple) -> str | tuple | None:
        if not args:
            return self._screen_._value_of_(self._pen_[setting])
        name = self._screen_._name_of_(args)
        if name != self._pen_[setting]:
            self._set_(**{setting: name})

    def pencolor(self, *args: object) -> str | tuple | None:
        return self._colour_("pencolor", args)

    def fillcolor(self, *args: object) -> str | tuple | None:
        return self._colour_("fillcolor", args)

    def shape(self, name: str | None = None) -> str | None:
        if name is None:
            return self._shape_name_
        if name not in self._screen_._shapes_:
            raise TurtleGraphicsError(f"There is no shape named {name}")
        self._shape_name_, self._shape_ = name, self._screen_._shapes_[name]
        self._look_, self._layer_ = None, canvas.next_layer()

    def resizemode(self, rmode: str | None = None) -> str | None:
        if rmode is None:
            return self._pen_["resizemode"]
        if rmode.lower() in ("auto", "user", "noresize"):
            self._set_(resizemode=rmode.lower())

    def shapesize(self, stretch_wid: float | None = None, stretch_len: float | None = None,
                  outline: float | None = None) -> tuple | None:
        wide, long = self._pen_["stretchfactor"]
        if stretch_wid is None and stretch_len is None and outline is None:
            return wide, long, self._pen_["outline"]
        if stretch_wid == 0 or stretch_len == 0:
            raise TurtleGraphicsError("stretch_wid/stretch_len must not be zero")
        self._set_(resizemode="user", stretchfactor=(stretch_wid or wide, stretch_len or stretch_wid or long),
                   outline=self._pen_["outline"] if outline is None else outline)

    def shearfactor(self, shear: float | None = None) -> float | None:
        if shear is None:
            return self._pen_["shearfactor"]
        self._set_(resizemode="user", shearfactor=shear)

    def tiltangle(self, angle: float | None = None) -> float | None:
        """The pen keeps the tilt in radians, clockwise."""
        if angle is None:
            return -degrees(self._pen_["tilt"]) * self._sense_ / self._unit_ % self._circle_
        self._set_(resizemode="user", tilt=radians(-angle * self._unit_ * self._sense_) % tau)

    def tilt(self, angle: float) -> None:
        Pen.tiltangle(self, angle + Pen.tiltangle(self))

    def shapetransform(self, t11: float | None = None, t12: float | None = None, t21: float | None = None,
                       t22: float | None = None) -> tuple | None:
        given, matrix = (t11, t12, t21, t22), self._pen_["matrix"]
        if given == (None,) * 4:
            return matrix
        a, b, c, d = [old if new is None else new for new, old in zip(given, matrix)]
        if a * d - b * c == 0:
            raise TurtleGraphicsError("Bad shape transform matrix: must not be singular")
        tilt = atan2(-c, a) % tau
        wide, long = cos(tilt) * a - sin(tilt) * c, sin(tilt) * b + cos(tilt) * d
        self._set_(resizemode="user")
        self._pen_.update(matrix=(a, b, c, d), tilt=tilt, stretchfactor=(wide, long),
                          shearfactor=(cos(tilt) * b - sin(tilt) * d) / long)
        self._look_ = None

    def get_shapepoly(self) -> tuple | None:
        if self._shape_._type_ == "polygon":
            return self._transformed_(self._shape_._data_, self._pen_["resizemode"])

    pu, up, pd, down, st, ht = penup, penup, pendown, pendown, showturtle, hideturtle
    width, turtlesize, settiltangle = pensize, shapesize, tiltangle
