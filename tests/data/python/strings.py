"""The methods of str, on ASCII and on other letters."""
import string


def attempt(action):
    try:
        print(repr(action()))
    except (TypeError, ValueError, IndexError) as error:
        print(type(error).__name__, error)


for text in ["", "a", "the Quick  brown fox", "  größe Δv→𝑥 \n", "ΟΔΟΣ", "they're 2nd", "123", "x²", "_x1"]:
    print(len(text), list(text), text[::-1], text[1:4], text[-3:], text[::2], text[7:1:-3], text[5:2])
    print(text.upper(), text.lower(), text.title(), text.capitalize(), text.swapcase(), text.casefold())
    print(text.isalpha(), text.isalnum(), text.isdigit(), text.isdecimal(), text.isnumeric(), text.isspace())
    print(text.islower(), text.isupper(), text.istitle(), text.isascii(), text.isidentifier(), text.isprintable())
    print([text.strip(), text.lstrip(), text.rstrip(), text.strip("tx𝑥 \n")])
    print(text.split(), text.split(" "), text.split(None, 1), text.rsplit(None, 1), text.rsplit(" ", 2))
    print(text.partition(" "), text.rpartition(" "), text.splitlines(), text.splitlines(True))
    print(text.find("e"), text.rfind("e"), text.find("e", 3), text.find("", 30), text.rfind("", 0, -1))
    print(text.count(" "), text.count(""), text.count("o", -4), "ö" in text, "" in text)
    print(text.startswith(("a", "t")), text.endswith("fox"), text.startswith("he", 1), text.endswith("e", 0, 3))
    print([text.replace(" ", "__"), text.replace("", "-"), text.replace("", "-", 2), text.replace("o", "", 1)])
    print([text.center(6, "·"), text.center(7), text.ljust(5, "."), text.rjust(5), text.zfill(6)])
    print([text.removeprefix("the"), text.removesuffix("3"), text * 2, 0 * text, "+".join(text)])
    attempt(lambda: text[2] + text[-1])

print("-7".zfill(4), "a\tbc\td".expandtabs(4), "a\r\nb\rc\n\nd".splitlines(), "a,b,,c".split(sep=",", maxsplit=2))
print("hello".translate(str.maketrans("el", "ip", "o")), "abc".translate(str.maketrans({"a": "<>", 98: None})))
print(str(), str(1.5), str(None), str([1, "a"]), chr(955), ord("λ"), ord(chr(0x1F600)), str.upper("a"))
print(string.ascii_letters, string.digits, string.punctuation, repr(string.printable), string.capwords("a  bC"))
attempt(lambda: "v = " + 3)
attempt(lambda: "ab" * 1.5)
attempt(lambda: "ab"["a"])
attempt(lambda: 1 in "ab")
attempt(lambda: ", ".join([1, 2]))
attempt(lambda: "ab".index("c"))
attempt(lambda: "ab".split(""))
attempt(lambda: "ab".center(5, "--"))
attempt(lambda: ord("ab"))
attempt(lambda: chr(-1))
