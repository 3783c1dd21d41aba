"""Baked pictures, decoded when they are first drawn.

In the browser a colour-keyed, run-length blit is some sixty times as fast as one with per-pixel alpha, so every
picture is turned into the first kind.
"""

import json
from functools import cache, lru_cache
from typing import Any

import pygame

from platformer.collision.units import Rect
from platformer.paths import shipped

WIDTH, HEIGHT = 480, 270
Pixel = tuple[int, int]
Blit = tuple[pygame.Surface, Pixel]

CLEAR = (0, 0, 0)
"""The colour key. The palette has no pure black, and adding or multiplying light leaves black as it is."""


def keyed(surface: pygame.Surface) -> pygame.Surface:
    """Make black see-through. Finish painting first: each later change unpacks and packs the surface again."""
    surface.set_colorkey(CLEAR, pygame.RLEACCEL)
    return surface


class Sheet:
    """The frames of one sprite."""

    def __init__(self, strip: pygame.Surface, frames: int, anchor: Pixel, marks: list[Pixel]) -> None:
        self._strip = strip
        self._frames: dict[int, pygame.Surface] = {}
        self.count = frames
        self.width, self.height = strip.get_width() // frames, strip.get_height()
        self.anchor = anchor
        self.marks = marks

    def plain(self, index: int = 0) -> pygame.Surface:
        """A new copy of a frame, on black, to paint on or to add as light."""
        frame = pygame.Surface((self.width, self.height))
        frame.blit(self._strip, (-index * self.width, 0))
        return frame

    def frame(self, index: int = 0, *, mirrored: bool = False) -> pygame.Surface:
        key = ~index if mirrored else index
        frame = self._frames.get(key)
        if frame is None:
            frame = self.plain(index)
            frame = self._frames[key] = keyed(pygame.transform.flip(frame, True, False) if mirrored else frame)
        return frame

    def at(self, index: int, x: int, y: int) -> Blit:
        """A frame, and where to blit it so that its anchor is at `x`, `y`."""
        return self._frames.get(index) or self.frame(index), (x - self.anchor[0], y - self.anchor[1])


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
        seen = pygame.Rect(left, top, WIDTH, HEIGHT).collidelistall(boxes)
        screen.fblits([(pictures[index], (boxes[index].x - left, boxes[index].y - top)) for index in seen])


@cache
def index_of(folder: str) -> dict[str, Any]:
    return dict(json.loads(shipped("assets", "art", folder, "index.json").read_text(encoding="utf-8")))


def load_sheet(folder: str, name: str) -> Sheet:
    entry = index_of(folder)[name]
    strip = pygame.image.load(shipped("assets", "art", folder, f"{name}.png"))
    # Clear pixels are stored as black, so dropping the alpha is enough, and far quicker than blending it.
    strip.set_alpha(None)
    x, y = entry["anchor"]
    return Sheet(strip, entry["frames"], (x, y), [(x, y) for x, y in entry["marks"]])


@cache
def sprite(name: str) -> Sheet:
    return load_sheet("sprites", name)


def stretched(art: pygame.Surface, width: int, height: int, border: int = 8) -> pygame.Surface:
    """`art` at another size, keeping its borders and repeating what is between them."""

    def spans(old: int, new: int) -> list[tuple[int, int, int]]:
        """Runs of pixels: where each comes from, where it goes, and its length."""
        if old == new:
            return [(0, 0, old)]
        head, tail, repeat = min(border, (new + 1) // 2), min(border, new // 2), old - 2 * border
        between = [(border, at, min(repeat, new - tail - at)) for at in range(head, new - tail, repeat)]
        return [(0, 0, head), *between, (old - tail, new - tail, tail)]

    result = pygame.Surface((width, height))
    for from_y, to_y, rows in spans(art.get_height(), height):
        for from_x, to_x, columns in spans(art.get_width(), width):
            result.blit(art, (to_x, to_y), (from_x, from_y, columns, rows))
    return result


def box_of(rect: Rect) -> pygame.Rect:
    left, top, right, bottom = map(round, rect)
    return pygame.Rect(left, top, max(right - left, 1), max(bottom - top, 1))


def tiled(art: pygame.Surface, x: int, y: int, width: int, height: int) -> list[Blit]:
    """Copies of `art` that fill the part of a rectangle that is on the screen, cut off at its far edges."""
    step_x, step_y = art.get_size()
    return [
        (_corner(art, min(step_x, x + width - left), min(step_y, y + height - top)), (left, top))
        for top in range(_first_visible(y, step_y), min(y + height, HEIGHT), step_y)
        for left in range(_first_visible(x, step_x), min(x + width, WIDTH), step_x)
    ]


def _first_visible(start: int, step: int) -> int:
    return start if start > 0 else start % -step


@lru_cache(maxsize=64)
def _corner(art: pygame.Surface, width: int, height: int) -> pygame.Surface:
    corner = pygame.Surface((width, height))
    corner.blit(art, (0, 0))
    return keyed(corner)
