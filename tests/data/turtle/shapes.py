# --frames 200
import turtle

screen = turtle.Screen()
screen.setup(420, 320)
screen.delay(0)


class Marker(turtle.Turtle):
    def __init__(self, name, x, y):
        super().__init__(shape=name)
        self.x, self.y, self.tags = x, y, [name]
        self.penup()
        self.color("navy", "orange")
        self.goto(x, y)
        self.speed = 7
        self.forward(5)


markers = [Marker(name, 60 * i - 180, 110) for i, name in enumerate(screen.getshapes())]
for marker in markers:
    marker.shapesize(2, 3, 3)
    marker.left(60)
    print(marker.shape(), marker.x, marker.xcor(), marker.speed, marker.shapesize(), marker.get_shapepoly())

flag = turtle.Shape("compound")
flag.addcomponent(((0, 0), (30, 0), (30, 50), (0, 50)), "red", "black")
flag.addcomponent(((0, 0), (-30, 0), (0, 50)), "teal")
screen.register_shape("flag", flag)
screen.register_shape("kite", ((0, 30), (15, 0), (0, -10), (-5, 0)))
Marker("flag", -170, 0).right(30)
kite = Marker("kite", -60, 0)
kite.turtlesize(2)
kite.tilt(30)
kite.shearfactor(0.5)
print(kite.tiltangle(), kite.shapetransform(), kite.resizemode())

twin = kite.clone()
twin.tags.append("twin")
twin.shapetransform(3, -1, 0.5, 2)
twin.forward(110)
print(kite.tags, twin.tags, twin.pos(), twin.shapesize(), twin.tiltangle(), twin.shearfactor())

stamper = Marker("square", -180, -110)
stamper.resizemode("auto")
stamper.pensize(10)
stamps = []
for i in range(7):
    stamps.append(stamper.stamp())
    stamper.forward(55)
stamper.clearstamp(stamps[3])
stamper.clearstamps(1)
stamper.clearstamps(-1)
stamper.hideturtle()

gone = turtle.Turtle(visible=False)
gone.dot(300)
gone.stamp()
gone.reset()
print(gone.isvisible(), stamper.isvisible(), len(screen.turtles()), gone.screen is screen)
screen.bgpic("images/tiles.png")
print(screen.bgpic())
screen.mainloop()
