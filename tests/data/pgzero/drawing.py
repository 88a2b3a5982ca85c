# --frames 2
import pygame

WIDTH, HEIGHT = 320, 240


def draw():
    screen.fill("#203040")
    screen.draw.filled_rect(Rect((10, 10), (60, 40)), "orange")
    screen.draw.filled_rect(ZRect(80.6, 10.6, 30.6, 40), (0, 200, 100))
    screen.draw.rect(Rect(120, 10, 50, 40), [255, 255, 255])
    screen.draw.filled_circle((220.5, 40.6), 30, (200.5, 0, 0))
    screen.draw.circle((280, 40), 25, "yellow")
    screen.draw.line((0, 80), (319.4, 100.5), pygame.Color("cyan"))
    screen.blit("tiles", (10, 110))
    screen.blit(pygame.transform.scale(images.tiles, (64, 64)), (40, 110))
    pygame.draw.polygon(screen.surface, "purple", [(120, 110), (180, 120), (140, 170)])
    screen.draw.text("a\nb", midright=(310, 130), owidth=1, shadow=(1, 1), ocolor="red", alpha=0.5)
    screen.draw.text("c", centerx=220, bottom=150, angle=45, color="green", background="black")
    screen.draw.textbox("d e", (10, 200, 30, 16), color="white")


def update():
    print(screen.width, screen.height, screen.surface.get_at((20, 20)), screen.surface.get_at((42, 112)))
