# --frames 0
import copy
import pygame
from pygame import Color, Rect

pygame.display.set_mode((40, 30))


def attempt(action: object) -> None:
    try:
        print(action())
    except (TypeError, ValueError, IndexError, AttributeError) as problem:
        print(type(problem).__name__, problem)


NAMES = "x y w h left top right bottom centerx centery width height".split()
PAIRS = "topleft midtop topright midleft center midright bottomleft midbottom bottomright size".split()
boxes = [Rect(1.9, -1.9, 7.5, 4), Rect((-3, 2), (11, 9)), Rect([5, 5, -5, -3]), Rect(2, 2, 0, 5),
         Rect(Rect(0, 0, 30, 21))]
for box in boxes:
    print(box, bool(box), list(box), box[1:3], box[-1], [getattr(box, name) for name in NAMES + PAIRS])
    for name in NAMES + PAIRS:
        changed = box.copy()
        setattr(changed, name, -2.7 if name in NAMES else (8.9, -0.5))
        print(tuple(changed), end="")
    print(box.move(1.9, -1.9), box.move((2, 3)), box.inflate(-3, 3.9), box.collidepoint(1.5, -0.5))
    for other in boxes:
        print(box.colliderect(other), box.contains(other), box.union(other), box.clamp(other), box == other,
              box.clip(other) if min(box.size + other.size) > 0 else "")
    print(box.collidelist(boxes[1:]), box.collidelistall(boxes), box.unionall(boxes))
print(boxes[0].fit(boxes[4]), boxes[1].fit(0, 0, 100, 40), boxes[1].collidedict({"a": boxes[0]}, 1))
for ends in (0, 0, 10, 7), (-9, 30, 20, -4), (40, 0, 50, 9), (3, -5, 3, 50), (2, 2, 4, 3), (-5, 2, 2, -5):
    print(Rect(1, 1, 8, 6).clipline(ends))

slow = Rect(10, 10, 5, 5)
for _ in range(5):
    slow.x += 0.9
    slow.y -= 0.1
    slow.move_ip(-0.9, 0.9)
slow.inflate_ip(3, 3)
slow.clamp_ip((20, 0, 50, 50))
slow.union_ip((0, 0, 1, 1))
slow[2] = -4
slow.normalize()
print(slow, slow == (-4, 0, 4, 12), copy.deepcopy([slow]))


class Paddle(Rect):
    def __init__(self) -> None:
        super().__init__(0, 0, 10, 40)
        self.speed = 0.5


paddle = Paddle()
paddle.centery += paddle.speed + 3
print(paddle, paddle.speed, type(paddle.move(1, 1)).__name__, paddle.colliderect(boxes[4]))
for action in (lambda: Rect(1, 2, 3), lambda: slow.move(1), lambda: setattr(slow, "x", "a"), lambda: slow[4],
               lambda: setattr(slow, "speed", 1), lambda: Color("nonesuch"), lambda: Color(256, 0, 0)):
    attempt(action)

for colour in Color("Dark Red"), Color("#10c81e80"), Color(0x11223344), Color("grey37"), Color("wheat3"):
    print(colour, colour[:3], colour + Color(200, 9, 9), colour.lerp("blue", 0.25), colour == (139, 0, 0),
          [round(part, 9) for part in colour.hsva + colour.hsla])
for hue in range(0, 361, 40):
    first, second = Color(0), Color(0)
    first.hsva, second.hsla = (hue, 83, 91, 100), (hue, 71, 43, 50)
    print(first, second)
print([pygame.color.THECOLORS[name] for name in ("green", "darkslategrey", "gray", "hotpink4")])
pygame.display.flip()
