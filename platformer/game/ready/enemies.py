"""Things that move and hurt: walkers, flyers and saws on a path, and shooters with their shots."""

from typing import ClassVar

from platformer.collision.mover import Mover
from platformer.collision.shape import Shape
from platformer.collision.units import TICK
from platformer.game.growth import grown
from platformer.game.run import Run
from platformer.game.thing import Thing, ticks_in

_MERCY = -2
"""px. A hero who only grazes a picture is not hurt."""


class Walker(Thing):
    """Falls, follows slopes, and turns at walls and edges. Its touch hurts."""

    margin = _MERCY
    speed: float = 30
    facing: int = -1
    turns_at_edges: bool = True
    ranges = {"speed": (0, 10_000), "facing": (-1, 1)}
    vy = 0.0

    def tick(self, run: Run) -> None:
        tuning = run.hero.tuning
        self.vy = min(self.vy + tuning.gravity * TICK, tuning.max_fall_speed)
        body = self.move(run, self.facing * self.speed * TICK, self.vy * TICK)
        if body.grounded or body.ceiling:
            self.vy = 0.0
        if body.wall == self.facing or (self.turns_at_edges and body.edge_ahead(self.facing)):
            self.facing = -self.facing
        if body.crushed or self.y - self.height > run.level.bounds[3]:
            run.remove(self)

    def touch(self, run: Run) -> None:
        run.hurt(self)


class Flyer(Thing):
    """Follows its `path` through anything, there and back or in a `loop`. Its touch hurts."""

    stands = False
    takes_path = True
    margin = _MERCY
    speed: float = 40
    wait: float = 0
    loop: bool = False
    phase: float = 0
    ranges = {"speed": (0.001, 10_000), "wait": (0, 3600), "phase": (0, 1)}
    track: Mover | None = None

    def start(self, run: Run) -> None:
        if len(set(self.placement.path)) > 1:
            self.track = Mover(
                Shape.box(*self.rect), self.placement.path, self.speed, self.wait, self.loop, 0, self.phase
            )
            self.period = round(self.track.period)
            self.wake_margin = 2 * max(abs(length) for point in self.track.path for length in point)
            self.tick(run)

    def tick(self, run: Run) -> None:
        if self.track:
            left, top = self.track.position(run.tick)
            x, self.y = left + self.width / 2, top + self.height
            self.facing, self.x = (x > self.x) - (x < self.x) or self.facing, x

    def touch(self, run: Run) -> None:
        run.hurt(self)


class Saw(Flyer):
    """Follows its `path`, or stands still without one. Its touch hurts."""

    speed = 60


class Shot(Thing):
    """Flies at `vx`, `vy` px/s until it meets a wall or its `seconds` are up. `run.add` makes one."""

    size = (6, 6)
    wake_margin = float("inf")
    vx: float = 0
    vy: float = 0
    gravity: float = 0
    seconds: float = 3
    hits: ClassVar[type[Thing] | None] = None
    """The class of things that `hit` is called for."""
    flown = 0

    def hit(self, run: Run, other: Thing) -> None:
        """By default both are gone."""
        run.remove(other)
        run.remove(self)
        run.announce("hit", other)

    def tick(self, run: Run) -> None:
        self.flown += 1
        self.vy += self.gravity * TICK
        self.facing = (self.vx > 0) - (self.vx < 0) or self.facing
        body = self.move(run, self.vx * TICK, self.vy * TICK)
        for other in run.touching(self, self.hits) if self.hits else ():
            if run.has(self):
                self.hit(run, other)
        if body.wall or body.ceiling or (body.grounded and self.vy > 0) or self.flown >= ticks_in(self.seconds):
            run.remove(self)


class Bullet(Shot):
    """A shot whose touch hurts."""

    def touch(self, run: Run) -> None:
        run.hurt(self)
        run.remove(self)


class Shooter(Thing):
    """Fires a shot at `vx`, `vy` px/s once in `every` seconds."""

    vx: float = -90
    vy: float = 0
    every: float = 2
    phase: float = 0
    ranges = {"every": (0.05, 600), "phase": (0, 1)}
    shot: ClassVar[type[Shot]] = Bullet

    def __init__(self) -> None:
        self.period = ticks_in(self.every)
        self.facing = -1 if self.vx < 0 else 1

    def tick(self, run: Run) -> None:
        if (run.tick + int(self.phase * self.period)) % self.period == 0:
            y = self.y - (self.height - grown(self.shot, run.course.setup.growth).size[1]) / 2
            run.add(self.shot, self.x, y, vx=self.vx, vy=self.vy)
            run.announce("shoot", self)
