# --frames 0
import os
import pygame
from pygame import transform

pygame.init()
screen = pygame.display.set_mode((260, 200))
screen.fill((40, 90, 40))
folder = os.path.join(os.path.dirname(os.path.abspath(__file__)), "images")
tiles = pygame.image.load(os.path.join(folder, "tiles.png")).convert_alpha()
print(os.listdir(folder), os.path.exists(folder), os.path.isfile("none.png"), os.path.splitext("a/b.c.png"))
print(tiles, tiles.get_rect(center=(20, 21)), tiles.get_at((9, 1)),
      tiles.get_at((0, 15)).a, tiles.get_alpha())
print(screen.blit(tiles, (-5.5, 3.7)), screen.blit(tiles, (500, 3)),
      screen.blit(tiles, (20, 4), (8, 0, 20, 9)))

keyed = tiles.copy().convert()
keyed.set_colorkey(keyed.get_at((9, 1)))
big = transform.scale(tiles, (40, 32))
for place, picture in enumerate([big, transform.flip(big, True, False), transform.rotate(big, 90),
                                 transform.rotate(big, 33), transform.scale(keyed, (32, 32))]):
    print(screen.blit(picture, (4 + 50 * place, 24)), picture.get_colorkey(),
          picture.get_bounding_rect().size[0])
print([transform.rotate(big, angle).get_size() for angle in (10, 45, -100, 180)],
      [transform.rotozoom(big, angle, 1.3).get_size() for angle in (0, 10, 90)])

veil = pygame.Surface((60, 30))
veil.fill("white")
veil.set_alpha(100)
glass = pygame.Surface((60, 30), pygame.SRCALPHA)
glass.fill((0, 0, 255, 200))
pygame.draw.circle(glass, (0, 0, 0, 0), (30, 15), 10)
screen.blits([(veil, (4, 85)), (glass, (70, 85))])
print(glass.get_at((30, 15)), glass.get_at((1, 1)).a, veil.get_alpha(), glass.get_flags(),
      veil.get_at((0, 0)))

sheet = pygame.Surface((40, 40))
part = sheet.subsurface((10, 10, 20, 20))
part.fill("yellow")
pygame.draw.rect(part, "red", (15, 15, 30, 30))
screen.blit(part, (140, 85))
sheet.set_at((11, 11), (1, 2, 3))
sheet.fill((50, 50, 50), None, pygame.BLEND_RGB_ADD)
print(part.get_at((1, 1)), sheet.get_at((29, 29)), sheet.get_at((30, 30)),
      part.subsurface(1, 2, 3, 4).get_abs_offset())
screen.blit(part, (165, 85))
screen.set_clip((10, 130, 50, 30))
print(screen.fill("purple"), screen.blit(big, (40, 140)), screen.get_clip())
screen.set_clip(None)
print(screen.fill("white", (-5, 170, 20, 20)), screen.get_at((12, 132)))
tinted = big.copy()
tinted.fill((128, 255, 255, 128), special_flags=pygame.BLEND_RGBA_MULT)
screen.blit(tinted, (80, 130))
screen.blit(big, (130, 130), special_flags=pygame.BLEND_ADD)
for flags in 1, 2, 4, 5, 6, 7, 9, 16:
    under, over = pygame.Surface((1, 1), pygame.SRCALPHA), pygame.Surface((1, 1), pygame.SRCALPHA)
    under.fill((200, 100, 50, 180))
    over.fill((90, 120, 30, 70))
    under.blit(over, (0, 0), None, flags)
    over.fill((5, 200, 77, 40), None, flags)
    print(under.get_at((0, 0)), over.get_at((0, 0)))
with pygame.PixelArray(sheet) as pixels:
    pixels[3][4] = (1, 2, 3)
    pixels[-1, 0] = pygame.Color("red")
    pixels.replace((50, 50, 50), (9, 9, 9))
    print(pixels[3, 4], pixels[39][0], pixels[0][0], pixels.shape)

mask, dot = pygame.mask.from_surface(tiles), pygame.mask.Mask((3, 3), fill=True)
print(mask, mask.count(), mask.centroid(), mask.get_bounding_rects(), pygame.mask.from_surface(keyed).count())
print([(mask.overlap(dot, at), mask.overlap_area(dot, at))
       for at in ((0, 13), (2, 11), (-2, -1), (15, 15), (16, 0))])
wide = pygame.mask.from_surface(transform.scale(tiles, (160, 16)))
print(wide.count(), wide.overlap(wide, (70, 3)), wide.overlap(wide, (-30, 12)),
      mask.outline(5), dot.outline())
wide.erase(pygame.mask.Mask((2, 16), fill=True), (90, 0))
print(wide.get_bounding_rects(), wide.connected_component().count(), mask.scale((8, 8)).count())

font = pygame.font.Font(None, 24)
label = font.render("Score: 12", True, "white")
screen.blit(label, (180, 175))
print(font.get_height(), font.get_linesize(), abs(label.get_width() - 72) < 8)
pygame.display.flip()
