"""Things that the hero lands on or runs into: springs, crumbling blocks and breakable ones."""

import math

from platformer.collision.units import Rect
from platformer.game.run import Run
from platformer.game.thing import Fixture, Thing, ticks_in


class Spring(Thing):
    """Throws a hero that comes down on it `bounce` px above its top."""

    unsafe = True
    bounce: float = 104
    ranges = {"bounce": (1, 2000)}

    def touch(self, run: Run) -> None:
        hero = run.hero
        if hero.vy > 0 or "land" in hero.events:
            # Measured from its top, so that the bounce is as high however deep the hero sank in.
            height = self.bounce + max(hero.y - self.bounds[1], 0.0)
            hero.impulse(0, -math.sqrt(2 * hero.tuning.gravity * height) - hero.vy)
            hero.refill()
            run.announce("bounce", self)


class Crumble(Fixture):
    """A solid block that falls `delay` seconds after it is stood on, and is back after `away` more."""

    solid = True
    delay: float = 0.5
    away: float = 2.5
    ranges = {"delay": (0, 60), "away": (0.1, 600)}

    def __init__(self) -> None:
        self.falls_at = max(ticks_in(self.delay), 1)
        self.back_at = self.falls_at + ticks_in(self.away)

    @property
    def reach(self) -> Rect:
        left, top, right, _ = self.bounds
        return left, top - 1, right, top

    def touch(self, run: Run) -> None:
        hero = run.hero
        if self.index not in run.timers and hero.grounded and abs(hero.y - self.y + self.height) < 0.01:
            run.start_timer(self)
            run.announce("crack", self)

    def age(self, run: Run, ticks: int) -> None:
        if ticks == self.falls_at:
            run.set_solid(self, False)
            run.announce("crumble", self)
        elif ticks >= self.back_at and not run.is_in_the_way_of(self):
            run.set_solid(self, True)
            run.stop_timer(self)
            run.announce("restore", self)

    def phase(self, run: Run) -> str:
        if self.index not in run.timers:
            return "whole"
        return "shaking" if run.tick - run.timers[self.index] < self.falls_at else "gone"


class Breakable(Fixture):
    """A solid that a dash or a slide breaks."""

    solid = True
    margin = 12  # The hero breaks it a tick before he would meet it.

    def start(self, run: Run) -> None:
        run.hero.breakable |= {run.course.switches[self.index]}

    def touch(self, run: Run) -> None:
        if not run.world.is_on(run.course.switches[self.index]):
            run.remove(self)
            run.announce("shatter", self)
