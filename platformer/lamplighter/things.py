"""The rules of Wickhill's things. Each is a fixture: what changes is in the run's bit masks and timers."""

import math

from platformer import TICK, Fixture, Spring, ticks_in
from platformer.lamplighter.run import LampRun

GOOSE_SIZE = 14
_GOOSE_MERCY = 2
"""px of a goose's picture, at its sides and top, that do not hurt."""


class Lantern(Fixture):
    """Lit by a touch of a live flame; renews the flame once lit."""

    size = (16, 40)
    on_ground = True

    def touch(self, run: LampRun) -> None:
        if run.lit >> self.number & 1:
            run.renew_flame(self, "renew")
        elif run.flame and run.may_light(self):
            run.lit |= 1 << self.number
            run.renew_flame(self, "light")
            if run.gate_open:
                run.announce("gate", self)


class Gate(Fixture):
    """Ends the level once every lantern is lit."""

    kind = "exit"
    size = (32, 48)
    on_ground = True

    def touch(self, run: LampRun) -> None:
        if run.gate_open:
            run.win(self)


class Moth(Fixture):
    """An optional catch, on a harder path."""

    size = (12, 12)
    stands = False

    def touch(self, run: LampRun) -> None:
        if not run.caught >> self.number & 1:
            run.caught |= 1 << self.number
            run.announce("moth", self)


class Haycock(Spring, Fixture):
    """Bounces a character that comes down on it, by `height` px."""

    size = (32, 16)
    named = {"bounce": "height"}
    ranges = {"height": (1, 2000)}


class Goose(Fixture):
    """Patrols the bottom of its rectangle at `speed` px/s, and sends back whoever it touches."""

    size = (96, 16)
    on_ground = True
    unsafe = True
    speed: float = 40
    phase: float = 0
    ranges = {"speed": (1, 1000), "phase": (0, 1)}

    def __init__(self) -> None:
        self._beat = max(self.width - GOOSE_SIZE, 0.0)
        self.period = 2 * max(math.floor(self._beat / (self.speed * TICK) + 0.5), 1)
        self._head_start = math.floor(self.phase * self.period)

    @property
    def reach(self) -> tuple[float, float, float, float]:
        left, _, right, bottom = self.bounds
        return left, bottom - GOOSE_SIZE, right, bottom

    def position(self, tick: int) -> tuple[float, float, int]:
        """The middle of its feet, and the way that it faces."""
        half = self.period // 2
        clock = (tick + self._head_start) % self.period
        walked = self._beat * (half - abs(half - clock)) / half
        return self.x - self._beat / 2 + walked, self.y, 1 if clock < half else -1

    def touch(self, run: LampRun) -> None:
        x, y, _ = self.position(run.tick)
        half = GOOSE_SIZE / 2 - _GOOSE_MERCY
        if run.overlaps((x - half, y - GOOSE_SIZE + _GOOSE_MERCY, x + half, y)):
            run.hero.hurt()
            run.announce("honk", self)


class Wind(Fixture):
    """Blows an airborne character along at `x`, `y` px/s; with a `period` in seconds, for half of each."""

    size = (64, 64)
    vx: float = 0
    vy: float = 0
    seconds: float = 0
    named = {"vx": "x", "vy": "y", "seconds": "period"}
    ranges = {"x": (-2000, 2000), "y": (-2000, 2000), "period": (0, 600)}

    def __init__(self) -> None:
        self.period = ticks_in(self.seconds)

    def blowing(self, tick: int) -> bool:
        return not self.period or 2 * (tick % self.period) < self.period

    def touch(self, run: LampRun) -> None:
        if self.blowing(run.tick):
            run.hero.blow(self.vx, self.vy)


class Refill(Fixture):
    """Gives the dash back in mid-air, and is back itself after `away` seconds."""

    stands = False
    away: float = 2
    ranges = {"away": (0.1, 600)}

    def ready(self, run: LampRun) -> bool:
        return self.index not in run.timers

    def touch(self, run: LampRun) -> None:
        if self.ready(run) and not run.hero.can_dash and run.hero.tuning.dash:
            run.hero.refill()
            run.start_timer(self)
            run.announce("refill", self)

    def age(self, run: LampRun, ticks: int) -> None:
        if ticks >= ticks_in(self.away):
            run.stop_timer(self)


class Rain(Fixture):
    """The flame burns down `rate` times as fast here."""

    size = (64, 64)
    rate: float = 3
    ranges = {"rate": (1, 60)}

    def touch(self, run: LampRun) -> None:
        run.next_burn_rate = max(run.next_burn_rate, self.rate)
