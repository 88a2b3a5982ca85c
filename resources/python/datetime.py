"""Dates and times with no time zone, as a drawn clock needs them. The present is the run's, in UTC."""
import time as _time
import _screen

_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()
_MONTHS = "January February March April May June July August September October November December".split()
# These are in microseconds.
_SECOND = 1_000_000
_DAY = 86_400 * _SECOND
# The number of 1 January 1970, if 1 January of the year 1 is day 1.
_EPOCH = 719_163


def _days_before(year: int, month: int) -> int:
    """Years are counted from March here, so that the leap day comes last."""
    year, month = divmod(year * 12 + month - 3, 12)
    return year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 - 306


def _clock_text(microseconds: int, hour_digits: int) -> str:
    seconds, part = divmod(microseconds, _SECOND)
    text = f"{seconds // 3600:0{hour_digits}}:{seconds // 60 % 60:02}:{seconds % 60:02}"
    return f"{text}.{part:06}" if part else text


class _Counted:
    """A value that is compared by its count of microseconds."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._count_ == other._count_

    def __lt__(self, other: "_Counted") -> bool:
        return self._count_ < other._count_ if type(other) is type(self) else NotImplemented

    def __le__(self, other: "_Counted") -> bool:
        return self < other or self == other

    def __hash__(self) -> int:
        return hash(self._count_)


class timedelta(_Counted):
    def __init__(self, days: float = 0, seconds: float = 0, microseconds: float = 0, milliseconds: float = 0,
                 minutes: float = 0, hours: float = 0, weeks: float = 0) -> None:
        seconds += (((weeks * 7 + days) * 24 + hours) * 60 + minutes) * 60
        self._count_ = round(seconds * _SECOND + milliseconds * 1000 + microseconds)
        self.days, rest = divmod(self._count_, _DAY)
        self.seconds, self.microseconds = divmod(rest, _SECOND)

    def total_seconds(self) -> float:
        return self._count_ / _SECOND

    def __add__(self, other: object) -> object:
        return timedelta(0, 0, self._count_ + other._count_) if type(other) is timedelta else NotImplemented

    def __sub__(self, other: "timedelta") -> "timedelta":
        return self + -other

    def __neg__(self) -> "timedelta":
        return timedelta(0, 0, -self._count_)

    def __bool__(self) -> bool:
        return self._count_ != 0

    def __str__(self) -> str:
        days = f"{self.days} day{'' if abs(self.days) == 1 else 's'}, " if self.days else ""
        return days + _clock_text(self._count_ % _DAY, 1)


class date(_Counted):
    def __init__(self, year: int, month: int, day: int) -> None:
        if not 1 <= month <= 12:
            raise ValueError("month must be in 1..12")
        if not 1 <= day <= _days_before(year, month + 1) - _days_before(year, month):
            raise ValueError("day is out of range for month")
        self.year, self.month, self.day = year, month, day
        self._count_ = (_days_before(year, month) + day) * _DAY

    @classmethod
    def _at_(cls, count: int) -> "date":
        number, rest = divmod(count, _DAY)
        year, month = number // 366, 1
        while _days_before(year + 1, 1) < number:
            year += 1
        while _days_before(year, month + 1) < number:
            month += 1
        seconds, part = divmod(rest, _SECOND)
        clock = (seconds // 3600, seconds // 60 % 60, seconds % 60, part) if issubclass(cls, datetime) else ()
        return cls(year, month, number - _days_before(year, month), *clock)

    @classmethod
    def today(cls) -> "date":
        return cls._at_(_EPOCH * _DAY + round(_time.time() * _SECOND))

    def weekday(self) -> int:
        return (self._count_ // _DAY - 1) % 7

    def isoweekday(self) -> int:
        return self.weekday() + 1

    def strftime(self, format: str) -> str:
        day, month = _DAYS[self.weekday()], _MONTHS[self.month - 1]
        clock = _clock_text(self._count_ % _DAY, 2)
        hour = int(clock[:2])
        fields = {"Y": str(self.year), "y": f"{self.year % 100:02}", "m": f"{self.month:02}", "B": month,
                  "b": month[:3], "d": f"{self.day:02}", "A": day, "a": day[:3], "H": clock[:2],
                  "I": f"{hour % 12 or 12:02}", "p": "AM" if hour < 12 else "PM", "M": clock[3:5],
                  "S": clock[6:8], "f": clock[9:] or "000000", "X": clock[:8], "%": "%"}
        text = ""
        while "%" in format:
            before, _, format = format.partition("%")
            if format[:1] not in fields:
                _screen.refuse(f"strftime's %{format[:1]}")
            text, format = text + before + fields[format[0]], format[1:]
        return text + format

    def __format__(self, format: str) -> str:
        return self.strftime(format) if format else str(self)

    def __add__(self, other: timedelta) -> "date":
        return self._at_(self._count_ + other._count_) if type(other) is timedelta else NotImplemented

    def __sub__(self, other: "date | timedelta") -> "date | timedelta":
        if type(other) is type(self):
            return timedelta(0, 0, self._count_ - other._count_)
        return self + (-other if isinstance(self, datetime) else timedelta(-other.days))

    def __str__(self) -> str:
        return f"{self.year:04}-{self.month:02}-{self.day:02}"

    __radd__ = __add__


class datetime(date):
    def __init__(self, year: int, month: int, day: int, hour: int = 0, minute: int = 0, second: int = 0,
                 microsecond: int = 0) -> None:
        super().__init__(year, month, day)
        for name, value, most in (("hour", hour, 23), ("minute", minute, 59), ("second", second, 59),
                                  ("microsecond", microsecond, _SECOND - 1)):
            if not 0 <= value <= most:
                raise ValueError(f"{name} must be in 0..{most}")
            setattr(self, name, value)
        self._count_ += ((hour * 60 + minute) * 60 + second) * _SECOND + microsecond

    @classmethod
    def now(cls) -> "datetime":
        return cls.today()

    def date(self) -> date:
        return date(self.year, self.month, self.day)

    def __str__(self) -> str:
        return f"{super().__str__()} {_clock_text(self._count_ % _DAY, 2)}"
