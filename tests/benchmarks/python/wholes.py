# Loops over whole numbers.
longest = 0
for start in range(1, 20000):
    n, steps = start, 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        steps += 1
    longest = max(longest, steps)
print(longest)
