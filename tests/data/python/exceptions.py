class TooFast(ValueError):
    def __init__(self, speed):
        super().__init__(f"{speed} is too fast")
        self.speed = speed


def route(how):
    for i in range(2):
        try:
            if how == "break":
                break
            if how == "continue":
                continue
            if how == "return":
                return "returned"
            if how == "raise":
                raise TooFast(i)
        except ValueError as error:
            print("caught", error, error.speed, error.args)
        else:
            print("else")
        finally:
            print("finally", how, i)
    else:
        return "ran out"


for how in "break", "continue", "return", "raise", "nothing":
    print(route(how))


def overruled():
    try:
        raise KeyError
    finally:
        return "finally wins"


def again():
    try:
        [][0]
    except IndexError:
        try:
            {}["key"]
        except KeyError as inner:
            print(repr(inner), inner)
        raise


print(overruled())
try:
    again()
except LookupError as error:
    print(repr(error))

try:
    try:
        int("x")
    except ValueError as first:
        raise RuntimeError("second", 2) from first
except Exception as error:
    print(error, repr(error.__cause__))


def unpack(items):
    a, b = items
    return a + b


for attempt in (lambda: unpack([1]), lambda: unpack("abc"), lambda: unpack(1), lambda: unpack([1, "a"]), lambda: unpack("a") + 1,
                lambda: None(), lambda: 1 // 0, lambda: 1.0 % 0, lambda: 1 / 0.0, lambda: [1][1.0], lambda: {[]: 1}, lambda: -"a",
                lambda: "1" * "2", lambda: "1" - 1, lambda: None < 1, lambda: 2.0**9999, lambda: 1.0 & 1, lambda: (1,)[3]):
    try:
        attempt()
    except Exception as error:
        print(type(error).__name__, error)


class Guard:
    def __enter__(self):
        return "entered"

    def __exit__(self, kind, error, trace):
        print("exit", kind, error)
        return kind is AssertionError


with Guard() as state, Guard():
    assert state == "left", "swallowed"


def depth(n):
    return depth(n + 1)


try:
    depth(0)
except RecursionError:
    print("too deep")


def last(speed):
    try:
        raise TooFast(speed)
    finally:
        print("on the way out")


last(
    9)
