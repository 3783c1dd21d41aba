"""Sixty ticks a second, from a loop that runs at any rate."""

import math
from typing import Protocol

from platformer.collision.units import TICKS_PER_SECOND, Point
from platformer.errors import require_number

_ROUNDING = 1e-6
"""Of a tick. Frames of exactly 1/60 s must give one tick each, though their sum is not exact."""


class _Traveller(Protocol):
    @property
    def x(self) -> float: ...
    @property
    def y(self) -> float: ...
    @property
    def last_x(self) -> float: ...
    @property
    def last_y(self) -> float: ...


class FixedStep:
    """Turns each frame's time into whole ticks. After a stall it runs `max_ticks` at most, and drops the rest."""

    def __init__(self, max_ticks: int = 6) -> None:
        self.max_ticks = int(require_number("max_ticks", max_ticks, 1, 100_000))
        self.share = 0.0
        """How far the frame is from the last tick to the next, from 0 to 1."""

    def ticks(self, dt: float) -> range:
        """Loop over this, and step once each time. `dt` is the seconds since the last frame."""
        due = min(self.share + require_number("dt", dt, 0, math.inf) * TICKS_PER_SECOND, self.max_ticks)
        whole = math.floor(due + _ROUNDING)
        self.share = max(due - whole, 0.0)
        return range(whole)

    def between(self, before: float, after: float) -> float:
        """The value to draw in this frame, for one that the last tick took from `before` to `after`."""
        return before + (after - before) * self.share

    def place(self, hero: _Traveller) -> Point:
        """Where to draw a character's feet in this frame."""
        return self.between(hero.last_x, hero.x), self.between(hero.last_y, hero.y)
