def attempt(action):
    try:
        print(repr(action()))
    except Exception as error:
        print(type(error).__name__, error)


wholes = [0, 1, -1, 7, -3, True, 2**31, 2**53 + 1, 2**62 - 1, -2**62, 2**62, 2**63, -2**64 - 1, 10**30]
floats = [0.0, -0.0, 0.1, -2.5, 2.0**53, 2.0**62, 1e30, 1e308, 5e-324, float("inf"), float("nan")]
for a in wholes + floats:
    for b in wholes + floats:
        print(a + b, a - b, a * b, a < b, a <= b, a == b, a != b)
        if b:
            print(a / b, a // b, a % b, divmod(a, b))
for a in wholes:
    print(-a, ~a, abs(a), float(a), a.bit_length(), a.bit_count(), a**3, a**0, a << 70, a >> 3, a >> 200)
    print([(a & b, a | b, a ^ b) for b in wholes])

print(6 * 10**24 * 6.674e-11, 2**-2, (-8) ** 2.0, (-1) ** 10**30, 10**400 / 10**399, 1 / 10**320, 0 / -10**30)
print(10**400 > 1e308, 10**400 < float("inf"), 10**400 == float("inf"), float(2**70 + 2**17), float(2**70 + 2**17 + 1))
print(pow(3, 200, 1000), pow(-2, 5, 7), pow(2, 5, -7), pow(3, -1, 7), pow(5, 0, 1), pow(2, 10**20, 10**20 + 39))
for zero in (0, 0.0):
    attempt(lambda: 1 / zero)
    attempt(lambda: 1 // zero)
    attempt(lambda: 1 % zero)
    attempt(lambda: divmod(1, zero))
    attempt(lambda: zero**-1)
attempt(lambda: 10.0**400)
attempt(lambda: 10**400 * 1.0)
attempt(lambda: 10**400 / 3)
attempt(lambda: 1 << -1)
attempt(lambda: 1.5 ^ 2)
attempt(lambda: pow(2, -1, 4))
attempt(lambda: str(10**5000))

for x in (0.5, 1.5, 2.5, -0.5, 2.675, 0.285, 1e22, 1234.5, 250.0, 250.5, -0.001, 25, 35, -15, 10**25 + 5):
    print(round(x), round(x, 0), round(x, 2), round(x, -1), round(x, -2), round(x, 400), round(x, -400))
attempt(lambda: round(float("inf")))
attempt(lambda: round(1.5, 1.0))
attempt(lambda: round("1"))

for text in (" 12 ", "-0", "+1_000", "1__0", "_1", "", "-", "--1", "1.5", "1.", ".5", ".", "1e3", "1e", "1_0.0_1",
             "1e999", "-1e-999", "-Inf", "nan", "0x1f", "1 2", "1,5", "٣", "9" * 30):
    attempt(lambda: int(text))
    attempt(lambda: float(text))
for text, base in (("ff", 16), ("0x_FF", 16), ("-0b101", 0), ("017", 0), ("z", 36), ("2", 2), ("0b1", 16), ("1", 1)):
    attempt(lambda: int(text, base))
print(int(), float(), bool(), int(-2.9), int(1e20), int(True), bool([]), bool("0"), (2.0).is_integer())
print((0.1).as_integer_ratio(), (6).as_integer_ratio(), (2.5).real, (2.5).imag, (3).denominator)
attempt(lambda: int(None))
attempt(lambda: float([]))
attempt(lambda: int(float("nan")))
