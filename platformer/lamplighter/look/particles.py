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


@cache
def _frames(name: str, life: int) -> list[pygame.Surface]:
    """The picture for each tick."""
    sheet = sprite(name)
    return [sheet.frame(age * sheet.count // life) for age in range(life)]


class Particles:
    """A particle's place is a function of its age, so a tick costs nothing. Speeds are in px a tick."""

    def __init__(self) -> None:
        self.clock = 0
        self._random = Random(0).random
        self._live: list[tuple[list[pygame.Surface], int, int, float, float, float, float, float]] = []

    def __len__(self) -> int:
        return len(self._live)

    def wobble(self, reach: float) -> float:
        return (self._random() * 2 - 1) * reach

    def add(self, name: str, x: float, y: float, vx: float = 0, vy: float = 0, life: int = 20, fall: float = 0) -> None:
        """It plays its frames once in `life` ticks, slows to rest, and drops by `fall` px a tick, each tick."""
        if len(self._live) >= LIMIT:
            del self._live[0]
        left, top = sprite(name).anchor
        self._live.append((_frames(name, life), self.clock, life, x - left, y - top, vx, vy, fall / 2))

    def burst(self, name: str, x: float, y: float, count: int, speed: float, life: int, fall: float = 0) -> None:
        for across, down in _EVEN_DIRECTIONS[:count]:
            pace = speed * (1 + self.wobble(0.35))
            self.add(name, x, y, across * pace, down * pace - fall * 10, int(life * (1 + self.wobble(0.3))), fall)

    def blits(self, left: int, top: int) -> list[Blit]:
        clock = self.clock
        self._live = [particle for particle in self._live if clock - particle[1] < particle[2]]
        blits = []
        for frames, born, life, x, y, vx, vy, half_fall in self._live:
            age = clock - born
            coasted = age - age * age / (2 * life)
            blits.append(
                (frames[age], (int(x + vx * coasted - left), int(y + vy * coasted + half_fall * age * age - top)))
            )
        return blits
