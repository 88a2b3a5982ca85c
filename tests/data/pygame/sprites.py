# --frames 40 --hold left:3-10 --hold space:12-13
import random
import pygame
from pygame.locals import KEYDOWN, KEYUP, K_LEFT, K_SPACE, USEREVENT
from pygame import sprite


class Block(sprite.Sprite):
    def __init__(self, name: str, x: int, y: int, speed: float, *groups: object) -> None:
        super().__init__(*groups)
        self.name, self.speed = name, speed
        self.image = pygame.Surface((14, 10))
        self.image.fill([random.randrange(256) for _ in range(3)])
        self.rect = self.image.get_rect(midtop=(x, y))

    def update(self, seconds: float) -> None:
        self.rect.y += self.speed * seconds
        if self.rect.bottom < 0:
            self.kill()


def names(blocks: object) -> str:
    return "".join(block.name for block in blocks)


def main() -> None:
    random.seed(4)
    pygame.init()
    screen = pygame.display.set_mode((160, 120))
    everything, rocks, shots = sprite.LayeredUpdates(), sprite.Group(), sprite.RenderUpdates()
    player = sprite.GroupSingle(Block("P", 80, 105, 0))
    everything.add(player, layer=2)
    for place in range(9):
        Block(str(place), 12 * place + 20, 7 * place, random.uniform(-20, 150), [rocks, everything])
    beep = pygame.mixer.Sound("sounds/beep.wav")
    beep.set_volume(0.3)
    print(round(beep.get_length(), 2), beep.get_volume(), rocks, player.sprite, everything.layers())
    pygame.time.set_timer(USEREVENT, 150)
    clock = pygame.time.Clock()
    while True:
        seconds = clock.tick(60) / 1000
        for event in pygame.event.get():
            if event.type in (KEYDOWN, KEYUP):
                print(pygame.event.event_name(event.type), pygame.key.name(event.key),
                      pygame.time.get_ticks())
            if event.type == KEYDOWN and event.key == K_SPACE:
                Block("s", *player.sprite.rect.midtop, -300, shots, everything)
                pygame.event.post(pygame.event.Event(USEREVENT + 1, {"count": 1}, why="fired"))
                print(beep.play().get_busy(), beep.get_num_channels())
            elif event.type >= USEREVENT:
                print(event, names(everything), [block.rect.y for block in rocks])
        if pygame.key.get_pressed()[K_LEFT]:
            player.sprite.rect.move_ip(-2.5, 0)
        everything.update(seconds)
        for shot, hit in sprite.groupcollide(shots, rocks, True, True).items():
            print("hit", names(hit), shot.alive(), shot in shots, len(rocks), rocks.has(hit))
        for test in (None, sprite.collide_circle, sprite.collide_mask, sprite.collide_rect_ratio(3),
                     sprite.collide_circle_ratio(2.5)):
            print(names(sprite.spritecollide(player.sprite, rocks, False, test)), end=",")
        print(seconds, sprite.spritecollideany(player.sprite, rocks) is None)
        screen.fill("black")
        everything.draw(screen)
        pygame.display.update()


main()
