from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from copy import deepcopy


def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


trail = deque(range(5), maxlen=3)
trail.append(5)
trail.appendleft(0)
trail.rotate()
print(trail, trail[0], trail[-1], len(trail), 3 in trail, list(reversed(trail)), sum(trail), deepcopy(trail))
queue = deque("abc")
queue.extendleft("xy")
queue += "z"
queue.remove("a")
queue[0] = "w"
print(queue.popleft(), queue.pop(), queue, queue == deque("xbc"), queue == list("xbc"), bool(deque()))
attempt(lambda: deque().popleft())
attempt(lambda: queue[3])
attempt(lambda: queue[:1])
attempt(lambda: [queue.pop() for item in queue])

letters = Counter("mississippi")
letters.update("map")
letters["z"] += 1
print(letters, letters.most_common(2), letters["q"], letters.total(), "".join(letters.elements()), Counter())
print(letters - Counter(s=9, i=1), letters & Counter("miss"), Counter("ab") + Counter("bc"), Counter(a=0) == Counter())

groups = defaultdict(list)
for word in ("ant", "bee", "ape"):
    groups[word[0]].append(word)
print(groups, groups.get("c"), "c" in groups, dict(groups), groups.copy(), deepcopy(groups)["d"], isinstance(groups, dict))

recent = OrderedDict(a=1, b=2, c=3)
recent.move_to_end("a")
recent.move_to_end("c", last=False)
print(recent, recent == OrderedDict(a=1, b=2, c=3), recent == {"a": 1, "b": 2, "c": 3})
print(recent.popitem(last=False), recent.popitem(), OrderedDict())

Point = namedtuple("Point", "x, y", defaults=[0])
point = Point(1, y=2)
x, y = point
print(point, Point(3), point.x, point[1], x + y, point == (1, 2), {point: 1}[1, 2], point + point, point[:1])
print(point._replace(y=5), point._asdict(), Point._make([7, 8]), Point._fields)
attempt(lambda: Point())
attempt(lambda: point._replace(z=1))
attempt(lambda: namedtuple("Twice", "a a"))
