# Five hundred sprites that bounce round the window.
import random

import pygame

screen = pygame.display.set_mode((1280, 720))
clock = pygame.time.Clock()


class Ball(pygame.sprite.Sprite):
    def __init__(self):
        super().__init__()
        self.image = pygame.Surface((32, 32), pygame.SRCALPHA)
        pygame.draw.circle(self.image, [random.randrange(256) for _ in range(3)], (16, 16), 16)
        self.rect = self.image.get_rect(center=(random.randrange(50, 1200), random.randrange(50, 650)))
        self.vx, self.vy = random.randint(-5, 5), random.randint(-5, 5)

    def update(self):
        self.rect.x += self.vx
        self.rect.y += self.vy
        if self.rect.left < 0 or self.rect.right > 1280:
            self.vx = -self.vx
        if self.rect.top < 0 or self.rect.bottom > 720:
            self.vy = -self.vy


balls = pygame.sprite.Group([Ball() for _ in range(500)])
while True:
    pygame.event.get()
    balls.update()
    screen.fill((20, 30, 60))
    balls.draw(screen)
    pygame.display.flip()
    clock.tick(60)
