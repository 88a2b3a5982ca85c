# Two hundred objects with methods.
import random


class Ball:
    def __init__(self):
        self.x, self.y = random.uniform(0, 100), random.uniform(0, 100)
        self.vx, self.vy = random.uniform(-9, 9), 0.0

    def move(self, dt):
        self.vy -= 9.81 * dt
        self.x += self.vx * dt
        self.y += self.vy * dt

    def bounce(self):
        if self.y < 0:
            self.vy = abs(self.vy)
        if self.x < 0 or self.x > 100:
            self.vx = -self.vx


random.seed(1)
balls = [Ball() for _ in range(200)]
dt = 0.01
for step in range(3000):
    for ball in balls:
        ball.move(dt)
        ball.bounce()
print(balls[0].x)
