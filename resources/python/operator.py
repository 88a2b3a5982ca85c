"""Python's operators as functions, and the usual keys for sorting."""

add = lambda a, b: a + b
sub = lambda a, b: a - b
mul = lambda a, b: a * b
truediv = lambda a, b: a / b
floordiv = lambda a, b: a // b
mod = lambda a, b: a % b
pow = lambda a, b: a ** b
and_ = lambda a, b: a & b
or_ = lambda a, b: a | b
xor = lambda a, b: a ^ b
lshift = lambda a, b: a << b
rshift = lambda a, b: a >> b
eq = lambda a, b: a == b
ne = lambda a, b: a != b
lt = lambda a, b: a < b
le = lambda a, b: a <= b
gt = lambda a, b: a > b
ge = lambda a, b: a >= b
neg = lambda a: -a
pos = lambda a: +a
invert = lambda a: ~a
not_ = lambda a: not a
getitem = lambda a, b: a[b]


def _getter(get, keys):
    if len(keys) == 1:
        return lambda holder: get(holder, keys[0])
    return lambda holder: tuple([get(holder, key) for key in keys])


def _follow(holder, path):
    for name in path.split("."):
        holder = getattr(holder, name)
    return holder


def itemgetter(item, *items):
    return _getter(getitem, (item, *items))


def attrgetter(attr, *attrs):
    return _getter(_follow, (attr, *attrs))
