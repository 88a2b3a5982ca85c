# --frames 1
# shapes.txt is what VPython 7.6.5 prints.
from vpython import *


def show(body):
    vectors = body.pos, body.axis, body.up, body.size
    parts = [[round(part, 9) + 0.0 for part in each.value] for each in vectors]
    print(type(body).__name__, *parts, round(body.length, 9), body.height, body.width)


slanted, bulk = vector(0, 3, 4), vector(2, 4, 6)
for kind in (box, ellipsoid, cylinder, cone, pyramid, arrow, helix):
    show(kind())
    for options in ({}, {"size": vector(bulk)}, {"length": 2}):
        show(kind(axis=slanted, **options))
for kind in (box, cylinder, arrow):
    show(kind(up=vector(1, 1, 0)))
    show(kind(axis=vector(0, 0, 2), up=vector(1, 1, 0)))
    body = kind(pos=vector(1, 2, 3), axis=vector(2, 0, 0), up=vector(0, 1, 0))
    for name, value in (("axis", slanted), ("size", vector(bulk)), ("length", 3),
                        ("height", 0.5), ("axis", -slanted)):
        setattr(body, name, value)
        show(body)
    body.rotate(angle=1, axis=vector(0, 0, 1), origin=vector(1, 0, 0))
    body.rotate(angle=0.5)
    show(body)

ball, rod, hoop = sphere(radius=3), cylinder(radius=0.5), ring(radius=2, thickness=0.25)
ball.axis = slanted
rod.axis.x = 4
print(ball.size, ball.radius, sphere().radius, rod.size, rod.radius, hoop.size, hoop.radius, hoop.thickness)
ball.size = vector(bulk)
rod.size.x = 7
hoop.radius = 3
print(ball.radius, rod.axis, rod.length, hoop.size)

# An object copies the vectors that VPython knows, and keeps the program's own as they are.
start = vector(1, 1, 1)
ball = sphere(pos=start, color=color.red, v=start, mass=2)
held = ball.pos
start.x = 9
ball.pos = ball.pos + ball.v
ball.color.y = 0.5
sphere().axis.y = 8
print(ball.pos, held, ball.v, ball.mass, ball.color, color.red, sphere().axis, hasattr(ball, "charge"))
twin = ball.clone(pos=vector(0, 1, 0), radius=2)
print(twin.pos, twin.radius, twin.color, ball.pos, ball.radius)

path = curve(vector(0, 0, 0), vector(1, 0, 0))
path.append(vector(1, 1, 0))
path.append(pos=vector(0, 1, 0))
path.append([vector(0, 2, 0), vector(0, 3, 0)])
path.modify(1, pos=vector(5, 5, 5))
path.modify(2, y=7)
path.unshift(vector(-1, 0, 0))
print(path.pop()["pos"], path.npoints, [path.point(n)["pos"] for n in range(path.npoints)])
path.clear()
print(path.npoints, points(pos=[(1, 2, 3), [2, 3, 4]]).npoints, label(text="Hello").text)
