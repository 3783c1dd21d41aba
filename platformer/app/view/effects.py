"""Sparks, shake and flashes. Each is a function of its age, so a tick costs nothing."""

from math import cos, sin, tau
from random import Random

import pygame

from platformer.app.view.surfaces import Pixel
from platformer.errors import InputError

MOST_SPARKS = 200
"""The oldest give way, which bounds the cost of a frame."""
_SHAKE = ((1, -0.4), (0.7, -0.4), (-0.7, 0.7), (-0.7, 0.4), (0.6, -0.4), (0.4, 0), (-0.4, 0.4), (-0.4, 0), (0.2, 0))
_FLASH_TICKS = 8
_GRAVITY = 0.05
"""px a tick, each tick."""


def _colour(name: str) -> pygame.Color:
    try:
        return pygame.Color(name)
    except (ValueError, TypeError):
        raise InputError(f'{name!r:.40} is not a colour; write one such as "gold" or "#ffd166"') from None


class Effects:
    def __init__(self, scale: float) -> None:
        """`scale` is 1 for a hero about 22 px tall."""
        self.clock = 0
        self._scale = scale
        self._random = Random(0)
        self._sparks: list[tuple[int, int, pygame.Color, float, float, float, float]] = []
        self._shaken = self._flashed = -100
        self._shake_pixels, self._flash_colour = 0.0, pygame.Color("white")

    def burst(self, x: float, y: float, colour: str, count: int, speed: float = 1.8) -> None:
        shade, uniform = _colour(colour), self._random.uniform
        for spark in range(min(count, MOST_SPARKS)):
            angle, pace = (spark + uniform(0, 1)) / count * tau, speed * self._scale * uniform(0.6, 1.3)
            self._sparks.append((self.clock, round(uniform(16, 28)), shade, x, y, cos(angle) * pace, sin(angle) * pace))
        del self._sparks[:-MOST_SPARKS]

    def shake(self, pixels: float) -> None:
        self._shaken, self._shake_pixels = self.clock, pixels

    def flash(self, colour: str) -> None:
        self._flashed, self._flash_colour = self.clock, _colour(colour)

    @property
    def offset(self) -> Pixel:
        """By how much the picture is shaken."""
        age = self.clock - self._shaken
        if age >= len(_SHAKE):
            return 0, 0
        x, y = _SHAKE[age]
        return round(x * self._shake_pixels), round(y * self._shake_pixels)

    def draw_sparks(self, screen: pygame.Surface, left: int, top: int) -> None:
        self._sparks = [spark for spark in self._sparks if self.clock - spark[0] < spark[1]]
        for born, life, colour, x, y, vx, vy in self._sparks:
            age = self.clock - born
            coasted, side = age - age * age / (2 * life), max(round(3 * self._scale * (1 - age / life)), 1)
            place = x + vx * coasted - left, y + vy * coasted + _GRAVITY * self._scale * age * age / 2 - top
            if place[0] >= 0 and place[1] >= 0:  # fill moves a rectangle that is off these edges onto the picture.
                screen.fill(colour, (place, (side, side)))

    def draw_flash(self, screen: pygame.Surface) -> None:
        if (age := self.clock - self._flashed) < _FLASH_TICKS:
            light = self._flash_colour.lerp("black", 0.5 + age / _FLASH_TICKS / 2)
            screen.fill(light, special_flags=pygame.BLEND_RGB_ADD)
