"""Sprites, their groups, and the tests for collisions between them."""
import pygame
from _screen import blit, mark, mode
from pygame.rect import Rect
from pygame.surface import Surface, check_surface


def _flattened(items: object, kind: type) -> list:
    """The sprites or the groups among these, however they are nested in lists and groups."""
    found = []
    for item in items:
        if isinstance(item, kind) or hasattr(item, "add_internal") and not hasattr(item, "__iter__"):
            found.append(item)
        else:
            found += _flattened(item, kind)
    return found


class _NotStarted:
    """Is found in place of the groups of a sprite that has skipped `Sprite.__init__`."""

    def __get__(self, sprite: "Sprite", kind: type) -> None:
        raise AttributeError(f"{kind.__name__}.__init__ must first call super().__init__()")


class Sprite:
    _groups_ = _NotStarted()

    def __init__(self, *groups: object) -> None:
        self._groups_ = []
        if groups:
            self.add(*groups)

    def add(self, *groups: object) -> None:
        for group in _flattened(groups, AbstractGroup):
            if group not in self._groups_:
                group.add_internal(self)
                self.add_internal(group)

    def remove(self, *groups: object) -> None:
        for group in _flattened(groups, AbstractGroup):
            if group in self._groups_:
                group.remove_internal(self)
                self.remove_internal(group)

    def add_internal(self, group: "AbstractGroup") -> None:
        self._groups_.append(group)

    def remove_internal(self, group: "AbstractGroup") -> None:
        self._groups_.remove(group)

    def update(self, *args: object, **options: object) -> None:
        pass

    def kill(self) -> None:
        for group in self._groups_:
            group.remove_internal(self)
        self._groups_ = []

    def groups(self) -> list:
        return self._groups_[:]

    def alive(self) -> bool:
        return len(self._groups_) > 0

    @property
    def layer(self) -> int:
        return self._layer

    @layer.setter
    def layer(self, value: int) -> None:
        self._layer = value

    def __repr__(self) -> str:
        return f"<{type(self).__name__} Sprite(in {len(self._groups_)} groups)>"


class DirtySprite(Sprite):
    def __init__(self, *groups: object) -> None:
        self.dirty, self.visible, self.blendmode, self.source_rect = 1, 1, 0, None
        Sprite.__init__(self, *groups)


class AbstractGroup:
    """Its sprites are in a plain list, `members`, so that the variables pane can show them."""

    def __init__(self) -> None:
        self.members = []
        # The x, y, width and height of each picture that was last drawn.
        self._drawn_ = []

    def sprites(self) -> list:
        return self.members[:]

    @property
    def spritedict(self) -> dict:
        return dict.fromkeys(self.members)

    def add_internal(self, sprite: Sprite, layer: int | None = None) -> None:
        self.members.append(sprite)

    def remove_internal(self, sprite: Sprite) -> None:
        self.members.remove(sprite)

    def has_internal(self, sprite: Sprite) -> bool:
        return self in sprite._groups_

    def add(self, *sprites: object, **options: object) -> None:
        for sprite in _flattened(sprites, Sprite):
            if not self.has_internal(sprite):
                self.add_internal(sprite, **options)
                sprite.add_internal(self)

    def remove(self, *sprites: object) -> None:
        for sprite in _flattened(sprites, Sprite):
            if self.has_internal(sprite):
                self.remove_internal(sprite)
                sprite.remove_internal(self)

    def has(self, *sprites: object) -> bool:
        found = _flattened(sprites, Sprite)
        return len(found) > 0 and all(map(self.has_internal, found))

    def empty(self) -> None:
        AbstractGroup.remove(self, self.members)

    def copy(self) -> "AbstractGroup":
        return type(self)(self.sprites())

    def __iter__(self) -> object:
        return iter(self.sprites())

    def __contains__(self, sprite: object) -> bool:
        return sprite in self.members

    def __len__(self) -> int:
        return len(self.members)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}({len(self)} sprites)>"

    def update(self, *args: object, **options: object) -> None:
        # A call with stars is several times as slow as one without.
        count = -1 if options else len(args)
        for sprite in self.sprites():
            if count == 0:
                sprite.update()
            elif count == 1:
                sprite.update(args[0])
            else:
                sprite.update(*args, **options)

    def draw(self, surface: Surface) -> list:
        self._draw_(surface, self.sprites())
        return []

    def _draw_(self, surface: Surface, sprites: list) -> None:
        drawn = self._drawn_ = []
        # The surface is prepared once for all the sprites, since there may be hundreds.
        has_mode = surface._open_("alpha")
        target, left, top = surface._picture_, surface._left_, surface._top_
        for sprite in sprites:
            image, rect = sprite.image, sprite.rect
            if not isinstance(image, Surface):
                check_surface(image)
            if isinstance(rect, Rect):
                x, y = rect.x, rect.y
                mark(sprite, x, y)
            else:
                x, y = int(rect[0]), int(rect[1])
                mark(sprite, rect[0], rect[1])
            blit(target, image._shown_(), x + left, y + top, image._alpha_)
            drawn.append((x, y, image._width_, image._height_))
        if has_mode:
            mode()

    def clear(self, surface: Surface, bgd: object) -> None:
        for area in self._drawn_:
            if callable(bgd):
                bgd(surface, surface._touched_(*area))
            else:
                surface.blit(bgd, area[:2], area)


