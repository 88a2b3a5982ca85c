Web VPython 3.2
# --frames 30
# web.txt has the closed form y = 10 - n(n + 1) / 4, as Web VPython's documentation prints numbers.
ball = sphere(pos=vec(0, 10, 0), v=vec(1, 0, 0))
start = ball.pos
for t in range(0, 1, 0.25):
    rate(4)
    ball.v = ball.v + vec(0, -8, 0) * 0.25
    ball.pos = ball.pos + ball.v * 0.25
    print(t, ball.pos)
print("t = " + t + " s", start, mag(vec(1, 2, 3)), hat(vec(1, 2, 3)), [2.0, 1 / 3], 0 <= random() < 1)
