"""The release of pygame whose results are given."""
import pygame

ver, vernum, SDL = pygame.ver, pygame.vernum, pygame.get_sdl_version()
