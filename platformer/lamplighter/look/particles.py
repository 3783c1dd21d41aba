"""Small pictures that fly, fall and fade."""

from functools import cache
from random import Random

import pygame

from platformer.lamplighter.look.sheets import sprite
from platformer.lamplighter.look.surfaces import Blit

LIMIT = 64
"""The oldest give way, which bounds the cost of a frame."""

_EVEN_DIRECTIONS = (
    (1, 0), (-1, 0), (0.71, -0.71), (-0.71, -0.71), (0, -1), (0.71, 0.71), (-0.71, 0.71), (0, 1),
    (0.92, -0.38), (-0.92, -0.38), (0.38, -0.92), (-0.38, -0.92),
)  # fmt: skip


_Age = tuple[pygame.Surface, float, float]
"""A tick in a particle's life: its picture, and how far it has coasted and fallen for each px of speed and of pull."""


@cache
def _ages(name: str, life: int) -> list[_Age]:
    sheet = sprite(name)
    return [(sheet.frame(age * sheet.count // life), age - age**2 / (2 * life), age**2 / 2) for age in range(life)]


class Particles:
    """A particle's place is a function of its age, so a tick costs nothing. Speeds are in px a tick."""

    def __init__(self) -> None:
        self.clock = 0
        self._random = Random(0).random
        self._live: list[tuple[list[_Age], int, float, float, float, float, float]] = []

    def __len__(self) -> int:
        return len(self._live)

    def wobble(self, reach: float) -> float:
        return (self._random() * 2 - 1) * reach

    def add(self, name: str, x: float, y: float, vx: float = 0, vy: float = 0, life: int = 20, fall: float = 0) -> None:
        """It plays its frames once in `life` ticks, slows to rest, and drops by `fall` px a tick, each tick."""
        if len(self._live) >= LIMIT:
            del self._live[0]
        left, top = sprite(name).anchor
        self._live.append((_ages(name, life), self.clock, x - left, y - top, vx, vy, fall))

    def burst(self, name: str, x: float, y: float, count: int, speed: float, life: int, fall: float = 0) -> None:
        for across, down in _EVEN_DIRECTIONS[:count]:
            pace = speed * (1 + self.wobble(0.35))
            self.add(name, x, y, across * pace, down * pace - fall * 10, int(life * (1 + self.wobble(0.3))), fall)

    def blits(self, left: int, top: int) -> list[Blit]:
        clock = self.clock
        blits = []
        for ages, born, x, y, vx, vy, fall in self._live:
            if clock - born < len(ages):
                picture, coasted, fallen = ages[clock - born]
                blits.append((picture, (int(x + vx * coasted - left), int(y + vy * coasted + fall * fallen - top))))
        if len(blits) < len(self._live):
            self._live = [particle for particle in self._live if clock - particle[1] < len(particle[0])]
        return blits
