# --frames 200
import colorsys
from turtle import *
from turtle import TurtleGraphicsError

setup(400, 300)
speed("fastest")
bgcolor("light yellow")
print(pen(), bgcolor(), window_width(), window_height(), screensize(), getshapes(), tracer(), delay())
pensize(9)
color("purple", "green")
up()
goto(-170, 40)
down()
begin_fill()
for i in range(5):
    forward(160)
    right(144)
print(filling())
end_fill()
print(filling(), color(), isdown(), width(), speed())

for i in range(-3, 14):
    rgb = colorsys.hsv_to_rgb(i / 11, 0.8, 0.9)
    print(rgb, colorsys.rgb_to_hsv(*rgb), colorsys.rgb_to_hls(*rgb), colorsys.hls_to_rgb(i / 11, i / 14, 0.7))
color(0.2, 0.5, 0.3)
print(color())
colormode(255)
pencolor((200, 40, 0))
fillcolor("#3050ff")
print(color(), colormode())
goto(90, 0)
begin_fill()
circle(60)
dot(70, "gray")
end_fill()
pu()
goto(0, -110)
dot()
write("Ab", align="center", font=("Arial", 12, "bold"))
goto(120, -90)
dot(60, 0, 0, 0)
pen(pencolor="maroon", pendown=True, pensize=20)
setx(-150)

before = undobufferentries()
left(90)
forward(200)
color("red")
circle(40)
stamp()
print(undobufferentries() - before)
while undobufferentries() > before:
    undo()
print(pos(), heading(), color())

for wrong in (lambda: color("reed"), lambda: color(300, 0, 0), lambda: pencolor(1, 2), lambda: shape("dog"),
              lambda: shapesize(0, 1), lambda: mode("polar"), lambda: addshape("dog.png")):
    try:
        wrong()
    except TurtleGraphicsError as error:
        print(error)
exitonclick()
