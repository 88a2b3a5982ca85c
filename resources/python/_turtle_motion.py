"""Where a turtle is and where it faces. The order of the arithmetic gives the real turtle's last digits."""
from math import atan2, cos, degrees, hypot, radians, sin, tau


class Vec2D(tuple):
    def __new__(cls, x: float, y: float) -> "Vec2D":
        return tuple.__new__(cls, (x, y))

    def __add__(self, other: tuple) -> "Vec2D":
        return Vec2D(self[0] + other[0], self[1] + other[1])

    def __sub__(self, other: tuple) -> "Vec2D":
        return Vec2D(self[0] - other[0], self[1] - other[1])

    def __mul__(self, other: "Vec2D | float") -> "Vec2D | float":
        if isinstance(other, Vec2D):
            return self[0] * other[0] + self[1] * other[1]
        return Vec2D(self[0] * other, self[1] * other)

    def __rmul__(self, other: float) -> "Vec2D":
        return self * other if isinstance(other, (int, float)) else NotImplemented

    def __neg__(self) -> "Vec2D":
        return Vec2D(-self[0], -self[1])

    def __abs__(self) -> float:
        return hypot(self[0], self[1])

    def __repr__(self) -> str:
        return f"({self[0]:.2f},{self[1]:.2f})"

    def rotate(self, angle: float) -> "Vec2D":
        return Vec2D(*_rotated(self[0], self[1], angle))


def _rotated(x: float, y: float, angle: float) -> tuple:
    angle = radians(angle)
    c, s = cos(angle), sin(angle)
    return x * c + -y * s, y * c + x * s


class Navigator:
    """Programs give their turtles attributes such as x, speed and heading. The position therefore has other
    names, and no method relies on a public one. Turtle adds the drawing, the undoing and the time of a move.
    """

    def _follow_mode_(self) -> None:
        """In Logo's mode, headings go clockwise from north."""
        self._sense_ = -1 if self._screen_._mode_ == "logo" else 1

    def _start_(self) -> None:
        self.pos_x = self.pos_y = 0.0
        self._facing_ = (1.0, 0.0) if self._sense_ == 1 else (0.0, 1.0)

    def _angle_of_(self, direction: tuple) -> float:
        x, y = direction
        angle = round(degrees(atan2(y, x)), 10) % 360.0 / self._unit_
        return ((0 if self._sense_ == 1 else self._circle_ / 4.0) + self._sense_ * angle) % self._circle_

    def _offset_to_(self, x: object, y: float | None) -> tuple:
        if y is None:
            x, y = (x.pos_x, x.pos_y) if isinstance(x, Navigator) else x
        return x - self.pos_x, y - self.pos_y

    def _rotate_(self, angle: float) -> None:
        x, y = self._facing_
        self._facing_ = _rotated(x, y, angle * self._unit_)
        self._look_ = None
        if self._history_:
            self._history_[-1][1].append(angle * self._unit_)

    def _unwind_(self, turns: list) -> None:
        for angle in reversed(turns):
            self._facing_ = _rotated(*self._facing_, -angle)

    def _turn_(self, angle: float) -> None:
        self._begin_()
        self._rotate_(angle)
        self._swivel_(abs(angle * self._unit_))

    def _advance_(self, distance: float) -> None:
        x, y = self._facing_
        self._travel_(self.pos_x + x * distance, self.pos_y + y * distance)

    def degrees(self, fullcircle: float = 360.0) -> None:
        self._circle_, self._unit_ = fullcircle, 360 / fullcircle

    def radians(self) -> None:
        Navigator.degrees(self, tau)

    def forward(self, distance: float) -> None:
        self._advance_(distance)

    def back(self, distance: float) -> None:
        self._advance_(-distance)

    def left(self, angle: float) -> None:
        self._turn_(angle)

    def right(self, angle: float) -> None:
        self._turn_(-angle)

    def goto(self, x: float | tuple, y: float | None = None) -> None:
        if y is None:
            x, y = x
        self._travel_(x, y)

    def setx(self, x: float) -> None:
        self._travel_(x, self.pos_y)

    def sety(self, y: float) -> None:
        self._travel_(self.pos_x, y)

    def setheading(self, to_angle: float) -> None:
        half = self._circle_ / 2.0
        angle = (to_angle - self._angle_of_(self._facing_)) * self._sense_
        self._turn_((angle + half) % self._circle_ - half)

    def home(self) -> None:
        self._travel_(0, 0)
        Navigator.setheading(self, 0)

    def circle(self, radius: float, extent: float | None = None, steps: int | None = None) -> None:
        """The arc is made of equal chords, with half a turn before the first and after the last."""
        self._begin_()
        if extent is None:
            extent = self._circle_
        if steps is None:
            steps = 1 + int(min(11 + abs(radius) / 6.0, 59.0) * (abs(extent) / self._circle_))
        turn = extent / steps
        chord = 2.0 * radius * sin(radians(0.5 * turn) * self._unit_)
        if radius < 0:
            turn, chord = -turn, -chord
        self._rotate_(0.5 * turn)
        for _ in range(steps):
            x, y = self._facing_
            self._move_(self.pos_x + x * chord, self.pos_y + y * chord)
            self._rotate_(turn)
        self._rotate_(-0.5 * turn)
        self._sweep_(steps, abs(chord))

    def pos(self) -> Vec2D:
        return Vec2D(self.pos_x, self.pos_y)

    def xcor(self) -> float:
        return self.pos_x

    def ycor(self) -> float:
        return self.pos_y

    def heading(self) -> float:
        return self._angle_of_(self._facing_)

    def distance(self, x: object, y: float | None = None) -> float:
        across, up = self._offset_to_(x, y)
        return hypot(across, up)

    def towards(self, x: object, y: float | None = None) -> float:
        return self._angle_of_(self._offset_to_(x, y))

    fd, bk, backward, lt, rt = forward, back, back, left, right
    setpos, setposition, seth, position = goto, goto, setheading, pos
