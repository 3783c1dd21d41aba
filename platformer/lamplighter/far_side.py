"""The things of the far side of the hill: currents, icicles, and the storm that chases him up to the beacon."""

from functools import lru_cache
from math import inf

from platformer import TICK, Fixture, Thing, ticks_in
from platformer.lamplighter.run import LampRun

_ICICLE_NOTICE = 30
"""px to each side within which an icicle loosens. A runner passes under it in time; one who stops does not."""
_ICICLE_GRAVITY = 900
_STORM_LEAD = 96
"""px below him that the storm falls back to when he starts again."""
_STORM_LAG = 110
"""px. Farther behind than this it hurries, so that it is always felt."""
_STORM_HURRY = 4
_STORM_WAITS = 20
"""px below an unlit lantern at which it waits, so that no lantern is ever out of reach."""


class Current(Fixture):
    """Carries a swimmer along at `x`, `y` px/s."""

    size = (64, 64)
    vx: float = 60
    vy: float = 0
    named = {"vx": "x", "vy": "y"}
    ranges = {"x": (-400, 400), "y": (-400, 400)}

    def touch(self, run: LampRun) -> None:
        run.hero.drift_with(self.vx, self.vy)


class Icicle(Fixture):
    """Falls `delay` seconds after he comes within `drop` px below it, and is back after `away` more."""

    size = (8, 16)
    stands = False
    unsafe = True
    delay: float = 0.3
    drop: float = 112
    away: float = 2.5
    ranges = {"delay": (0, 10), "drop": (16, 1000), "away": (1, 600)}

    def __init__(self) -> None:
        self.falls_at = ticks_in(self.delay)

    @property
    def reach(self) -> tuple[float, float, float, float]:
        return self.x - _ICICLE_NOTICE, self.y, self.x + _ICICLE_NOTICE, self.y + self.drop

    def fallen(self, ticks: int) -> float:
        """How far, that long after it loosened, if nothing were in the way."""
        seconds = max(ticks - self.falls_at, 0) * TICK
        return _ICICLE_GRAVITY * seconds * seconds / 2

    def floor(self, run: LampRun) -> float:
        """How far it can fall."""
        ground = run.course.world.ground(self.x, self.y, self.drop, run.tick)
        return ground.y - self.y if ground else self.drop

    def touch(self, run: LampRun) -> None:
        if self.index not in run.timers and run.hero.y - run.hero.height < self.y + self.floor(run):
            run.start_timer(self)
            run.announce("icicle", self)

    def age(self, run: LampRun, ticks: int) -> None:
        if ticks >= self.falls_at + ticks_in(self.away):
            run.stop_timer(self)
        elif ticks > self.falls_at and (before := self.fallen(ticks - 1)) < self.drop:
            floor = self.floor(run)
            if before >= floor:
                return
            tip = self.y + min(self.fallen(ticks), floor)
            if run.overlaps((self.x - 2, tip - self.height, self.x + 2, tip)):
                run.hurt(self)
            if self.fallen(ticks) >= floor:
                run.announce("shatter", self)


@lru_cache(maxsize=64)
def _lowest_dark(lanterns: tuple[Thing, ...], lit: int, left: float, right: float) -> float:
    return max((one.y for one in lanterns if not lit >> one.number & 1 and left <= one.x <= right), default=-inf)


class Storm(Thing):
    """Once he enters its rectangle, it rises through that at `speed` px/s, and sends back whoever it catches."""

    size = (256, 256)
    wake_margin = inf
    speed: float = 30
    ranges = {"speed": (1, 400)}
    rising = False

    def __init__(self) -> None:
        self.top = self.y
        """The y of its front."""

    def tick(self, run: LampRun) -> None:
        hero = run.hero
        if not self.rising:
            return
        if hero.state == "respawn":
            self.top = max(self.top, hero.y + _STORM_LEAD)
        elif run.hearth == run.level.spawn and hero.y > self.top + _STORM_LEAD:
            self.rising, self.top = False, self.y  # The shut gate has sent him back, and the chase begins anew.
        elif not run.flame and not run.gate_open:
            self.top = max(self.top, run.hearth[1] + _STORM_LEAD)  # The way back to a light stays open.
        else:
            left, highest, right, _ = self.bounds
            highest = max(highest, min(_lowest_dark(run.lanterns, run.lit, left, right) + _STORM_WAITS, self.top))
            hurry = _STORM_HURRY if self.top - hero.y > _STORM_LAG else 1
            self.top = max(self.top - self.speed * hurry * TICK, highest)
        self.top = min(self.top, self.y)

    def touch(self, run: LampRun) -> None:
        if not self.rising:
            self.rising = True
            run.announce("crumble")
            run.shake()
        elif run.hero.y - run.hero.height / 2 > self.top:
            run.hurt(self)
