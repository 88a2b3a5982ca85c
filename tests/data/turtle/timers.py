# --frames 30 --hold left:6-6
import math
import turtle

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


print(turtle.mode(), turtle.screensize())
turtle.onkeypress(slow_down, "Left")
turtle.listen()
advance()
mark()
turtle.done()
