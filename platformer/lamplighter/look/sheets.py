"""Baked sprites, decoded behind the first wipe, or else when they are first drawn."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

import pygame

from platformer import shipped, ui
from platformer.lamplighter.look.surfaces import Blit, Pixel

ART = shipped("assets", "art")
_SPRITES_A_STEP = 6


class Strip:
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
            frame = self._frames[key] = ui.sealed(pygame.transform.flip(frame, True, False) if mirrored else frame)
        return frame

    def at(self, index: int, x: int, y: int) -> Blit:
        """A frame, and where to blit it so that its anchor is at `x`, `y`."""
        return self._frames.get(index) or self.frame(index), (x - self.anchor[0], y - self.anchor[1])


@cache
def index_of(folder: str) -> dict[str, Any]:
    return dict(json.loads((ART / folder / "index.json").read_text(encoding="utf-8")))


def load_strip(folder: str, name: str) -> Strip:
    entry = index_of(folder)[name]
    strip = pygame.image.load(ART / folder / f"{name}.png")
    # Clear pixels are stored as black, so dropping the alpha is enough, and far quicker than blending it.
    strip.set_alpha(None)
    x, y = entry["anchor"]
    return Strip(strip, entry["frames"], (x, y), [(x, y) for x, y in entry["marks"]])


@cache
def sprite(name: str) -> Strip:
    return load_strip("sprites", name)


def decode_sprites() -> Iterator[None]:
    """A few at each step, so that none has to be decoded in play. There are no steps once it is done."""
    for name in index_of("sprites"):
        decoded = sprite.cache_info().currsize
        sprite(name)
        if sprite.cache_info().currsize > decoded and decoded % _SPRITES_A_STEP == 0:
            yield
