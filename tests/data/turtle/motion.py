# --frames 200
import random
import turtle
from collections.abc import Sequence
from turtle import Vec2D

turtle.setup(500, 400)
t = turtle.Turtle()
t.speed(0)


def show():
    print(tuple(t.pos()), t.heading(), t.towards(30, -7), t.distance((1, 2)))


random.seed(3)
for i in range(12):
    t.forward(random.uniform(-40, 60))
    t.left(random.randint(-400, 400))
    t.circle(random.uniform(-30, 30), random.randint(-200, 400))
    show()
    t.setheading(t.towards(0, 0) + random.random())
    t.back(-12)
    t.right(0.1)
    show()
t.circle(40, steps=5)
t.setx(3)
show()
t.home()
show()
t.radians()
t.left(1)
t.circle(25, 2)
show()
t.degrees(400)
t.seth(250)
t.fd(70)
show()
t.degrees()
t.begin_poly()
t.goto(Vec2D(10, 20) * 2)
t.sety(-5.5)
t.end_poly()
print(t.get_poly(), t.distance(turtle.getturtle()), t.towards(turtle.getturtle()))

turtle.mode("logo")
show()
t.right(30)
t.forward(100)
t.setheading(200)
t.circle(-50, 90)
t.tilt(20)
show()
print(turtle.mode(), t.tiltangle(), turtle.heading(), len(turtle.turtles()))


class Point(Sequence):
    def __len__(self):
        return 2

    def __getitem__(self, index):
        return (30, -40)[index]


t.goto(Point())
print(t.pos(), 30 in Point(), Point().index(-40), list(reversed(Point())), isinstance(t.pos(), Sequence))

a, b = Vec2D(3, 4), Vec2D(-1, 0.5)
print(a + b, a - (1, 1), a * b, 2 * a, a * 0.5, -a, abs(a), tuple(a.rotate(33)), a == (3, 4), f"{b}")
turtle.done()
