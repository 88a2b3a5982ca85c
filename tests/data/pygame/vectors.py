# --frames 50
import pygame
from pygame.math import Vector2, Vector3

a, b = Vector2(3, -4.5), Vector2(-1, 2)
for result in (a.rotate(30), a.rotate(-90), a.rotate(180), a.rotate_rad(2), a.reflect((1, 2)), a.lerp(b, 0.3),
               a.project(b), a.as_polar(), a.elementwise() * b, 2 ** b.elementwise(), a.yx):
    print(tuple(result))
print(a.distance_to((1, 1)), a.distance_squared_to(b), a.angle_to(b), a.magnitude(), a.is_normalized(),
      a.slerp(b, 0.4), a.elementwise() < 4)
a.scale_to_length(7)
b.from_polar((2, 50))
print(tuple(a), tuple(b))
a.normalize_ip()
b.rotate_ip(400)
b.reflect_ip(a)
print(tuple(a), tuple(b))
c = Vector3(1, 2, 3)
print(c.rotate(40, (1, 1, 0)), tuple(c.rotate_x(20)), tuple(c.rotate_y(20)), tuple(c.rotate_z(20)),
      c.as_spherical(), c.angle_to((0, 1, 0)), c.xy)

screen = pygame.display.set_mode((120, 120))
position, velocity = Vector2(100, 60), Vector2(0, 2)
for step in range(30):
    velocity += (Vector2(60, 60) - position).normalize() * 0.1
    position += velocity
    pygame.draw.circle(screen, "white", position, 3)
    pygame.time.delay(25)
    pygame.display.flip()
print(tuple(position), pygame.time.get_ticks())
pygame.quit()
