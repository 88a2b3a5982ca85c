"""The three ways to format a value."""
import math


def attempt(action):
    try:
        print(repr(action()))
    except (TypeError, ValueError, LookupError) as error:
        print(type(error).__name__, error)


floats = [0.0, -0.0, 0.5, 2.5, 2.675, -0.004, 100.0, 1234567.891, 1e16, 1.5e-7, math.inf, math.nan]
for spec in ["", "8", ".0f", ".2f", "+9.3F", "z.1f", "#.0f", "e", ".2E", "g", ".3g", "#g", ".3", ".0", ".1%",
             ",", "_.2f", "012,.1f", "*^12.2f", "=+10.1f", "<08.1f", " .3n"]:
    print(spec, [format(number, spec) for number in floats])
for spec in ["", "d", "5", "<5", "05", "+,", "08,d", "#b", "#_b", "#o", "#010X", ".2f", "e", "→>4", "=6"]:
    print(spec, [format(number, spec) for number in [0, 7, -1234567, True, 10**22]])
for spec in ["s", "6", ">6", "^7", "-^7", ".2", "06", "4.1"]:
    print(spec, [format(text, spec) for text in ["", "abc", "größe"]])
for value, spec in [(1.5, "d"), ("a", "f"), (1, ".2"), (1, "s"), ("a", "+"), ("a", ","), ("a", "=5"), (1, ",x"),
                    (1.0, ".f"), (1.0, "2ff"), (1, ",_"), ([1], "5"), (None, ".2f"), (65, "c"), (65, "+c")]:
    attempt(lambda: format(value, spec))

x, width, name = 3.14159, 9, "ball"
print(f"{x:.2f} {x:{width}.{2}e} {name!r:>8} {name=} {x = :.1f} {{}} {width:03d} {'é'!a}")

print("{} and {:>5.1f}, {!r}".format(1, x, name), "{1}{0}{1}".format("a", "b"), "{{{}}}".format(2))
print("{n:{w}.{p}f}|{0[1]} {1[k]} {2.pi:.3}".format([5, 6], {"k": 7}, math, n=x, w=7, p=2))
print("{a}-{b}".format_map({"a": 1, "b": None}))
for template in ["{", "}", "{0", "{} {}", "{0} {}", "{} {0}", "{a}", "{!x}", "{:{:{}}}"]:
    attempt(lambda: template.format(1))

print("%d %i %5d|%-5d|%05d %+d % d %.3d" % (1, 2.9, 3, 4, -5, 6, 7, 8), "%x %#X %#o %c%c" % (255, 255, 8, 65, "é"))
print("%f %.2f %8.3f|%-8.1f|%08.2f %e %.1E %g %G %#g" % (x, x, x, x, -x, x, x, 1e-5, 1e20, 2))
print("%s %r %a %5s|%-5s|%.2s 100%%" % (name, name, "é", 1, None, name), "%*.*f" % (8, 2, x))
print("%(a)s %(b)5.1f" % {"a": [1], "b": 2}, "%s" % [1, 2], "%s" % {"a": 1}, "%s" % ((1, 2),), "%d" % 10**25)
for template, values in [("%d", "a"), ("%f", "a"), ("%x", 1.5), ("%d %d", 1), ("%d", (1, 2)), ("a", 1), ("%", 1),
                         ("%y", 1), ("%(a)s", 1), ("%(a)s", {}), ("%c", "ab")]:
    attempt(lambda: template % values)
