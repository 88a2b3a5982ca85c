"""What a program may ask about the Python that runs it."""
argv = ["main.py"]
path = ["/program"]
platform = "framewise"
version = "3.11.0 (Framewise)"
maxsize = 2**63 - 1
maxunicode = 0x10FFFF
_recursion_limit = 1000


class _Version(tuple):
    major, minor, micro, releaselevel, serial = _parts = 3, 11, 0, "final", 0


class _FloatInfo:
    max = 1.7976931348623157e308
    min = 2.2250738585072014e-308
    epsilon = 2.0**-52
    radix, mant_dig, dig = 2, 53, 15
    max_exp, max_10_exp = 1024, 308
    min_exp, min_10_exp = -1021, -307


class _Output:
    def write(self, text):
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        print(text, end="")
        return len(text)

    def flush(self):
        pass

    def isatty(self):
        return False


version_info = _Version(_Version._parts)
float_info = _FloatInfo()
stdout = stderr = _Output()


def exit(*status):
    raise SystemExit(*status)


def getrecursionlimit():
    return _recursion_limit


def setrecursionlimit(limit):
    global _recursion_limit
    _recursion_limit = limit
