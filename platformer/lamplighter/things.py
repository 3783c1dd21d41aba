"""The rules of each thing that a level can place.

A thing holds no state, so every copy of a run shares it. What changes is in the run: its bit masks and its timers.
"""

import math
from typing import TYPE_CHECKING

from platformer.collision.shape import Shape
from platformer.collision.units import TICK, TICKS_PER_SECOND, Rect
from platformer.collision.world import World
from platformer.level.level import Placement

if TYPE_CHECKING:
    from platformer.lamplighter.run import LampRun

GOOSE_SIZE = 14
_GOOSE_MERCY = 2
"""px of a goose's picture, at its sides and top, that do not hurt."""


def _ticks(seconds: float) -> int:
    return math.floor(seconds * TICKS_PER_SECOND + 0.5)


class Thing:
    period = 0
    """Ticks after which it repeats itself, if it depends on the clock."""

    def __init__(self, placement: Placement, index: int, number: int) -> None:
        self.placement, self.kind, self.rect = placement, placement.kind, placement.rect
        self.index = index
        """Its place among all the level's things."""
        self.number = number
        """Its place among those of its kind."""
        self.reach: Rect = self.rect
        """`touch` is called in each tick that the character overlaps this."""

    def build(self, world: World) -> None:
        """Add to the world whatever collision it needs."""

    def touch(self, run: "LampRun") -> None:
        raise NotImplementedError

    def age(self, run: "LampRun", ticks: int) -> None:
        """Called each tick while its timer runs."""


class Lantern(Thing):
    def touch(self, run: "LampRun") -> None:
        if run.lit >> self.number & 1:
            run.renew_flame(self, "renew")
        elif run.flame:
            run.lit |= 1 << self.number
            run.renew_flame(self, "light")
            if run.gate_open:
                run.announce("gate", self)


class Exit(Thing):
    def touch(self, run: "LampRun") -> None:
        if run.gate_open and not run.finished:
            run.finished = True
            run.announce("finish", self)


class Moth(Thing):
    def touch(self, run: "LampRun") -> None:
        if not run.caught >> self.number & 1:
            run.caught |= 1 << self.number
            run.announce("moth", self)


class Sign(Thing):
    def build(self, world: World) -> None:
        left, top, right, bottom = self.rect
        self.reach = left - 24, top - 32, right + 24, bottom  # Wide enough to be read at a run, or in a hop.

    def touch(self, run: "LampRun") -> None:
        run.sign = self


class Haycock(Thing):
    def build(self, world: World) -> None:
        world._add_peril(self.rect)

    def touch(self, run: "LampRun") -> None:
        character = run.hero
        if character.vy > 0 or "land" in character.events:
            # Measured from its top, so that the bounce is as high however deep the character sank in.
            height = self.placement.number("height") + max(character.y - self.rect[1], 0.0)
            character.impulse(0, -math.sqrt(2 * character.tuning.gravity * height) - character.vy)
            character.refill()
            run.announce("bounce", self)


class Crumble(Thing):
    def build(self, world: World) -> None:
        left, top, right, bottom = self.rect
        self._solid = world._add_vanishing(Shape.box(left, top, right - left, bottom - top))
        self._falls_at = max(_ticks(self.placement.number("delay")), 1)
        self._back_at = self._falls_at + _ticks(self.placement.number("away"))
        self.reach = left, top - 1, right, top

    def touch(self, run: "LampRun") -> None:
        character = run.hero
        if character.grounded and abs(character.y - self.rect[1]) < 0.01 and self.index not in run.timers:
            run.start_timer(self)
            run.announce("crack", self)

    def age(self, run: "LampRun", ticks: int) -> None:
        if ticks == self._falls_at:
            run.hero._set_gone(run.hero._box.gone | {self._solid})
            run.announce("crumble", self)
        elif ticks >= self._back_at and not run.overlaps(self.rect):
            run.hero._set_gone(run.hero._box.gone - {self._solid})
            run.stop_timer(self)
            run.announce("restore", self)

    def phase(self, run: "LampRun") -> str:
        if self.index not in run.timers:
            return "whole"
        return "shaking" if run.tick - run.timers[self.index] < self._falls_at else "gone"


class Goose(Thing):
    def build(self, world: World) -> None:
        left, _, right, bottom = self.rect
        self._beat = max(right - left - GOOSE_SIZE, 0.0)
        self.period = 2 * max(math.floor(self._beat / (self.placement.number("speed") * TICK) + 0.5), 1)
        self._head_start = math.floor(self.placement.number("phase") * self.period)
        self.reach = left, bottom - GOOSE_SIZE, right, bottom
        world._add_peril(self.reach)

    def position(self, tick: int) -> tuple[float, float, int]:
        """The middle of its feet, and the way that it faces."""
        half = self.period // 2
        clock = (tick + self._head_start) % self.period
        walked = self._beat * (half - abs(half - clock)) / half
        return (self.rect[0] + self.rect[2] - self._beat) / 2 + walked, self.rect[3], 1 if clock < half else -1

    def touch(self, run: "LampRun") -> None:
        x, y, _ = self.position(run.tick)
        half = GOOSE_SIZE / 2 - _GOOSE_MERCY
        if run.overlaps((x - half, y - GOOSE_SIZE + _GOOSE_MERCY, x + half, y)):
            run.hero.hurt()
            run.announce("honk", self)


class Wind(Thing):
    def build(self, world: World) -> None:
        self.period = _ticks(self.placement.number("period"))

    def blowing(self, tick: int) -> bool:
        return not self.period or 2 * (tick % self.period) < self.period

    def touch(self, run: "LampRun") -> None:
        if self.blowing(run.tick):
            run.hero._blow(self.placement.number("x"), self.placement.number("y"))


class Refill(Thing):
    def ready(self, run: "LampRun") -> bool:
        return self.index not in run.timers

    def touch(self, run: "LampRun") -> None:
        if self.ready(run) and not run.hero.can_dash and run.hero.tuning.dash:
            run.hero.refill()
            run.start_timer(self)
            run.announce("refill", self)

    def age(self, run: "LampRun", ticks: int) -> None:
        if ticks >= _ticks(self.placement.number("away")):
            run.stop_timer(self)


class Rain(Thing):
    def touch(self, run: "LampRun") -> None:
        run.burn_rate = max(run.burn_rate, self.placement.number("rate"))


RULES: dict[str, type[Thing]] = {
    rule.__name__.lower(): rule for rule in (Lantern, Exit, Moth, Sign, Haycock, Crumble, Goose, Wind, Refill, Rain)
}
