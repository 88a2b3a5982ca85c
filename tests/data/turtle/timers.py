# --frames 30 --hold left:6-6
import math
import turtle
from datetime import date, datetime, timedelta

turtle.setup(420, 320)
turtle.setworldcoordinates(-1, -2, 9, 2)
turtle.tracer(False)
turtle.pensize(8)
turtle.shape("turtle")
turtle.shapesize(3)
step = 0.4


def advance():
    x = turtle.xcor() + step
    turtle.setheading(turtle.towards(x, math.sin(x)))
    turtle.goto(x, math.sin(x))
    print(turtle.pos(), turtle.heading())
    turtle.update()
    turtle.ontimer(advance, 50)


def mark():
    turtle.dot(40, "red")
    print("mark")
    turtle.ontimer(mark, 170)


def slow_down():
    global step
    step = 0.3


start = datetime(2023, 12, 31, 23, 59, 30)
for days in (0, 0.5, 59.25, 60.5, 366, -1000.125, 40000):
    then = start + timedelta(days, seconds=45.5)
    print(then, then.weekday(), f"{then:%a %d %b %y, %I:%M:%S %p %%}", then - start, then > start)
    print(then.date() - date(2000, 2, 29), (start - then).total_seconds(), then.date() - timedelta(hours=30))
print(datetime.now().year > 2000, turtle.mode(), turtle.screensize())
turtle.onkeypress(slow_down, "Left")
turtle.listen()
advance()
mark()
turtle.done()