class Group(AbstractGroup):
    def __init__(self, *sprites: object) -> None:
        AbstractGroup.__init__(self)
        if sprites:
            self.add(*sprites)


class RenderUpdates(Group):
    def draw(self, surface: Surface) -> list:
        """Gives the areas that have changed: where the sprites were, and where they are."""
        before = self._drawn_
        self._draw_(surface, self._visible_())
        return [surface._touched_(*area) for area in dict.fromkeys(before + self._drawn_)]

    def _visible_(self) -> list:
        return self.sprites()


class OrderedUpdates(RenderUpdates):
    pass


class GroupSingle(Group):
    def __init__(self, sprite: Sprite | None = None) -> None:
        Group.__init__(self, () if sprite is None else sprite)

    def add_internal(self, sprite: Sprite, layer: int | None = None) -> None:
        self.empty()
        self.members.append(sprite)

    @property
    def sprite(self) -> Sprite | None:
        return self.members[0] if self.members else None

    @sprite.setter
    def sprite(self, sprite: Sprite | None) -> None:
        self.empty()
        self.add(() if sprite is None else sprite)


class LayeredUpdates(RenderUpdates):
    def __init__(self, *sprites: object, default_layer: int = 0, layer: int | None = None,
                 **options: object) -> None:
        Group.__init__(self)
        self._layers_, self._default_layer_ = {}, default_layer
        self.add(*sprites, layer=layer)

    def add_internal(self, sprite: Sprite, layer: int | None = None) -> None:
        layer = getattr(sprite, "layer", self._default_layer_) if layer is None else layer
        place = len(self.members)
        while place > 0 and self._layers_[self.members[place - 1]] > layer:
            place -= 1
        self.members.insert(place, sprite)
        sprite._layer = self._layers_[sprite] = layer

    def remove_internal(self, sprite: Sprite) -> None:
        self.members.remove(sprite)
        del self._layers_[sprite]

    def change_layer(self, sprite: Sprite, new_layer: int) -> None:
        self.remove_internal(sprite)
        self.add_internal(sprite, new_layer)

    def layers(self) -> list:
        return sorted(set(self._layers_.values()))

    def get_layer_of_sprite(self, sprite: Sprite) -> int:
        return self._layers_.get(sprite, self._default_layer_)

    def get_top_layer(self) -> int:
        return self._layers_[self.members[-1]]

    def get_bottom_layer(self) -> int:
        return self._layers_[self.members[0]]

    def move_to_front(self, sprite: Sprite) -> None:
        self.change_layer(sprite, self.get_top_layer())

    def move_to_back(self, sprite: Sprite) -> None:
        self.change_layer(sprite, self.get_bottom_layer() - 1)

    def get_sprite(self, index: int) -> Sprite:
        return self.members[index]

    def get_top_sprite(self) -> Sprite:
        return self.members[-1]

    def get_sprites_at(self, pos: tuple) -> list:
        return [sprite for sprite in self.members if sprite.rect.collidepoint(pos)]

    def get_sprites_from_layer(self, layer: int) -> list:
        return [sprite for sprite in self.members if self._layers_[sprite] == layer]

    def remove_sprites_of_layer(self, layer: int) -> list:
        sprites = self.get_sprites_from_layer(layer)
        self.remove(sprites)
        return sprites

    def switch_layer(self, first: int, second: int) -> None:
        moved = self.remove_sprites_of_layer(first)
        for sprite in self.get_sprites_from_layer(second):
            self.change_layer(sprite, first)
        self.add(moved, layer=second)


