"""Reads and writes JSON."""
_WORDS = {"true": True, "false": False, "null": None, "NaN": float("nan"), "Infinity": float("inf"),
          "-Infinity": -float("inf")}
_ESCAPES = {'"': '"', "\\": "\\", "b": "\b", "f": "\f", "n": "\n", "r": "\r", "t": "\t"}
_ESCAPED = {letter: "\\" + name for name, letter in _ESCAPES.items()}


class JSONDecodeError(ValueError):
    def __init__(self, msg: str, doc: str, pos: int) -> None:
        self.msg, self.pos = msg, pos
        self.lineno, self.colno = doc[:pos].count("\n") + 1, pos - doc[:pos].rfind("\n")
        super().__init__(f"{msg}: line {self.lineno} column {self.colno} (char {pos})")


class _Reader:
    def __init__(self, text: str) -> None:
        # A list is quicker to index than a str that is not ASCII.
        self.text, self.letters, self.place = text, [*text, ""], 0

    def fail(self, message: str) -> None:
        raise JSONDecodeError(message, self.text, self.place)

    def peek(self) -> str:
        while self.letters[self.place] in (" ", "\n", "\t", "\r"):
            self.place += 1
        return self.letters[self.place]

    def take(self, sign: str) -> bool:
        is_next = self.peek() == sign
        self.place += is_next
        return is_next

    def items(self, read: object, closer: str) -> list:
        found = []
        while not self.take(closer):
            if found and not self.take(","):
                self.fail("Expecting ',' delimiter")
            found.append(read())
        return found

    def member(self) -> tuple:
        if not self.take('"'):
            self.fail("Expecting property name enclosed in double quotes")
        name = self.string()
        if not self.take(":"):
            self.fail("Expecting ':' delimiter")
        return name, self.value()

    def code(self) -> int:
        self.place += 4
        return int("".join(self.letters[self.place - 3:self.place + 1]), 16)

    def string(self) -> str:
        parts, start = [], self.place - 1
        while (letter := self.letters[self.place]) != '"':
            if not letter:
                self.place = start
                self.fail("Unterminated string starting at")
            if letter == "\\":
                self.place += 1
                letter = self.letters[self.place]
                if letter == "u":
                    code = self.code()
                    # A character beyond 0xFFFF is written as two halves.
                    if 0xD800 <= code < 0xDC00:
                        self.place += 2
                        code = 0x10000 + (code - 0xD800) * 1024 + self.code() - 0xDC00
                    letter = chr(code)
                elif letter != "/":
                    letter = _ESCAPES.get(letter) or self.fail("Invalid \\escape")
            parts.append(letter)
            self.place += 1
        self.place += 1
        return "".join(parts)

    def value(self) -> object:
        if self.take('"'):
            return self.string()
        if self.take("["):
            return self.items(self.value, "]")
        if self.take("{"):
            return dict(self.items(self.member, "}"))
        end = self.place
        while self.letters[end] not in ",]} \n\t\r":
            end += 1
        word = "".join(self.letters[self.place:end])
        number = int if word.lstrip("-").isdigit() else float
        try:
            found = _WORDS[word] if word in _WORDS else number(word)
        except ValueError:
            self.fail("Expecting value")
        self.place = end
        return found


def loads(s: str) -> object:
    reader = _Reader(s)
    value = reader.value()
    if reader.peek():
        reader.fail("Extra data")
    return value


def load(fp: object) -> object:
    return loads(fp.read())


def _escaped(letter: str, ensure_ascii: bool) -> str:
    code = ord(letter)
    if code >= 32 and (code < 127 or not ensure_ascii) or letter in _ESCAPED:
        return _ESCAPED.get(letter, letter)
    halves = [code] if code < 0x10000 else [0xD800 + (code - 0x10000) // 1024, 0xDC00 + code % 1024]
    return "".join(f"\\u{half:04x}" for half in halves)


def dumps(obj: object, *, indent: int | str | None = None, sort_keys: bool = False, ensure_ascii: bool = True,
          separators: tuple | None = None, default: object = None) -> str:
    comma, colon = separators or (", " if indent is None else ",", ": ")
    step = " " * indent if isinstance(indent, int) else indent or ""

    def write(value: object, margin: str) -> str:
        inner = margin + step
        if isinstance(value, str):
            return '"' + "".join(_escaped(letter, ensure_ascii) for letter in value) + '"'
        if value is None or isinstance(value, (int, float)):
            return next((word for word in _WORDS if repr(_WORDS[word]) == repr(value)), repr(value))
        if isinstance(value, dict):
            ends, parts = "{}", [write(key if isinstance(key, str) else write(key, ""), "") + colon +
                                 write(value[key], inner) for key in (sorted(value) if sort_keys else value)]
        elif isinstance(value, (list, tuple)):
            ends, parts = "[]", [write(item, inner) for item in value]
        elif default:
            return write(default(value), margin)
        else:
            raise TypeError(f"Object of type {type(value).__name__} is not JSON serializable")
        return ends[0] + inner + (comma + inner).join(parts) + margin + ends[1] if parts else ends

    return write(obj, "" if indent is None else "\n")


def dump(obj: object, fp: object, **options: object) -> None:
    fp.write(dumps(obj, **options))
