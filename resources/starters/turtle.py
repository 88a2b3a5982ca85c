import turtle

screen = turtle.Screen()
screen.setup(600, 400)
screen.tracer(0)

ball = turtle.Turtle("circle")
ball.color("orange")
vx = 3
vy = 6

while True:
    vy = vy - 0.2
    ball.goto(ball.xcor() + vx, ball.ycor() + vy)
    if abs(ball.xcor()) > 290:
        vx = -vx
    if ball.ycor() < -190:
        vy = abs(vy)
    screen.update()
