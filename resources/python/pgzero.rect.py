"""Pygame Zero's two rectangles. A ZRect keeps its numbers as they are given, with their fractions."""
import pygame
from pygame.rect import sides

Rect = pygame.Rect


class ZRect(pygame.FRect):
    _kind_ = staticmethod(lambda number: number)
    _numbers_ = 3
    rect = property(lambda self: self)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} (x: {self.x}, y: {self.y}, w: {self.w}, h: {self.h})>"

    def __contains__(self, other: object) -> bool:
        return self.collidepoint(other) if len(other) == 2 else self.contains(other)

    def colliderect(self, *other: object) -> bool:
        """Unlike in pygame, a rectangle with no area can collide."""
        x, y, w, h = sides(other, self._kind_)
        return self.x < x + w and self.y < y + h and self.x + self.w > x and self.y + self.h > y

    def collidedict(self, others: dict, use_values: bool = True) -> tuple | None:
        return super().collidedict(others, use_values)

    def collidedictall(self, others: dict, use_values: bool = True) -> list:
        return super().collidedictall(others, use_values)

    def clip_ip(self, *other: object) -> None:
        self.update(self.clip(*other))
