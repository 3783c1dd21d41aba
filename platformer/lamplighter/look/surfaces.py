"""Keying, stretching, tiling and placing pictures.

In the browser a colour-keyed, run-length blit is some sixty times as fast as one with per-pixel alpha, so every
picture is turned into the first kind.
"""

from functools import cache, lru_cache

import pygame

from platformer import ui

WIDTH, HEIGHT = 480, 270
Pixel = tuple[int, int]
Blit = tuple[pygame.Surface, Pixel]


class Patches:
    """Pictures at fixed places in the level."""

    def __init__(self) -> None:
        self.pictures: list[pygame.Surface] = []
        self.boxes: list[pygame.Rect] = []

    def add(self, picture: pygame.Surface, box: pygame.Rect) -> None:
        self.pictures.append(picture)
        self.boxes.append(box)

    def draw(self, screen: pygame.Surface, left: int, top: int) -> None:
        pictures, boxes = self.pictures, self.boxes
        if seen := pygame.Rect(left, top, WIDTH, HEIGHT).collidelistall(boxes):
            screen.fblits([(pictures[index], (boxes[index].x - left, boxes[index].y - top)) for index in seen])


@cache
def flat(colour: str) -> pygame.Surface:
    """A screenful of it. In a browser, to copy this is faster than to fill."""
    picture = pygame.Surface((WIDTH, HEIGHT))
    picture.fill(colour)
    return picture


def stretched(art: pygame.Surface, width: int, height: int, border: int = 8) -> pygame.Surface:
    """`art` at another size, keeping its borders and repeating what is between them."""

    def spans(old: int, new: int) -> list[tuple[int, int, int]]:
        """Runs of pixels: where each comes from, where it goes, and its length."""
        if old == new or old <= 2 * border:
            return [(0, 0, old)]
        head, tail, repeat = min(border, (new + 1) // 2), min(border, new // 2), old - 2 * border
        between = [(border, at, min(repeat, new - tail - at)) for at in range(head, new - tail, repeat)]
        return [(0, 0, head), *between, (old - tail, new - tail, tail)]

    result = pygame.Surface((width, height))
    for from_y, to_y, rows in spans(art.get_height(), height):
        for from_x, to_x, columns in spans(art.get_width(), width):
            result.blit(art, (to_x, to_y), (from_x, from_y, columns, rows))
    return result


def tiled(art: pygame.Surface, x: int, y: int, width: int, height: int) -> Blit:
    """Copies of `art` that fill the part of a rectangle that is on the screen, cut off at its far edges."""
    if width <= WIDTH and height <= HEIGHT:
        return repeated(art, width, height), (x, y)
    step_x, step_y = art.get_size()
    if width > WIDTH + step_x and x < 0:
        x, width = x % -step_x, width + x - x % -step_x
    if height > HEIGHT + step_y and y < 0:
        y, height = y % -step_y, height + y - y % -step_y
    return repeated(art, min(width, WIDTH + step_x), min(height, HEIGHT + step_y)), (x, y)


@lru_cache(maxsize=96)
def repeated(art: pygame.Surface, width: int, height: int) -> pygame.Surface:
    picture = pygame.Surface((max(width, 0), max(height, 0)))
    picture.fblits([(art, (x, y)) for y in range(0, height, art.height) for x in range(0, width, art.width)])
    return ui.sealed(picture)
