x = "global"


def attempt(function, *arguments, **keywords):
    try:
        print(function(*arguments, **keywords))
    except (NameError, TypeError) as error:
        print(type(error).__name__, error)


def counter():
    count = 0

    def step(by=1):
        nonlocal count
        count += by
        return count
    return step, lambda: count


step, peek = counter()
print(step(), step(5), peek(), counter()[1]())

# A closure sees its variable's last value, and a default is worked out once.
print([f() for f in [lambda: i for i in range(3)]], [f() for f in [lambda i=i: i for i in range(3)]])


def gather(item, into=[]):
    into.append(item)
    return into


print(gather(1), gather(2), gather(3, []))


def sometimes(condition):
    if condition:
        y = 1
    return y


def made_later():
    global later
    later = 3


attempt(sometimes, True)
attempt(sometimes, False)
attempt(lambda: later)
made_later()
attempt(lambda: later)


class Body:
    x = "class"
    seen = x, [x for _ in range(1)], [c for c in x]

    def method(self):
        return x


print(Body.seen, Body().method(), [x for x in range(2)], x)
print([last := n * 2 for n in range(3)], last)

# Lua's own words are ordinary names.
end, local, function, then, nil, repeat, until, do, goto, true = range(10)
print(end + local + function + then + nil + repeat + until + do + goto + true)


def every(a, b=2, *rest, c, d=4, **more):
    return a, b, rest, c, d, more


def pair(a, b):
    return a, b


attempt(every, 1, c=3)
attempt(every, 1, 2, 3, 4, e=5, c=6)
attempt(every, *"ab", **{"c": None, "z": 0})
attempt(every, 1)
attempt(every, c=1)
attempt(every, 1, a=1, c=1)
attempt(pair)
attempt(pair, 1, 2, 3)
attempt(pair, 1, c=3)
attempt(pair, b=1, a=2)


def shadows(len, print=print):
    print(len)


shadows(3)
abs = min
print(abs(2, -3), pair.__name__)
