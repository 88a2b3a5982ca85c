def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


def changed(items, change):
    change(items)
    return items


bounds = (None, -9, -2, 0, 2, 9)
for start in bounds:
    for stop in bounds:
        for step in (None, 2, -1, -3):
            part = slice(start, stop, step)
            shorter = list(range(6))
            del shorter[part]
            print(list(range(6))[part], tuple("abcdef")[part], shorter)
            attempt(lambda: changed(list(range(6)), lambda items: items.__setitem__(part, "xyz")))

for size in (3, 3000):
    row = [0.5] * size
    row += range(3)
    row.insert(1, 7)
    row.insert(-1, 8)
    row.insert(10**6, "end")
    print(row.pop(), row.pop(0), row.pop(-2), row.index(1), row.count(0.5), len(row))
    row.remove(7)
    row.reverse()
    row[1:1] = row[:2]
    row *= 2
    row.extend(row)
    print(row[:6], row[-3:], len(row), sum(row), row == row.copy())
    row.clear()
    print(row)

print([1] + [2], (1,) + (2,), 2 * [0], (1, 2) * 2, [1] * -1, tuple([1]), tuple(), list("ab"), [1, 2, 1].index(1, 1))
print([1, 2] < [1, 3], [1] < [1, 0], (2,) >= (1, 5), [1] == (1,), [1.0] == [1], [[1]] != [[1]])
attempt(lambda: [1] + (2,))
attempt(lambda: [1] * 2.0)
attempt(lambda: 2.0 * [1])
attempt(lambda: row[1.0])
attempt(lambda: bounds["a"])
attempt(lambda: [1] < ["a"])
attempt(lambda: [].pop())
attempt(lambda: [1].pop(1))
attempt(lambda: [1].remove(2))
attempt(lambda: [1].index("a"))
attempt(lambda: (1,).index(2))

scattered = [n * 7919 % 1009 for n in range(500)]
print(sorted(scattered)[::50], sorted(scattered, key=lambda n: n % 5, reverse=True)[::50])
print(sorted(scattered, key=str)[::50], sorted([2**60 + 1, 2.0**60, True, 10**30, -1]))
print(sorted([3, float("nan"), 1, 2]), sorted([(2, "a"), (1, "b"), (1, "a")]), sorted("Hello"))
attempt(lambda: sorted([1, "a"]))
attempt(lambda: scattered.sort(key=lambda n: scattered.append(n) or n))

ages = dict([("ann", 3), ["bo", 4]], cy=5)
keys, values, items = ages.keys(), ages.values(), ages.items()
ages.update({"di": 6}, ann=1)
print(keys, values, items, len(items), "bo" in keys, 4 in values, ("bo", 4) in items, ("bo", 5) in items)
print(ages.get("x"), ages.get("x", 0), ages.setdefault("x", []), ages.pop("bo"), ages.pop("bo", None), ages.popitem())
print(list(reversed(ages)), list(reversed(items)), ages | {"ann": 0}, dict.fromkeys("ab", 0), ages == ages.copy())
print(sorted(keys & {"ann", "z"}), sorted(keys - ["ann"]), sorted({"z"} | keys), keys == set(ages), {1: 2} == {1: 3})
attempt(lambda: ages.pop("nobody"))
attempt(lambda: {}.popitem())
attempt(lambda: dict([1]))
attempt(lambda: dict(["abc"]))
attempt(lambda: [ages.pop(name) for name, age in items])
print(changed(ages, dict.clear), keys)

low, odd = {1, 2, 3}, set([1, 3, 5])
print(low | odd, low & odd, low - odd, low ^ odd, low.union([4], [5]), low.intersection(range(3)), low.difference([1]))
print(low < low, low <= low, low > {1}, low == {3, 2, 1}, low.issubset(range(9)), low.isdisjoint([7]), low.issuperset([1]))
same = low
low |= {4}
low -= {1}
low ^= {2, 6}
low &= {3, 4, 6}
low.discard(9)
low.remove(4)
low.add(7)
print(sorted(same), {8}.pop(), changed(odd, set.clear))
frozen = frozenset([1, 2])
print(frozen, frozen | {3}, {3} & frozen, frozen == {1, 2}, {frozen: "found"}[frozenset([2, 1])], frozenset())
attempt(lambda: low.remove(9))
attempt(lambda: set().pop())
attempt(lambda: low | [1])
attempt(lambda: low.add([]))
attempt(lambda: frozen.add(1))
