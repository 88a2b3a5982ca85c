"""Pictures from the program's folder."""
from os.path import _located
import _screen
from pygame.base import agree, skipped
from pygame.surface import Surface, surface_of


def load(filename: object, namehint: str = "") -> Surface:
    picture = _screen.load(_located(filename))
    return surface_of(picture, not _screen.is_opaque(picture))


load_basic = load_extended = load
get_extended = agree
save = skipped("image.save")