class LayeredDirty(LayeredUpdates):
    """It draws its background and every visible sprite each time, dirty or not."""

    _background_ = None
    repaint_rect = set_timing_threshold = set_timing_treshold = pygame.base.ignore

    def clear(self, surface: Surface, bgd: Surface) -> None:
        self._background_ = bgd

    def draw(self, surface: Surface, bgd: Surface | None = None) -> list:
        self._background_ = bgd or self._background_
        if self._background_:
            surface.blit(self._background_, (0, 0))
        return LayeredUpdates.draw(self, surface)

    def _visible_(self) -> list:
        return [sprite for sprite in self.members if sprite.visible]


RenderPlain = RenderClear = Group


def collide_rect(left: Sprite, right: Sprite) -> bool:
    return left.rect.colliderect(right.rect)


class collide_rect_ratio:
    def __init__(self, ratio: float) -> None:
        self.ratio = ratio

    def __call__(self, left: Sprite, right: Sprite) -> bool:
        first, second = [rect.inflate(rect.w * self.ratio - rect.w, rect.h * self.ratio - rect.h)
                         for rect in (left.rect, right.rect)]
        return first.colliderect(second)


def _radius(sprite: Sprite) -> float:
    if not hasattr(sprite, "radius"):
        sprite.radius = (sprite.rect.w ** 2 + sprite.rect.h ** 2) ** 0.5 / 2
    return sprite.radius


def collide_circle(left: Sprite, right: Sprite, ratio: float = 1) -> bool:
    dx, dy = left.rect.centerx - right.rect.centerx, left.rect.centery - right.rect.centery
    return dx * dx + dy * dy <= (_radius(left) * ratio + _radius(right) * ratio) ** 2


class collide_circle_ratio(collide_rect_ratio):
    def __call__(self, left: Sprite, right: Sprite) -> bool:
        return collide_circle(left, right, self.ratio)


def collide_mask(left: Sprite, right: Sprite) -> tuple | None:
    first, second = [sprite.mask if hasattr(sprite, "mask") else pygame.mask.from_surface(sprite.image)
                     for sprite in (left, right)]
    return first.overlap(second, (right.rect[0] - left.rect[0], right.rect[1] - left.rect[1]))


def spritecollide(sprite: Sprite, group: object, dokill: bool, collided: object = None) -> list:
    if collided is None:
        rect = sprite.rect
        hit = [other for other in group if rect.colliderect(other.rect)]
    else:
        hit = [other for other in group if collided(sprite, other)]
    for other in hit if dokill else ():
        other.kill()
    return hit


def spritecollideany(sprite: Sprite, group: object, collided: object = None) -> Sprite | None:
    for other in group:
        if (collided or collide_rect)(sprite, other):
            return other
    return None


def groupcollide(groupa: object, groupb: object, dokilla: bool, dokillb: bool,
                 collided: object = None) -> dict:
    hits = {}
    for sprite in groupa:
        hit = spritecollide(sprite, groupb, dokillb, collided)
        if hit:
            hits[sprite] = hit
            if dokilla:
                sprite.kill()
    return hits
