"""Turtles, and the functions that stand for the methods of the screen and of a turtle that has no name."""
from copy import copy, deepcopy
from math import hypot
import _screen
import _turtle_canvas as _canvas
import _turtle_events as _events
import _turtle_pen
import turtle as _turtle
from _turtle_motion import Navigator, Vec2D
from _turtle_screen import Shape, TurtleScreen

# Steps to undo take much memory, so only a program that can ask for them keeps any.
_UNDOES = _screen.mentions("undo") or _screen.mentions("undobufferentries")

_the_screen = TurtleScreen()
TurtleGraphicsError = _canvas.TurtleGraphicsError


class Terminator(Exception):
    """Programs catch this, but here a closed window simply ends the run."""


class Turtle(Navigator, _turtle_pen.Pen):
    screen = _screen_ = _the_screen

    def __init__(self, shape: str = "classic", undobuffersize: int = 1000, visible: bool = True) -> None:
        Navigator.degrees(self)
        self._follow_mode_()
        self._start_()
        self._reset_pen_("noresize")
        self._pen_["shown"] = visible
        _turtle_pen.Pen.shape(self, shape)
        Turtle.setundobuffer(self, undobuffersize)
        self._poly_, self._traces_poly_ = None, False
        self._join_screen_()

    def _join_screen_(self) -> None:
        self._drawing_ = _canvas.Drawing(self, joins_lines=not _UNDOES)
        self._fill_path_ = None
        _events.turtles.append(self)
        # A click on the turtle shows the line at which it was first marked.
        _screen.mark(self)
        _screen.mark(None)

    def _begin_(self) -> None:
        """Starts a step that can be undone. Its turns are added to its list, in degrees."""
        if _UNDOES and self._undo_size_:
            path = self._fill_path_
            self._history_.append((_canvas.next_layer(), [], len(self._drawing_.items), self.pos_x,
                                   self.pos_y, self._pen_.copy(), path and len(path)))
            del self._history_[:-self._undo_size_]

    def _move_(self, x: float, y: float) -> None:
        pen = self._pen_
        if pen["pendown"]:
            self._drawing_.line(pen["ink"], pen["pensize"], self.pos_x, self.pos_y, x, y)
        self.pos_x = x
        self.pos_y = y
        if self._fill_path_:
            self._fill_path_.append((x, y))
        if self._traces_poly_:
            self._poly_.append(Vec2D(x, y))

    def _travel_(self, x: float, y: float) -> None:
        across, up = x - self.pos_x, y - self.pos_y
        self._begin_()
        self._move_(x, y)
        if _the_screen._tracer_:
            self._sweep_(1, hypot(across * _canvas.x_scale, up * _canvas.y_scale))

    def _sweep_(self, count: int, pixels: float) -> None:
        """Takes the time of some moves of this length. At speed 0, they all take the time of one."""
        speed = self._pen_["speed"]
        self._animate_(count * (1 + pixels // (3 * 1.1 ** speed * speed)) if speed else 1)

    def _swivel_(self, angle: float) -> None:
        speed = self._pen_["speed"]
        self._animate_(2 + angle // (3 * speed) if speed else 1)

    def _animate_(self, pictures: float) -> None:
        """The real turtle waits after each picture of a move. A tracer of n shows only every nth move."""
        tracer = _the_screen._tracer_
        if tracer > 0:
            _events.animate((pictures if tracer == 1 else 1 / tracer) * _the_screen._delay_ / 1000)
            if self._shape_._type_ != "image":
                self._layer_ = _canvas.next_layer()

    def reset(self) -> None:
        self._start_()
        self._reset_pen_(self._pen_["resizemode"])
        Turtle.clear(self)

    def clear(self) -> None:
        self._drawing_.clear()
        self._fill_path_, self._history_ = None, []

    def clone(self) -> "Turtle":
        """The copy has the turtle's own attributes too, but none of its drawing."""
        twin = object.__new__(type(self))
        for name, value in vars(self).items():
            setattr(twin, name, copy(value) if name[0] == name[-1] == "_" else deepcopy(value))
        twin._shape_, twin._look_, twin._history_ = self._shape_, None, []
        twin._join_screen_()
        return twin

    def __deepcopy__(self, memo: dict) -> "Turtle":
        """A clone shares the turtles that its attributes refer to."""
        return self

    def dot(self, size: object = None, *color: object) -> None:
        pen = self._pen_
        if not color and isinstance(size, (str, tuple)):
            size, color = None, (size,)
        ink = _canvas.rgba(_the_screen._name_of_(color)) if color else pen["ink"]
        self._begin_()
        # A dot is a move of no length, which makes whole coordinates floats and adds a corner to a polygon.
        width = size or pen["pensize"] + max(pen["pensize"], 4)
        self._pen_ = dict(pen, ink=ink, pensize=width, pendown=True)
        self._move_(self.pos_x + self._facing_[0] * 0, self.pos_y + self._facing_[1] * 0)
        self._pen_ = pen
        self._animate_(1)

    def write(self, arg: object, move: bool = False, align: str = "left",
              font: object = ("Arial", 8, "normal")) -> None:
        self._begin_()
        end = self._drawing_.text(self._pen_["ink"], self.pos_x, self.pos_y, str(arg), align.lower(), font)
        if move:
            self._move_(end, self.pos_y)

    def stamp(self) -> int:
        self._begin_()
        figure, self._look_ = self._figure_(), None
        return self._drawing_.stamp(figure)

    def clearstamp(self, stampid: int) -> None:
        if stampid in self._drawing_.stamps:
            self._drawing_.clear_stamp(stampid)
            self._history_ = [step for step in self._history_ if step[0] != stampid - 1]

    def clearstamps(self, n: int | None = None) -> None:
        stamps = list(self._drawing_.stamps)
        for stamp in stamps[:n] if n is None or n >= 0 else stamps[n:]:
            Turtle.clearstamp(self, stamp)

    def filling(self) -> bool:
        return self._fill_path_ is not None

    def begin_fill(self) -> None:
        self._begin_()
        if self._fill_path_ is None:
            self._fill_layer_ = self._drawing_.begin_fill()
        self._fill_path_ = [(self.pos_x, self.pos_y)]

    def end_fill(self) -> None:
        path, self._fill_path_ = self._fill_path_, None
        if path and len(path) > 2:
            self._begin_()
            self._drawing_.fill(self._pen_["filler"], path, self._fill_layer_)

    def begin_poly(self) -> None:
        self._poly_, self._traces_poly_ = [Vec2D(self.pos_x, self.pos_y)], True

    def end_poly(self) -> None:
        self._traces_poly_ = False

    def get_poly(self) -> tuple | None:
        return self._poly_ and tuple(self._poly_)

    def setundobuffer(self, size: int | None) -> None:
        self._undo_size_, self._history_ = max(size or 0, 0), []

    def undobufferentries(self) -> int:
        return len(self._history_)

    def undo(self) -> None:
        if self._history_:
            layer, turns, items, self.pos_x, self.pos_y, self._pen_, corners = self._history_.pop()
            self._unwind_(turns)
            self._drawing_.clear(items, layer)
            self._fill_path_ = self._fill_path_[:corners] if self._fill_path_ and corners else None
            self._look_ = None
            self._animate_(1)

    def onclick(self, fun: object, btn: int = 1, add: object = None) -> None:
        _events.bind(self, "click", int(btn), fun, add)

    def onrelease(self, fun: object, btn: int = 1, add: object = None) -> None:
        _events.bind(self, "unclick", int(btn), fun, add)

    def ondrag(self, fun: object, btn: int = 1, add: object = None) -> None:
        _events.bind(self, "drag", int(btn), fun, add)

    def getscreen(self) -> TurtleScreen:
        return _the_screen

    def getturtle(self) -> "Turtle":
        return self

    getpen = getturtle


class RawTurtle(Turtle):
    def __init__(self, canvas: object = None, shape: str = "classic", undobuffersize: int = 1000,
                 visible: bool = True) -> None:
        super().__init__(shape, undobuffersize, visible)


def Screen() -> TurtleScreen:
    return _the_screen


def _events_() -> None:
    try:
        _events.begin_frame()
    except SystemExit:
        _draw_()
        raise


def _draw_() -> None:
    _canvas.keep_shapes(False)
    for turtle in _events.turtles:
        if turtle._pen_["shown"]:
            figure = turtle._figure_()
            figure.paint(turtle)
            # With the tracer off, each update raises all polygons above the text.
            if _the_screen._tracer_ or figure.picture is not None:
                figure.repaint_labels(turtle._layer_)
    _canvas.paint_question()
    _canvas.keep_shapes(True)


def _for_default_turtle(method: object) -> object:
    def function(*args: object, **options: object) -> object:
        if _the_screen._default_turtle_ is None:
            _the_screen._default_turtle_ = Turtle()
        return method(_the_screen._default_turtle_, *args, **options)
    return function


Pen, RawPen, _Screen, done = Turtle, RawTurtle, TurtleScreen, _the_screen.mainloop
_OF_SCREEN = """addshape bgcolor bgpic bye clearscreen colormode delay exitonclick getcanvas getshapes listen
    mainloop mode numinput onkey onkeypress onkeyrelease onscreenclick ontimer register_shape resetscreen
    screensize setup setworldcoordinates textinput title tracer turtles update window_height
    window_width""".split()
_OF_TURTLE = """back backward begin_fill begin_poly bk circle clear clearstamp clearstamps clone color degrees
    distance dot down end_fill end_poly fd fillcolor filling forward get_poly get_shapepoly getpen getscreen
    getturtle goto heading hideturtle home ht isdown isvisible left lt onclick ondrag onrelease pd pen
    pencolor pendown pensize penup pos position pu radians reset resizemode right rt seth setheading setpos
    setposition settiltangle setundobuffer setx sety shape shapesize shapetransform shearfactor showturtle
    speed st stamp tilt tiltangle towards turtlesize undo undobufferentries up width write xcor
    ycor""".split()
for _name in _OF_SCREEN:
    setattr(_turtle, _name, getattr(_the_screen, _name))
for _name in _OF_TURTLE:
    setattr(_turtle, _name, _for_default_turtle(getattr(Turtle, _name)))
__all__ = ["Pen", "RawPen", "RawTurtle", "Screen", "Shape", "Terminator", "Turtle", "TurtleScreen", "Vec2D",
           "done", *_OF_SCREEN, *_OF_TURTLE]
