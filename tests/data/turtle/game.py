# --frames 40 --hold up:3-5 --hold space:10-12 --hold a:20-20
import turtle

window = turtle.Screen()
window.setup(width=400, height=300)
window.bgcolor("black")
window.tracer(0)
paddle = turtle.Turtle("square")
paddle.color("white")
paddle.shapesize(stretch_wid=5, stretch_len=1)
paddle.penup()
paddle.goto(-170, 0)
ball = turtle.Turtle("circle")
ball.color("yellow")
ball.pensize(4)
ball.dx, ball.dy = 9, 0.0


def rise():
    paddle.sety(paddle.ycor() + 40)
    window.update()


window.onkeypress(rise, "Up")
window.onkeypress(lambda: print("another key"))
window.onkey(ball.clear, "space")
window.onkeyrelease(lambda: print("never"), "a")
window.onkeyrelease(None, "a")
window.listen()
while True:
    window.update()
    ball.dy -= 0.7
    ball.goto(ball.xcor() + ball.dx, ball.ycor() + ball.dy)
    if abs(ball.xcor()) > 180:
        ball.dx *= -1
    if ball.ycor() < -130:
        ball.dy = abs(ball.dy)
    print(ball.ycor(), paddle.pos(), ball.distance(paddle))
