# --frames 12
WIDTH, HEIGHT = 120, 90


def show(*values):
    print(*[round(float(value), 8) for value in values])


def place(actor):
    show(*actor.pos, *actor.topleft, *actor.size, *actor.center, actor.right, actor.bottom, actor.angle)


def attempt(action):
    try:
        action()
    except (TypeError, ValueError, KeyError, AttributeError) as error:
        print(type(error).__name__, error)


class Ship(Actor):
    def __init__(self, speed, **place):
        super().__init__("tiles", **place)
        self.speed = speed

    def fly(self):
        self.x += self.speed
        self.angle += 7.5


a = Actor("tiles")
print(a.pos, a.topleft, a.size, a.anchor, a.angle, a.image, list(a))
for name, value in [("x", 40.25), ("pos", (5, 6)), ("left", 3), ("midbottom", (40, 50)), ("angle", 30),
                    ("anchor", ("left", "bottom")), ("angle", -100), ("y", 7), ("angle", 270),
                    ("image", "tiles"), ("anchor", (3, 4)), ("angle", 0), ("width", 50), ("centerx", 9),
                    ("right", 0.1)]:
    setattr(a, name, value)
    place(a)
a.inflate_ip(2, 4)
a.move_ip(1.5, -2)
a.clamp_ip((10, 10, 100, 100))
place(a)

b = Actor("tiles", (20, 20))
c = Actor("tiles", anchor=("right", "top"), topleft=(28, 12))
print(b.colliderect(c), b.colliderect(Rect(27, 0, 5, 13)), b.collidepoint(12, 12), b.collidepoint((28, 20)))
print(b.collidelist([c, b]), b.collidelistall([b, c, (0, 0, 13, 13)]), b.contains(b), b == c)
show(b.distance_to(c), b.angle_to(c), b.angle_to((20, 90)), b.distance_to((23, 24)))
print(b.move(1, 1), ZRect(c), ZRect(0, 0, 4, 4).inflate(1, 1), ZRect((1.5, 2), (3, 4)).center)
print(ZRect(0, 0, 40, 40).colliderect(b), (1, 1) in ZRect(0, 0, 4, 4), Rect(1.9, 2, 3, 4).center)
print(images.tiles.get_size(), images.load("tiles") is images.tiles, round(sounds.beep.get_length(), 2))
attempt(lambda: Actor("nobody"))
attempt(lambda: images.nobody)
attempt(lambda: Actor("tiles", (1, 2), center=(1, 2)))
attempt(lambda: Actor("tiles", topleft=(1, 2), center=(1, 2)))
attempt(lambda: Actor("tiles", anchor=("top", "left")))
attempt(lambda: b.speed)

ships = [Ship(2.5, center=(20, 50)), Ship(1, anchor=(0, 0), pos=(80, 70))]


def update():
    for ship in ships:
        ship.fly()
        place(ship)
    b.angle = 40


def draw():
    screen.fill("white")
    for actor in [b, c] + ships:
        actor.draw()
