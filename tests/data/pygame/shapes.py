# --frames 0
import pygame
import pygame.gfxdraw
from pygame import draw

pygame.init()
screen = pygame.display.set_mode((240, 200))
screen.fill("navy")
for width in range(5):
    x = 45 * width + 8
    print(draw.rect(screen, (255, 0, 0), (x, 4.7, 30, 21), width),
          draw.rect(screen, "gold", [x, 30, 31, 20], width, border_radius=7),
          draw.circle(screen, (0, 255, 0, 9), (x + 15.8, 68), 13.9, width),
          draw.ellipse(screen, "#ff00ff", ((x, 86), (35, 16)), width),
          draw.line(screen, "white", (x, 108), (x + 31, 117), width),
          draw.line(screen, "white", (x + 36, 125), (x + 39, 100), width),
          draw.polygon(screen, "cyan", [(x, 128), (x + 30, 132.5), (x + 12, 150)], width),
          draw.lines(screen, "orange", False, [(x, 155), (x + 15, 170), (x + 30, 158)], width))
draw.arc(screen, "pink", (5, 172, 40, 26), 0.3, 3, 3)
print(draw.circle(screen, "white", (70, 185), 12, 0, True, False, True),
      draw.rect(screen, "red", (230, 190, 30, 30)), draw.rect(screen, "red", (300, 5, 3, 3)),
      draw.rect(screen, "red", (50, 50, -9, 9)), draw.circle(screen, "red", (50, 50), 0.5))
pygame.gfxdraw.filled_circle(screen, 110, 185, 10, (255, 255, 255, 128))
pygame.gfxdraw.box(screen, (130, 175, 20, 20), (255, 0, 0, 100))

for start, end, width in [((1, 1), (11, 4), 1), ((2, 1), (5, 10), 4), ((11, 2), (3, 6), 2),
                          ((4, 4), (4, 4), 3)]:
    small = pygame.Surface((14, 12))
    draw.line(small, "white", start, end, width)
    draw.rect(small, "white", (8, 8, 5, 4), 1)
    print(["".join(".#"[small.get_at((x, y)).r > 0] for x in range(14)) for y in range(12)])
pygame.display.flip()
