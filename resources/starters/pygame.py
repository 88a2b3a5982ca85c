# Push the ball with the left and right arrow keys.
import pygame

pygame.init()
screen = pygame.display.set_mode((600, 400))
clock = pygame.time.Clock()

x, y = 100, 80
vx, vy = 2, 0
gravity = 0.3  # Try 0.1.
push = 0.2

running = True
while running:
    for event in pygame.event.get():
        if event.type == pygame.QUIT:
            running = False
    keys = pygame.key.get_pressed()
    if keys[pygame.K_LEFT]:
        vx = vx - push
    if keys[pygame.K_RIGHT]:
        vx = vx + push

    vy = vy + gravity
    x = (x + vx) % 600
    y = y + vy
    if y > 380:
        y = 380
        vy = -0.9 * vy

    screen.fill("midnightblue")
    pygame.draw.circle(screen, "orange", (x, y), 20)
    clock.tick(60)
    pygame.display.flip()
pygame.quit()
