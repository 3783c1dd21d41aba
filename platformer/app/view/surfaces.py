"""Places on a picture."""

import pygame

from platformer.collision.units import Rect

Pixel = tuple[int, int]
Blit = tuple[pygame.Surface, Pixel]


def box_of(bounds: Rect) -> pygame.Rect:
    left, top, right, bottom = map(round, bounds)
    return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))
